"use client";

import type { ReactNode } from "react";
import { isComposing, isSendKey } from "./keys.ts";
import { TextInput } from "./text-input.tsx";

type MessageEditorProps = {
  text: string;
  words: { readonly field: string; readonly save: string; readonly cancel: string };
  /** Why it cannot be saved now. */
  obstacle: string | undefined;
  onChange: (text: string) => void;
  onSave: () => void;
  onCancel: () => void;
  /** More controls, before Cancel. */
  children?: ReactNode;
};

/** Stands in place of a message while the user rewrites it. */
export function MessageEditor(props: MessageEditorProps) {
  const { text, words, obstacle, onChange, onSave, onCancel, children } = props;

  function onKeyDown(event: KeyboardEvent): boolean {
    if (isSendKey(event)) onSave();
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
        attributes={{ "aria-label": words.field }}
        onChange={onChange}
        onKeyDown={onKeyDown}
      />
      <div className="sf-actions">
        {children}
        <button type="button" className="sf-button" data-look="quiet" onClick={onCancel}>
          {words.cancel}
        </button>
        <button
          type="button"
          className="sf-button"
          data-look="primary"
          title={obstacle}
          aria-disabled={!!obstacle}
          onClick={({ detail }) => detail < 2 && onSave()}
        >
          {words.save}
        </button>
      </div>
    </div>
  );
}
