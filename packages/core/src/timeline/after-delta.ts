import type { Item } from "./item.ts";
import { commonStart, isRecord, sameMembers } from "./values.ts";

/** A shorter list is quicker to go through than to remember. */
const LONG = 200;

/**
 * Spares a pure function of a long list its work on a delta, which replaces one item. `patch` gets
 * the last result and that item's two versions, and gives undefined where it cannot tell.
 */
export function afterDelta<Result>(
  compute: (items: readonly Item[]) => Result,
  patch: (last: Result, before: Item, after: Item) => Result | undefined,
): (items: readonly Item[]) => Result {
  // The versions of a list are known by their first item.
  const latest = new WeakMap<Item, { items: readonly Item[]; result: Result }>();

  return (items) => {
    const [first] = items;
    if (items.length < LONG || !isRecord(first)) return compute(items);

    const last = latest.get(first);
    const at = last ? soleChange(last.items, items) : -1;
    const [before, after] = [last?.items[at], items[at]];
    const result = (last && before && after && patch(last.result, before, after)) || compute(items);

    latest.set(first, { items: items.slice(), result });
    return result;
  };
}

/** The one position at which two lists differ, which may be past the end of either. With several, -1. */
function soleChange(before: readonly Item[], after: readonly Item[]): number {
  const at = commonStart(before, after);
  return sameMembers(before.slice(at + 1), after.slice(at + 1)) ? at : -1;
}
