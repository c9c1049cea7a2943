import { reduceEvents, type ActivityEvent, type Turn } from "@stepfold/core";

/** What a live connection needs of the store that `createActivityStore` makes. */
export type ConnectionStore = {
  dispatch(sessionId: string, events: readonly ActivityEvent[]): void;
  load(sessionId: string, turns: readonly Turn[]): void;
  turns(sessionId: string): readonly Turn[];
};

/** The store's own copy outranks an agent's history, which lacks the times and the decisions. */
export function loadHistory(
  store: ConnectionStore,
  sessionId: string,
  events: readonly ActivityEvent[],
): void {
  if (events.length > 0 && store.turns(sessionId).length === 0)
    store.load(sessionId, reduceEvents([], events));
}
