import { reduceEvents } from "@stepfold/core";
import { useState } from "react";
import { Conversation, FinalAnswer } from "../../index.ts";
import { waiting } from "../samples.ts";
import { Field } from "./field.tsx";
import { setTheme, useTheme } from "./saved-theme.tsx";
import { cssOf } from "./theme.ts";
import { SCHEMES, VARIABLES, type Scheme } from "./variables.ts";
import "./editor.css";

const ANSWER = `It now follows [the pricing rules](https://example.com/pricing):

\`\`\`ts
// Round once, at the end.
return roundCents(sum(lines), "half-up", 2);
\`\`\``;

/** Between them, the two turns use most of the variables. */
const TURNS = [
  ...reduceEvents(
    [],
    [
      { type: "notice", level: "success", text: "Deployed to staging." },
      { type: "notice", level: "warning", text: "The context is 90% full." },
      { type: "text-delta", delta: ANSWER },
      { type: "turn-end", reason: "completed" },
    ],
  ),
  ...waiting,
];

export function ThemeEditor() {
  const theme = useTheme();
  // A reset also drops what was typed and refused, and the answers that the previews were given.
  const [resets, setResets] = useState(0);
  // Where there is room for one preview, it is of the scheme that is being edited.
  const [shown, setShown] = useState<Scheme>("light");

  function reset(): void {
    setTheme({});
    setResets(resets + 1);
  }

  return (
    <div className="editor" lang="en" dir="ltr">
      <div className="editor-form">
        <header>
          <h1>Theme editor</h1>
          <button onClick={reset}>Reset all</button>
        </header>
        <p>Your theme is kept in this browser, and the other stories are drawn in it.</p>
        <div key={resets} className="editor-grid">
          <h2>Colours</h2>
          {SCHEMES.map((scheme) => (
            <button key={scheme} aria-pressed={scheme === shown} onClick={() => setShown(scheme)}>
              {scheme}
            </button>
          ))}
          {VARIABLES.filter(({ kind }) => kind === "colour").map((variable) => (
            <div key={variable.name}>
              <code>{variable.name}</code>
              {SCHEMES.map((scheme) => (
                <Field
                  key={scheme}
                  variable={variable}
                  scheme={scheme}
                  onFocus={() => setShown(scheme)}
                />
              ))}
            </div>
          ))}
          <h2 className="editor-wide">Type, spacing and motion</h2>
          {VARIABLES.filter(({ kind }) => kind !== "colour").map((variable) => (
            <div key={variable.name}>
              <code>{variable.name}</code>
              <Field variable={variable} />
            </div>
          ))}
        </div>
      </div>
      <div className="editor-result">
        <style>{cssOf(theme, ".editor-preview")}</style>
        <div key={resets} className="editor-previews">
          {SCHEMES.map((scheme) => (
            <div key={scheme} className="editor-preview" data-shown={scheme === shown}>
              <Conversation
                sessionId={scheme}
                data-theme={scheme}
                turns={TURNS}
                onApproval={() => {}}
              />
            </div>
          ))}
        </div>
        <section aria-label="Your CSS">
          <FinalAnswer text={`\`\`\`css\n${cssOf(theme)}\n\`\`\``} />
        </section>
      </div>
    </div>
  );
}
