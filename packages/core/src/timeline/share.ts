import type { Turn } from "./turn.ts";
import { isEqual, sameMembers } from "./values.ts";

/**
 * Returns `next`, reusing each item of `previous` that has not changed, or `previous` itself when
 * nothing has. Use it where turns are rebuilt from a message list, so that only changes re-render.
 */
export function shareTurn(previous: Turn | undefined, next: Turn): Turn {
  if (!previous || previous === next) return next;

  let byId: Map<string, Turn["items"][number]> | undefined;
  const items = next.items.map((item, position) => {
    let old = previous.items[position];
    if (old === item) return item;
    if (old && old.id !== item.id) {
      byId ??= new Map(previous.items.map((each) => [each.id, each]));
      old = byId.get(item.id);
    }
    return old && isEqual(old, item) ? old : item;
  });

  if (!sameMembers(items, previous.items)) return { ...next, items };
  const shared = { ...next, items: previous.items };
  return isEqual(previous, shared) ? previous : shared;
}
