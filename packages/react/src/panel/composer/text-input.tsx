"use client";

import { useRef } from "react";
import { useBeforePaint } from "../../headless/rendering/use-stable.ts";
import type { ComposerInputProps } from "../../headless/props/composer-props.ts";

const caretOf = ({ selectionDirection, selectionStart, selectionEnd }: HTMLTextAreaElement) =>
  selectionDirection === "backward" ? selectionStart : selectionEnd;

/** A text area as tall as its text: a hidden copy shares its grid cell. */
export function TextInput(props: Omit<ComposerInputProps, "onModeChange">) {
  const { value, caret, onChange, onKeyDown, placeholder, rows, attributes } = props;
  const area = useRef<HTMLTextAreaElement>(null);

  useBeforePaint(() => {
    const element = area.current;
    if (!element || caret === undefined || caretOf(element) === caret) return;
    // In Safari, selecting also focuses.
    if (element.matches(":focus")) element.setSelectionRange(caret, caret);
  }, [value, caret]);

  function report({ currentTarget: element }: { currentTarget: HTMLTextAreaElement }): void {
    if (element.value !== value || caretOf(element) !== caret)
      onChange(element.value, caretOf(element));
  }

  return (
    <div className="sf-input" data-text={rows ? undefined : value}>
      <textarea
        {...attributes}
        ref={area}
        dir={value ? "auto" : undefined}
        rows={rows || 1}
        value={value}
        placeholder={placeholder}
        onChange={report}
        // React also reports it straight after a keydown, which would bring back what Enter has sent.
        onSelect={(event) => event.nativeEvent.type !== "keydown" && report(event)}
        onFocus={({ currentTarget }) =>
          caret !== undefined && currentTarget.setSelectionRange(caret, caret)
        }
        onKeyDown={(event) => onKeyDown(event.nativeEvent) && event.preventDefault()}
      />
    </div>
  );
}
