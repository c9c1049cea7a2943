import type { ActivityEvent, Turn } from "@stepfold/core";
import { isLive } from "@stepfold/core/internal";

type Deletion = {
  /** The turns that were live, whose run may still be sending. */
  readonly turnIds: Set<string>;
  /** Nothing new has begun since. */
  isEmpty: boolean;
  /** The start of such a turn. Only a message after it shows that the id is being used afresh. */
  heldStart?: ActivityEvent;
};

/** Keeps the late events of a deleted session from bringing it back. */
export function createDeletions() {
  const deletions = new Map<string, Deletion>();

  function admitOne(deletion: Deletion, event: ActivityEvent): ActivityEvent[] {
    const { heldStart, turnIds } = deletion;
    deletion.heldStart = undefined;

    if (event?.type === "user") {
      deletion.isEmpty = false;
      turnIds.delete(event.turnId ?? heldStart?.turnId ?? "");
      return heldStart ? [heldStart, event] : [event];
    }

    const isLate = event?.turnId !== undefined && turnIds.has(event.turnId);
    if (event?.type === "turn-start") {
      if (isLate) deletion.heldStart = event;
      else deletion.isEmpty = false;
    }
    return isLate || deletion.isEmpty ? [] : [event];
  }

  return {
    note(sessionId: string, turns: readonly Turn[]): void {
      const live = turns.filter(({ status }) => isLive(status)).map(({ id }) => id);
      const turnIds = new Set([...(deletions.get(sessionId)?.turnIds ?? []), ...live]);
      deletions.set(sessionId, { turnIds, isEmpty: true });
    },

    clear: (sessionId: string) => void deletions.delete(sessionId),
    has: (sessionId: string, turnId: string) => !!deletions.get(sessionId)?.turnIds.has(turnId),

    admit(sessionId: string, events: readonly ActivityEvent[]): readonly ActivityEvent[] {
      const deletion = deletions.get(sessionId);
      return deletion ? events.flatMap((event) => admitOne(deletion, event)) : events;
    },
  };
}
