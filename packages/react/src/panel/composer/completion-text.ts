import type { ChatCompletion, CompletionCandidate } from "@stepfold/core";
import { offsetAt, promptAt } from "./positions.ts";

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

/** A command that is already typed in full has nothing left to complete. */
export function isTypedInFull(
  text: string,
  completion: ChatCompletion,
  { value }: CompletionCandidate,
): boolean {
  return completion.kind === "slash" && around(text, completion)[1] === `/${value}`;
}
