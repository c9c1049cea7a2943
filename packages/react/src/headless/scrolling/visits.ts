import { weakly } from "@stepfold/core/internal";
import { type ViewStore } from "@stepfold/store/internal";
import type { Bookmark } from "./anchor.ts";
import { keeperAround, type OnAway } from "./scroll-keeper.ts";

/** What a conversation leaves behind for the user's return to its session. */
export type Visit = {
  /** Where they were reading. Absent if they were at the end. */
  bookmark?: Bookmark;
  /** The request for older turns that is under way. */
  loading?: Promise<unknown>;
};

const visitsOf = weakly((store: ViewStore) => {
  const visits = new Map<string, Visit>();
  store.onSessionDeleted?.((sessionId) =>
    sessionId === undefined ? visits.clear() : visits.delete(sessionId),
  );
  return visits;
});

export function visitOf(store: ViewStore, sessionId: string): Visit {
  const visits = visitsOf(store);
  const visit = visits.get(sessionId) ?? {};
  visits.set(sessionId, visit);
  return visit;
}

/** Starts where the last visit ended. Returns how to stop, which notes where this one does. */
export function keepPlace(viewport: Element, visit: Visit, onAway: OnAway) {
  const keeper = keeperAround(viewport);
  const disconnect = keeper?.connect(onAway, visit.bookmark);

  return () => {
    visit.bookmark = keeper?.bookmark();
    disconnect?.();
  };
}
