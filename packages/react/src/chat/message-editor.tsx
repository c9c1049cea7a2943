"use client";

import { isComposing, isPlainEnter } from "../composer/keys.ts";
import { TextInput } from "../composer/text-input.tsx";
import { usePartLabels } from "../labels/use-part-labels.ts";
import { chatLabels } from "./labels.ts";

type MessageEditorProps = {
  text: string;
  /** Why it cannot be saved now. */
  obstacle: string | undefined;
  onChange: (text: string) => void;
  onSave: () => void;
  onCancel: () => void;
};

/** Stands in place of a message while the user rewrites it. */
export function MessageEditor({ text, obstacle, onChange, onSave, onCancel }: MessageEditorProps) {
  const labels = usePartLabels("chat", chatLabels);

  function onKeyDown(event: KeyboardEvent): boolean {
    if (isPlainEnter(event)) onSave();
    else if (event.key === "Escape" && !isComposing(event)) onCancel();
    else return false;
    return true;
  }

  return (
    <div className="sf sf-box sf-edit" data-sf="message-editor">
      <TextInput
        value={text}
        caret={undefined}
        rows={undefined}
        placeholder=""
        attributes={{ "aria-label": labels.editedMessage }}
        onChange={onChange}
        onKeyDown={onKeyDown}
      />
      <div className="sf-actions">
        <button type="button" className="sf-button" data-look="quiet" onClick={onCancel}>
          {labels.cancelEdit}
        </button>
        <button
          type="button"
          className="sf-button"
          data-look="primary"
          title={obstacle}
          aria-disabled={!!obstacle}
          onClick={({ detail }) => detail < 2 && onSave()}
        >
          {labels.saveEdit}
        </button>
      </div>
    </div>
  );
}
