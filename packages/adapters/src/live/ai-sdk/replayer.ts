import type { ActivityEvent, Turn } from "@stepfold/core";
import { isEqual, reduceTurn } from "@stepfold/core/internal";

export type Replay = (turnId: string, events: readonly ActivityEvent[]) => Turn;

/**
 * Gives a function that makes a turn from all its events. A streaming message gives the same events
 * again and again, but for its last few, so what two lists in a row began with is kept as a turn,
 * and its items keep their identity.
 */
export function createReplayer(): Replay {
  let last: readonly ActivityEvent[] = [];
  let kept: Turn | undefined;
  let keptCount = 0;

  return (id, events) => {
    let same = 0;
    while (same < events.length && isEqual(events[same], last[same])) same++;
    if (kept?.id !== id || same < keptCount) {
      kept = { id, status: "running", items: [] };
      keptCount = 0;
    }

    kept = reduceTurn(kept, events.slice(keptCount, same));
    keptCount = same;
    last = events;
    return reduceTurn(kept, events.slice(same));
  };
}
