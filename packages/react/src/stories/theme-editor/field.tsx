import { useId, useState } from "react";
import { setTheme, useTheme } from "./saved-theme.tsx";
import { keyOf, problemWith, valueOf } from "./theme.ts";
import type { Scheme, Variable } from "./variables.ts";

/** The browser's picker takes six hexadecimal digits, and no other way to write a colour. */
function asHex(colour: string): string {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!context) return "#000000";

  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const channels = context.getImageData(0, 0, 1, 1).data.subarray(0, 3);
  return `#${Array.from(channels, (each) => each.toString(16).padStart(2, "0")).join("")}`;
}

type FieldProps = { variable: Variable; scheme?: Scheme; onFocus?: () => void };

/** What is typed joins the theme as soon as it is sound. Until then, the last sound value holds. */
export function Field({ variable: { name, kind }, scheme, onFocus }: FieldProps) {
  const key = keyOf(name, scheme);
  const value = useTheme((theme) => valueOf(theme, name, scheme));
  const isChanged = useTheme((theme) => key in theme);
  const [draft, setDraft] = useState<string>();
  const problem = draft === undefined ? undefined : problemWith(kind, draft.trim());
  const problemId = useId();

  function change(text: string): void {
    setDraft(text);
    if (!problemWith(kind, text.trim())) setTheme({ ...useTheme.getState(), [key]: text.trim() });
  }

  function reset(): void {
    const { [key]: _, ...others } = useTheme.getState();
    setDraft(undefined);
    setTheme(others);
  }

  return (
    <div className="editor-field" onFocus={onFocus}>
      <div>
        {scheme && (
          <span className="editor-swatch" style={{ background: value }}>
            <input
              type="color"
              aria-label={`Pick ${key}`}
              value={/^#\w{6}$/.test(value) ? value : asHex(value)}
              onChange={({ target }) => change(target.value)}
            />
          </span>
        )}
        <input
          aria-label={key}
          aria-invalid={!!problem}
          aria-describedby={problem && problemId}
          spellCheck={false}
          value={draft ?? value}
          onChange={({ target }) => change(target.value)}
        />
        {(isChanged || problem) && (
          <button aria-label={`Reset ${key}`} title="Reset" onClick={reset}>
            ×
          </button>
        )}
      </div>
      {problem && (
        <p id={problemId} role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
