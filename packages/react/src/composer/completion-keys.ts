import type { ChatCompletion, CompletionCandidate } from "@stepfold/core";
import { offsetAt, promptAt } from "./positions.ts";
import { isPlainEnter } from "./text-input.tsx";

export const TRIGGERS = { slash: "/", mention: "@" };

/** A host's index may be out of range, and its list may have shrunk. */
export function selectionOf({ candidates, selected }: ChatCompletion): number {
  return Math.max(0, Math.min(selected || 0, candidates.length - 1));
}

/** The text on either side of the word that is being completed, and that word. */
function around(text: string, { anchor }: ChatCompletion): [string, string, string] {
  const start = offsetAt(text, anchor);
  const [word = ""] = text.slice(start).split(/\s/, 1);
  return [text.slice(0, start), word, text.slice(start + word.length)];
}

export function withCandidate(
  text: string,
  completion: ChatCompletion,
  { value }: CompletionCandidate,
) {
  const [before, , after] = around(text, completion);
  const head = `${before}${TRIGGERS[completion.kind]}${value} `;
  return promptAt(head + after.replace(/^ /, ""), head.length);
}

type Actions = {
  onChange: (completion: ChatCompletion | undefined) => void;
  onPick: (candidate: CompletionCandidate) => void;
};

/** Whether the open list has used the key. */
export function onCompletionKey(
  event: KeyboardEvent,
  text: string,
  completion: ChatCompletion,
  { onChange, onPick }: Actions,
): boolean {
  const { key, shiftKey } = event;
  const { candidates, kind } = completion;
  const selected = selectionOf(completion);
  const candidate = candidates[selected];
  if (!candidate || shiftKey) return false;

  // A command that is already typed in full has nothing left to complete, so Enter sends it.
  const isWhole = kind === "slash" && around(text, completion)[1] === `/${candidate.value}`;

  if (key === "ArrowDown" || key === "ArrowUp") {
    const step = key === "ArrowDown" ? 1 : candidates.length - 1;
    onChange({ ...completion, selected: (selected + step) % candidates.length });
  } else if (key === "Escape") onChange(undefined);
  else if (key === "Tab" || (isPlainEnter(event) && !isWhole)) onPick(candidate);
  else return false;
  return true;
}
