import type { Turn } from "@stepfold/core";
import { checkTurn } from "@stepfold/core/internal";
import type { Context } from "../state/state.ts";

export type TurnChange = { readonly before: Turn | undefined; readonly after: Turn };

/** What differs between two lists. Only the stretch between their common ends is looked into. */
export function diffTurns(before: readonly Turn[], after: readonly Turn[]) {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && before[start] === after[start]) start++;
  let end = 0;
  while (end < shortest - start && before.at(-1 - end) === after.at(-1 - end)) end++;

  const old = new Map(before.slice(start, before.length - end).map((turn) => [turn.id, turn]));
  const changed: TurnChange[] = [];
  for (const turn of after.slice(start, after.length - end)) {
    if (old.get(turn.id) !== turn) changed.push({ before: old.get(turn.id), after: turn });
    old.delete(turn.id);
  }
  return { changed, removed: [...old.keys()] };
}

const reported = new WeakMap<Context, Set<string>>();

/** A turn that is safe to read. A host's turn is checked on each change, but a fault is told once. */
export function checked(context: Context, sessionId: string, given: unknown): Turn | undefined {
  const { turn, diagnostics } = checkTurn(given);

  for (const diagnostic of diagnostics) {
    const known = reported.get(context) ?? new Set();
    reported.set(context, known);
    if (known.has(sessionId + diagnostic.message)) continue;

    known.add(sessionId + diagnostic.message);
    // This may be reached while React renders, where a host's handler must not set state.
    queueMicrotask(() => context.report({ ...diagnostic, sessionId }));
  }
  return turn;
}

/** The members that can at least be told apart. Each is checked in full when it is first needed. */
export function identifiable(
  context: Context,
  sessionId: string,
  turns: readonly Turn[],
): readonly Turn[] {
  if (!Array.isArray(turns))
    throw new TypeError(`The turns of session "${sessionId}" must be an array.`);

  const hasId = (turn: Turn | undefined) => typeof turn?.id === "string";
  if (turns.every(hasId)) return turns;
  return turns.flatMap((turn) => (hasId(turn) ? turn : (checked(context, sessionId, turn) ?? [])));
}
