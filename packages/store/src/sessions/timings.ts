import type { Item, Turn } from "@stepfold/core";
import { hasResult, isInProgress, isLive, patched, type Timing } from "@stepfold/core/internal";
import type { Entries } from "../state/table.ts";

/** The turn's own timing is kept among its items', under a key that is no item's id. */
const WHOLE_TURN = "";

/** The wait for an approval is timed on the approval, and is no part of its call. */
function isTicking(item: Item): boolean {
  return isInProgress(item) && !(item.type === "tool" && item.status === "awaiting-approval");
}

/** Brings a turn's observed timings up to date. Only a start that was seen gets an end. */
export function observeTimings(
  known: Entries<Timing> | undefined,
  { before, after }: { readonly before: Turn | undefined; readonly after: Turn },
  isNew: boolean,
  now: number,
): Entries<Timing> | undefined {
  const changes = new Map<string, Timing | undefined>();

  after.items.forEach((item, position) => {
    if (item === before?.items[position] || item.startedAt !== undefined) return;

    const timing = known?.get(item.id);
    if (isTicking(item)) {
      if (!timing || timing.endedAt !== undefined)
        changes.set(item.id, { startedAt: timing?.startedAt ?? now });
    } else if (timing && timing.endedAt === undefined && before) {
      const neverRan =
        item.type === "tool" && !hasResult(item.status) && item.status !== "cancelled";
      changes.set(item.id, neverRan ? undefined : { ...timing, endedAt: now });
    }
  });

  const whole = known?.get(WHOLE_TURN);
  if (isNew && !whole) changes.set(WHOLE_TURN, { startedAt: now });
  else if (whole && before && isLive(before.status) !== isLive(after.status)) {
    // A turn that the next one overtook may have been left waiting for hours.
    const endedAt = before.status === "running" ? now : undefined;
    changes.set(WHOLE_TURN, patched(whole, { endedAt }));
  }

  if (changes.size === 0) return known;
  const next = new Map(known);
  for (const [id, timing] of changes) {
    if (timing) next.set(id, timing);
    else next.delete(id);
  }
  return next;
}

const timed = new WeakMap<Item, { timing: Timing; item: Item }>();

/** Lays observed timings over a turn. Times that the host gave stay as they are. */
export function applyTimings(turn: Turn, timings: Entries<Timing>): Turn {
  const items = turn.items.map((item) => {
    const timing = timings.get(item.id);
    if (!timing) return item;

    const cached = timed.get(item);
    if (cached?.timing === timing) return cached.item;
    const result = { ...timing, ...item };
    timed.set(item, { timing, item: result });
    return result;
  });
  return { ...timings.get(WHOLE_TURN), ...turn, items };
}
