import type { Context } from "./state.ts";
import { entriesOf, withEntries, withKey, type TurnAddress } from "./table.ts";

/** A topic shares its id with its first item, so each kind of part has its own keys. */
export function choiceKey(part: "topic" | "row" | "steps" | "work" | "change", id = ""): string {
  return `${part}:${id}`;
}

/** Records what the user opened or closed. `undefined` gives a part back to its default. */
export function choose(
  { state }: Context,
  at: TurnAddress,
  changes: Iterable<readonly [key: string, open: boolean | undefined]>,
): void {
  const { choices } = state.getState();
  let entries = entriesOf(choices, at);
  for (const [key, open] of changes) entries = withKey(entries, key, open);
  state.setState({ choices: withEntries(choices, at, entries) });
}

/** Opens or closes many parts of many turns, with one copy of the session's choices. */
export function chooseAll(
  { state }: Context,
  sessionId: string,
  turns: Iterable<readonly [turnId: string, keys: readonly string[]]>,
  open: boolean,
): void {
  const { choices } = state.getState();
  const sheet = new Map(choices.get(sessionId));

  for (const [turnId, keys] of turns) {
    const entries = new Map(sheet.get(turnId));
    for (const key of keys) entries.set(key, open);
    sheet.set(turnId, entries);
  }
  state.setState({ choices: withKey(choices, sessionId, sheet) });
}
