import type { Item, Turn } from "@stepfold/core";
import {
  approvalOf,
  hasResult,
  isInProgress,
  isLive,
  patched,
  type Decision,
  type Timing,
} from "@stepfold/core/internal";
import type { Entries } from "../state/table.ts";
import type { TurnChange } from "../timelines/changes.ts";

/** The turn's own timing is kept among its items', under a key that is no item's id. */
const WHOLE_TURN = "";

/** The wait for an approval is timed on the approval, and is no part of its call. */
function isTicking(item: Item): boolean {
  return isInProgress(item) && !(item.type === "tool" && item.status === "awaiting-approval");
}

/** A call that began and ended between two looks this close took no longer than that. */
const QUICK_MS = 200;

type Look = {
  /** The turn has begun since the last look. */
  readonly isNew: boolean;
  readonly now: number;
  /** When the session was last looked at. */
  readonly last: number | undefined;
  readonly decisions: Entries<Decision> | undefined;
};

/** When the user's answer set out: the end of their wait, and the start of the call that it allows. */
function answeredAt(item: Item, turn: Turn, { decisions }: Look): number | undefined {
  if (!decisions) return undefined;
  if (item.type === "approval") return decisions.get(item.id)?.leftAt ?? decisions.get(item.id)?.at;

  const request = item.type === "tool" ? approvalOf(item, turn) : undefined;
  const decision = request && decisions.get(request.id);
  return decision?.choice.decision === "allow" ? decision.leftAt : undefined;
}

/** The start of a call that has a result and was never seen to run, where that can be told. */
function unseenStart(
  item: Item,
  position: number,
  { before, after }: TurnChange,
  look: Look,
): number | undefined {
  if (item.type !== "tool" || !hasResult(item.status) || item.endedAt !== undefined)
    return undefined;

  const inPlace = before?.items[position];
  const old =
    !inPlace || inPlace.id === item.id ? inPlace : before?.items.find(({ id }) => id === item.id);
  if (old) return isInProgress(old) ? answeredAt(item, after, look) : undefined;
  const wasWatched = before?.status === "running" && look.now - Number(look.last) <= QUICK_MS;
  return wasWatched ? look.last : undefined;
}

/** Brings a turn's observed timings up to date. What has no known start gets no end. */
export function observeTimings(
  known: Entries<Timing> | undefined,
  change: TurnChange,
  look: Look,
): Entries<Timing> | undefined {
  const { before, after } = change;
  const { isNew, now } = look;
  const changes = new Map<string, Timing | undefined>();

  after.items.forEach((item, position) => {
    if (item === before?.items[position] || item.startedAt !== undefined) return;

    const timing = known?.get(item.id);
    if (isTicking(item)) {
      const allowedAt = item.type === "tool" ? answeredAt(item, after, look) : undefined;
      const startedAt = allowedAt ?? timing?.startedAt ?? now;
      if (startedAt !== timing?.startedAt || timing.endedAt !== undefined)
        changes.set(item.id, { startedAt });
    } else if (!timing) {
      const startedAt = unseenStart(item, position, change, look);
      if (startedAt !== undefined) changes.set(item.id, { startedAt, endedAt: now });
    } else if (timing.endedAt === undefined && before) {
      const neverRan =
        item.type === "tool" && !hasResult(item.status) && item.status !== "cancelled";
      const waitEnd = item.type === "approval" ? answeredAt(item, after, look) : undefined;
      changes.set(item.id, neverRan ? undefined : { ...timing, endedAt: waitEnd ?? now });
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
