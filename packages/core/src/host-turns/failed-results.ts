import type { Item, ToolItem } from "../timeline/item.ts";
import type { Turn } from "../timeline/turn.ts";
import { weakly } from "../timeline/values.ts";
import { mayHideFailure, withFailure } from "../tools/hidden-failure.ts";

/** The calls whose results say that they failed, marked so, by their positions in a list. */
export type Failures = ReadonlyMap<number, Item>;

/** A call is the same object each time that its turn is checked, so its row is not drawn again. */
const checked = weakly((call: ToolItem) => withFailure(call));

export function mayHaveFailed(item: Item): item is ToolItem {
  return item.type === "tool" && mayHideFailure(item);
}

export function failuresIn(items: readonly Item[]): Failures {
  const failures = new Map<number, Item>();
  items.forEach((item, position) => {
    if (mayHaveFailed(item) && checked(item) !== item) failures.set(position, checked(item));
  });
  return failures;
}

export function withFailures(turn: Turn, failures = failuresIn(turn.items)): Turn {
  if (failures.size === 0) return turn;

  const items = [...turn.items];
  for (const [position, call] of failures) items[position] = call;
  return { ...turn, items };
}
