import type { Turn } from "@stepfold/core";
import { checked, identifiable } from "../timelines/changes.ts";
import type { Timelines } from "../timelines/timelines.ts";
import type { Context } from "../state/state.ts";
import { isSameRun } from "../storage/turn-copies.ts";

/** Puts older history before a session's turns, which stay as they are. */
export function prependTurns(
  context: Context,
  timelines: Timelines,
  sessionId: string,
  given: readonly Turn[],
): void {
  const present = timelines.current(sessionId) ?? [];
  const byId = new Map(present.map((turn) => [turn.id, turn]));

  const older = identifiable(context, sessionId, given).flatMap((each) => {
    const turn = checked(context, sessionId, each);
    if (!turn) return [];

    // Pages may overlap, and pages that were read apart may each number their turns from one.
    let { id } = turn;
    for (let count = 2, known; (known = byId.get(id)); id = `${turn.id}~${count++}`)
      if (isSameRun(known, turn)) return [];
    return id === turn.id ? turn : { ...turn, id };
  });

  if (older.length > 0) timelines.replace(sessionId, [...older, ...present]);
}
