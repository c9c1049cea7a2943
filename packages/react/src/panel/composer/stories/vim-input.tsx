import { defaultKeymap, history } from "@codemirror/commands";
import { Compartment, Prec } from "@codemirror/state";
import { drawSelection, EditorView, keymap, placeholder as hint } from "@codemirror/view";
import { getCM, vim } from "@replit/codemirror-vim";
import type { VimMode } from "@stepfold/core";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import type { ComposerInputProps } from "../../../index.ts";

const theme = EditorView.theme({
  "&": { maxHeight: "40dvh" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit" },
  ".cm-line": { padding: "0 0.5rem" },
  ".cm-cursor": { borderColor: "currentColor" },
  ".cm-placeholder": { color: "light-dark(#63636d, #a0a0a9)" },
  ".cm-panels": { background: "none", color: "inherit" },
  ".cm-panels input": { color: "inherit" },
});

function modeOf(view: EditorView): VimMode {
  const { vim: keys, dialog, overwrite } = getCM(view)?.state ?? {};
  if (dialog) return dialog.textContent?.startsWith(":") ? "command" : "search";
  if (keys?.insertMode) return overwrite ? "replace" : "insert";
  if (keys?.visualMode) return "visual";
  return keys?.inputState.operator ? "operator-pending" : "normal";
}

/** CodeMirror with vim keys, as a composer's `Input`. */
export function VimInput(props: ComposerInputProps) {
  const { value, caret, placeholder, attributes } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const [settings] = useState(() => new Compartment());

  const latest = useRef(props);
  useLayoutEffect(() => {
    latest.current = props;
  });

  useLayoutEffect(() => {
    const showMode = () => queueMicrotask(() => latest.current.onModeChange(modeOf(view)));

    const view: EditorView = new EditorView({
      parent: host.current ?? undefined,
      extensions: [
        Prec.highest(
          EditorView.domEventHandlers({ keydown: (event) => latest.current.onKeyDown(event) }),
        ),
        vim(),
        history(),
        drawSelection(),
        keymap.of(defaultKeymap),
        EditorView.lineWrapping,
        theme,
        settings.of([]),
        EditorView.updateListener.of(({ state, docChanged, selectionSet, transactions }) => {
          const isOwn = !transactions.some((each) => each.isUserEvent("set"));
          if (isOwn && (docChanged || selectionSet))
            latest.current.onChange(state.doc.toString(), state.selection.main.head);
        }),
      ],
    });

    for (const event of ["vim-mode-change", "vim-keypress", "vim-command-done", "dialog"])
      getCM(view)?.on(event, showMode);
    showMode();

    editor.current = view;
    return () => view.destroy();
  }, [settings]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.toString() === value) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: value },
      selection: { anchor: caret ?? value.length },
      userEvent: "set",
    });
  }, [value, caret]);

  useEffect(() => {
    const extensions = [hint(placeholder), EditorView.contentAttributes.of(attributes)];
    editor.current?.dispatch({ effects: settings.reconfigure(extensions) });
  }, [settings, placeholder, attributes]);

  return <div ref={host} />;
}
