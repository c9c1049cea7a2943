import type { Diagnostic, Turn } from "@stepfold/core";
import {
  applyDecisions,
  checkTurn,
  firstChange,
  isLive,
  settleTurn,
  superseded,
  type Decision,
} from "@stepfold/core/internal";
import type { Context } from "../state/state.ts";
import type { Entries } from "../state/table.ts";

export type TurnChange = { readonly before: Turn | undefined; readonly after: Turn };

/** What differs between two lists. Only the stretch between their common ends is looked into. */
export function diffTurns(before: readonly Turn[], after: readonly Turn[]) {
  const shortest = Math.min(before.length, after.length);
  const start = firstChange(before, after);
  let end = 0;
  while (end < shortest - start && before.at(-1 - end) === after.at(-1 - end)) end++;

  const old = new Map(before.slice(start, before.length - end).map((turn) => [turn.id, turn]));
  const changed: TurnChange[] = [];
  for (const turn of after.slice(start, after.length - end)) {
    if (old.get(turn.id) !== turn) changed.push({ before: old.get(turn.id), after: turn });
    old.delete(turn.id);
  }
  return { changed, removed: [...old.values()] };
}

/** A host's turn is checked on each change, but each fault in it is reported once. */
function tellOnce(context: Context, sessionId: string, diagnostic: Diagnostic): void {
  const fault = sessionId + diagnostic.message;
  if (context.toldFaults.has(fault)) return;

  context.toldFaults.add(fault);
  // This may be reached while React renders, where a host's handler must not set state.
  queueMicrotask(() => context.report({ ...diagnostic, sessionId }));
}

/** A turn that is safe to read, with the user's decisions laid over it where there are any. */
export function checked(
  context: Context,
  sessionId: string,
  given: unknown,
  decisions?: Entries<Decision>,
): Turn | undefined {
  const { turn, unsettled, diagnostics } = checkTurn(given);
  for (const diagnostic of diagnostics) tellOnce(context, sessionId, diagnostic);
  const answered = decisions && unsettled && applyDecisions(unsettled, decisions);
  return answered && answered !== unsettled ? settleTurn(answered) : turn;
}

const usableLists = new WeakMap<readonly Turn[], readonly Turn[]>();

/** By its first turn, the latest usable list. A delta changes only its last. */
const latestLists = new WeakMap<Turn, readonly Turn[]>();

function differsOnlyInLast(known: readonly Turn[], turns: readonly Turn[]): boolean {
  const isAlike = known.length === turns.length && known.at(-1)?.id === turns.at(-1)?.id;
  return isAlike && firstChange(known, turns) >= known.length - 1;
}

/**
 * A host's list with an id of its own on each turn, and no turn live but the last. Each is checked
 * in full when it is first needed.
 */
export function identifiable(
  context: Context,
  sessionId: string,
  turns: readonly Turn[],
): readonly Turn[] {
  if (!Array.isArray(turns))
    throw new TypeError(`The turns of session "${sessionId}" must be an array.`);

  const known = usableLists.get(turns);
  if (known?.length === turns.length && known.at(-1) === turns.at(-1)) return known;

  const latest = latestLists.get(turns[0]);
  const copy = turns.slice();
  const usable =
    latest && differsOnlyInLast(latest, copy) ? copy : repaired(context, sessionId, turns);

  usableLists.set(turns, usable).set(usable, usable);
  if (usable[0]) latestLists.set(usable[0], usable);
  return usable;
}

function repaired(context: Context, sessionId: string, turns: readonly Turn[]): Turn[] {
  const ids = new Set<string>();
  const usable: Turn[] = [];

  turns.forEach((given: Turn | undefined, position) => {
    const isOvertaken = position < turns.length - 1 && !!given && isLive(given.status);
    let turn =
      typeof given?.id === "string" && !isOvertaken ? given : checked(context, sessionId, given);
    if (!turn) return;

    if (isOvertaken) turn = superseded(turn);
    if (ids.has(turn.id))
      tellOnce(context, sessionId, {
        code: "bad-turn",
        message: `Two turns have the id "${turn.id}".`,
      });
    while (ids.has(turn.id)) turn = { ...turn, id: `${turn.id}~${position}` };

    ids.add(turn.id);
    usable.push(turn);
  });
  return usable;
}
