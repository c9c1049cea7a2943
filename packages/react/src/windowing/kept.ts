import { firstChange, sameMembers } from "@stepfold/core/internal";
import type { Member } from "./list-layout.ts";

/**
 * Gives a function that finds the members of one list that are `wanted` by id, or that `keeps` holds
 * on to. While those two stay the same, it looks only at the members from the first change on.
 */
export function createKeptFinder<Item extends Member>() {
  let last = { items: [] as readonly Item[], rules: [] as unknown[], kept: [] as number[] };

  return (items: readonly Item[], wanted: readonly string[], keeps?: (item: Item) => boolean) => {
    const rules = [keeps, ...wanted];
    const from = sameMembers(rules, last.rules) ? firstChange(last.items, items) : 0;
    const kept = last.kept.filter((index) => index < from);

    for (let index = from; index < items.length; index++) {
      const item = items[index];
      if (item && (wanted.includes(item.id) || keeps?.(item))) kept.push(index);
    }
    last = { items, rules, kept };
    return kept;
  };
}
