import { afterDelta } from "../reducer/after-delta.ts";
import type { Item, ToolItem } from "../timeline/item.ts";
import type { Turn } from "../timeline/turn.ts";
import { weakly } from "../timeline/values.ts";
import { mayHideFailure, withFailure } from "../tools/hidden-failure.ts";

/** A call is the same object each time that its turn is checked, so its row is not drawn again. */
const checked = weakly((call: ToolItem) => withFailure(call));

const failuresIn = afterDelta(
  (items) => {
    const failures = new Map<number, Item>();
    items.forEach((item, position) => {
      const call = item.type === "tool" && mayHideFailure(item) ? checked(item) : item;
      if (call !== item) failures.set(position, call);
    });
    return failures;
  },
  (last, before, after) => (before.type === "tool" || after.type === "tool" ? undefined : last),
);

/** The turn, with each call whose result says that it failed marked as failed. */
export function withFailedResults(turn: Turn): Turn {
  const failures = failuresIn(turn.items);
  if (failures.size === 0) return turn;

  const items = [...turn.items];
  for (const [position, call] of failures) items[position] = call;
  return { ...turn, items };
}
