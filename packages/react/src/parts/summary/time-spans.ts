import type { Item, ToolItem, Turn } from "@stepfold/core";
import { approvalOf } from "@stepfold/core/internal";

export type Span = { readonly item: Item; readonly from: number; readonly to: number };

export type Track = {
  readonly activity: "thinking" | "tool" | "approval";
  /** Spans that overlap are in different lanes. */
  readonly lanes: readonly (readonly Span[])[];
  /** The time that any of them covers, so that concurrent calls count once. */
  readonly totalMs: number;
};

/** More calls at once than this share the last lane. */
const MOST_LANES = 8;

const ACTIVITIES = ["thinking", "tool", "approval"] as const;

function activityOf(item: Item, turn: Turn): Track["activity"] | undefined {
  if (item.type === "reasoning") return "thinking";
  if (item.type === "approval") return "approval";
  if (item.type !== "tool") return undefined;
  if (item.status !== "denied") return "tool";

  // A denied call never ran. Where no request was recorded, its time is the wait for the refusal.
  return item.deniedBy === "policy" || approvalOf(item, turn) ? undefined : "approval";
}

function spansOf(item: Item): Span[] {
  const { startedAt, endedAt, durationMs } = item;
  const from = endedAt !== undefined && durationMs !== undefined ? endedAt - durationMs : startedAt;
  if (from === undefined) return [];

  const to = endedAt ?? from + (durationMs ?? 0);
  return to > from ? [{ item, from, to }] : [];
}

/** A call does no work until it is answered: that time is the user's. */
function workOf(call: ToolItem, turn: Turn): Span[] {
  const answeredAt = approvalOf(call, turn)?.endedAt ?? -Infinity;
  return spansOf(call)
    .map((span) => ({ ...span, from: Math.max(span.from, answeredAt) }))
    .filter(({ from, to }) => to > from);
}

function trackOf(activity: Track["activity"], spans: readonly Span[]): Track {
  const lanes: Span[][] = [];
  let totalMs = 0;
  let reached = -Infinity;

  for (const span of spans.toSorted((a, b) => a.from - b.from)) {
    const free = lanes.find((lane) => (lane.at(-1)?.to ?? 0) <= span.from);
    const lane = free ?? lanes[MOST_LANES - 1];
    if (lane) lane.push(span);
    else lanes.push([span]);

    totalMs += Math.max(0, span.to - Math.max(span.from, reached));
    reached = Math.max(reached, span.to);
  }
  return { activity, lanes, totalMs };
}

/** Where a turn's time went, as far as its items have times, and the stretch that they lie in. */
export function timeSpans(turn: Turn) {
  const tracks = ACTIVITIES.map((activity) =>
    trackOf(
      activity,
      turn.items
        .filter((item) => activityOf(item, turn) === activity)
        .flatMap((item) => (item.type === "tool" ? workOf(item, turn) : spansOf(item))),
    ),
  ).filter(({ totalMs }) => totalMs > 0);

  const spans = tracks.flatMap(({ lanes }) => lanes.flat());
  const start = spans.reduce(
    (least, { from }) => Math.min(least, from),
    turn.startedAt ?? Infinity,
  );
  const end = spans.reduce((most, { to }) => Math.max(most, to), turn.endedAt ?? -Infinity);
  return { tracks, start, end };
}
