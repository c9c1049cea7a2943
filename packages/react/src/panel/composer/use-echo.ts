"use client";

import type { ChatPrompt } from "@stepfold/core";
import { isEqual } from "@stepfold/core/internal";
import { useEffect, useState } from "react";

/** An edit that the host has not echoed after this long was refused. */
const ECHO_MS = 2000;

type Edit = Pick<ChatPrompt, "text" | "cursor">;
type State = { readonly base: Edit; readonly sessionId: string; readonly edits: readonly Edit[] };

/**
 * Shows the user's edits until the host that owns the prompt echoes them. Its frames may be a round
 * trip behind, and showing those would drop the keys that were typed meanwhile.
 */
export function useEcho(given: ChatPrompt | undefined, sessionId: string) {
  const base = { text: given?.text ?? "", cursor: given?.cursor };
  const [kept, setState] = useState<State>({ base, sessionId, edits: [] });
  let state = kept;

  if (sessionId !== kept.sessionId || !isEqual(base, kept.base)) {
    const edits = sessionId === kept.sessionId ? kept.edits : [];
    const exact = edits.findIndex((edit) => isEqual(edit, base));
    const echoed =
      exact >= 0 || base.cursor ? exact : edits.findIndex(({ text }) => text === base.text);
    // A prompt that echoes nothing is the host's own edit, and it wins.
    state = { base, sessionId, edits: echoed < 0 ? [] : edits.slice(echoed + 1) };
    setState(state);
  }

  const newest = state.edits.at(-1);
  useEffect(() => {
    if (!newest) return undefined;
    const timer = setTimeout(() => setState((old) => ({ ...old, edits: [] })), ECHO_MS);
    return () => clearTimeout(timer);
  }, [newest]);

  return {
    prompt: given && newest ? { ...given, ...newest, lineCount: undefined } : given,
    expect: (edit: Edit) =>
      setState((old) =>
        old.sessionId === sessionId ? { ...old, edits: [...old.edits, edit] } : old,
      ),
  };
}
