import { reduceEvents, type ActivityEvent, type Turn } from "@stepfold/core";
import { isLive } from "@stepfold/core/internal";
import type { Timelines } from "../timelines/timelines.ts";
import type { Context } from "../state/state.ts";
import { MISSING_END } from "./gaps.ts";

/** The run that was saved is gone, so nothing in it may spin or be answered. */
function interrupted(turn: Turn): Turn {
  const ends = turn.items.flatMap((item): ActivityEvent[] =>
    item.type === "tool" && item.isBackground && item.status === "running"
      ? [{ type: "tool-end", callId: item.callId, status: "interrupted" }]
      : [],
  );
  if (isLive(turn.status)) ends.push({ type: "turn-end", reason: "interrupted" });
  return ends.length > 0 ? (reduceEvents([turn], ends)[0] ?? turn) : turn;
}

/** A turn whose stream goes on. Its requests stay unanswerable until the host renews them. */
function resumed(turn: Turn, isNext: boolean): Turn {
  const lapses = turn.items.flatMap((item): ActivityEvent[] =>
    item.type === "approval" && item.status === "pending"
      ? [{ type: "approval-end", id: item.id, requestId: item.requestId, status: "expired" }]
      : [],
  );
  // A stream that goes on from the very next event brings again what could not be saved.
  if (isNext) lapses.push({ type: "remove", id: MISSING_END });
  return reduceEvents([turn], lapses)[0] ?? turn;
}

/** The turns that came from storage or from a snapshot, and that have not changed here since. */
export function createRevivedTurns({ state }: Context, timelines: Timelines) {
  const records = new WeakMap<Turn, Turn>();

  return {
    has: (turn: Turn) => records.has(turn),

    /** The turn as it was saved. One that was running then may still be running elsewhere. */
    asSaved: (turn: Turn) => records.get(turn) ?? turn,

    /** A saved turn as it is shown. */
    revive(record: Turn): Turn {
      const turn = interrupted(record);
      records.set(turn, record);
      return turn;
    },

    /** The stream that the last turn came from goes on, so it was not interrupted after all. */
    resume(sessionId: string, seq: number): void {
      const last = state.getState().timelines.get(sessionId)?.at(-1);
      const record = last && records.get(last);
      const turns = record && isLive(record.status) ? timelines.current(sessionId) : undefined;
      if (record && turns && turns.at(-1) === last)
        timelines.replace(
          sessionId,
          turns.with(-1, resumed(record, timelines.seq(sessionId) === seq - 1)),
        );
    },
  };
}
