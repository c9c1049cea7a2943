import { afterDelta } from "../timeline/after-delta.ts";
import type { Item } from "../timeline/item.ts";
import type { Diagnostic, Turn } from "../timeline/turn.ts";
import { unreadableItem } from "../timeline/unreadable.ts";
import { isRecord, weakly } from "../timeline/values.ts";
import { checkItem } from "../checks/check-item.ts";
import { failuresIn, mayHaveFailed, withFailures, type Failures } from "./failed-results.ts";
import { END_REASONS, usage } from "../checks/fields.ts";
import { settleTurn } from "./settle-turn.ts";
import {
  amount,
  flag,
  id,
  number,
  oneOf,
  readShape,
  recordOf,
  shape,
  text,
} from "../checks/shape.ts";

type Checked = {
  readonly turn: Turn | undefined;
  /** With its fields checked, and its statuses as they were given or as its results state them. */
  readonly unsettled?: Turn;
  readonly diagnostics: readonly Diagnostic[];
};

const TURN = shape(
  {
    id,
    status: oneOf(["running", "waiting", ...END_REASONS], "interrupted"),
    items: (value) => (Array.isArray(value) ? value : undefined),
    startedAt: number,
    endedAt: number,
    model: text,
    iterations: amount,
    maxIterations: amount,
    usage: recordOf(usage),
    version: recordOf({ index: amount, count: amount }, "index", "count"),
    branch: recordOf({ id, replaces: id, on: id, order: amount }, "id", "replaces", "order"),
    hasLastWord: flag,
  },
  "id",
  "status",
  "items",
);

const isSound = (item: Item) => isRecord(item) && checkItem(item, () => {}) === item;

/**
 * The last sound version of each list, by its first item. Most of the next version's items are in
 * it. A weak table never shrinks, so one entry a turn is kept rather than one an item.
 */
const soundLists = new WeakMap<object, readonly Item[]>();

/** The failures of a sound list, which a delta has no need to look for again, or else `false`. */
const failuresIfSound = afterDelta<Failures | false>(
  (items) => {
    const [first] = items;
    const known = first && soundLists.get(first);
    const ids = new Set<string>();
    items.forEach(
      (item, at) => ((item && item === known?.[at]) || isSound(item)) && ids.add(item.id),
    );

    const sound = ids.size === items.length;
    if (sound && first) soundLists.set(first, items.slice());
    return sound && failuresIn(items);
  },
  (last, before, after) => {
    const isSame = last && isSound(after) && before.id === after.id;
    return isSame && !mayHaveFailed(before) && !mayHaveFailed(after) ? last : undefined;
  },
);

const check = weakly((value: Readonly<Record<string, unknown>>): Checked => {
  const diagnostics: Diagnostic[] = [];
  let repaired = false;

  const read = readShape(value, TURN, (fault) => {
    repaired = true;
    if (fault) diagnostics.push({ code: "bad-turn", message: `In a turn, ${fault}.` });
  });
  const given = read && !repaired ? value : read;
  if (!hasTurnShape(given)) return { turn: undefined, diagnostics };

  const failures = failuresIfSound(given.items);
  const turn = failures
    ? withFailures(given, failures)
    : withFailures({ ...given, items: repairItems(given, diagnostics) });
  return { turn: settleTurn(turn), unsettled: turn, diagnostics };
});

/**
 * Checks a turn that came from outside. An item that cannot be read becomes a custom item that
 * holds it, and nothing stays in progress in a turn that has ended. A sound turn is returned as it
 * is, and one that is beyond repair as undefined.
 */
export function checkTurn(value: unknown): Checked {
  if (isRecord(value)) return check(value);
  const message = "Skipped a turn that is not an object.";
  return { turn: undefined, diagnostics: [{ code: "bad-turn", message }] };
}

/** A copy without any field that the timeline does not define. Its items are as they were. */
export function knownTurnFields(turn: Turn): Record<string, unknown> {
  return readShape(turn, TURN, () => {}) ?? {};
}

/** Names what `TURN` has just established. The items are checked next. */
function hasTurnShape(read: object | undefined): read is Turn {
  return read !== undefined;
}

function repairItems(turn: Turn, diagnostics: Diagnostic[]): Item[] {
  const taken = new Set<string>();

  return Array.from(turn.items, (value, position): Item => {
    const report = (fault: string) => {
      const message = `In item ${position + 1} of turn "${turn.id}", ${fault}.`;
      diagnostics.push({ code: "bad-item", message });
    };

    let result = isSound(value) ? value : (checkItem(value, report) ?? fallback(value, position));
    if (taken.has(result.id)) report(`its id "${result.id}" is already taken`);
    while (taken.has(result.id)) result = { ...result, id: `${result.id}~${position}` };
    taken.add(result.id);
    return result;
  });
}

function fallback(data: unknown, position: number): Item {
  const type = isRecord(data) ? data["type"] : undefined;
  const name = typeof type === "string" ? type : "";
  return unreadableItem(position, name, data);
}
