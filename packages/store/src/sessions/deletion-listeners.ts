import type { ViewStore } from "../activity-store.ts";

/** Without an id, every session has been deleted. */
type Listener = (sessionId?: string) => void;

const listeners = new WeakMap<ViewStore, readonly Listener[]>();

/** For what is kept beside a store, and must not outlive its session. It listens for good. */
export function onSessionDeleted(store: ViewStore, listener: Listener): void {
  listeners.set(store, [...(listeners.get(store) ?? []), listener]);
}

export function announceDeletion(store: ViewStore, sessionId?: string): void {
  for (const listener of listeners.get(store) ?? []) listener(sessionId);
}
