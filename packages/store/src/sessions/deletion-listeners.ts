import type { ActivityStore } from "../assemble-store.ts";

/** Without an id, every session has been deleted. */
type Listener = (sessionId?: string) => void;

const listenersByStore = new WeakMap<ActivityStore, Set<Listener>>();

/** For what is kept beside a store, and must not outlive its session. It listens for good. */
export function onSessionDeleted(store: ActivityStore, listener: Listener): void {
  listenersByStore.get(store)?.add(listener);
}

/** Makes a store tell those listeners. One that a component made for itself never deletes. */
export function announcingDeletions(store: ActivityStore): ActivityStore {
  const plain = { ...store };
  const listeners = new Set<Listener>();
  listenersByStore.set(store, listeners);

  function announce(removal: Promise<void>, sessionId?: string): Promise<void> {
    for (const listener of listeners) listener(sessionId);
    return removal;
  }

  store.deleteSession = (sessionId) => announce(plain.deleteSession(sessionId), sessionId);
  store.deleteAllSessions = () => announce(plain.deleteAllSessions());
  return store;
}
