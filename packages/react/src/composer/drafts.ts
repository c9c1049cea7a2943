"use client";

import { weakly } from "@stepfold/core/internal";
import { onSessionDeleted, type ViewStore } from "@stepfold/store/internal";
import { useSyncExternalStore } from "react";
import { EMPTY_DRAFT, type Draft } from "./draft.ts";

/** Beside the store rather than in it, so that typing wakes no row and nothing is saved. */
const draftsOf = weakly((store: ViewStore) => {
  const sessions = new Map<string, Map<string, Draft>>();
  const listeners = new Set<() => void>();
  const notify = () => listeners.forEach((listener) => listener());

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  onSessionDeleted(store, (sessionId) => {
    if (sessionId === undefined) sessions.clear();
    else sessions.delete(sessionId);
    notify();
  });
  return { sessions, subscribe, notify };
});

/**
 * A session's draft or, with an address, the edit of one of its messages. `read` and `change` stay
 * with it, so a late failure reaches the session it came from.
 */
export function useDraft(store: ViewStore, sessionId: string, ...address: readonly string[]) {
  const { sessions, subscribe, notify } = draftsOf(store);
  const key = JSON.stringify(address);
  const read = () => sessions.get(sessionId)?.get(key);

  function open(): Map<string, Draft> {
    const drafts = sessions.get(sessionId) ?? new Map<string, Draft>();
    sessions.set(sessionId, drafts);
    return drafts;
  }

  /** With `undefined`, the draft is discarded. */
  function change(changes: Partial<Draft> | undefined): void {
    if (changes) open().set(key, { ...EMPTY_DRAFT, ...read(), ...changes });
    else open().delete(key);
    notify();
  }

  /** Gives a function that says whether the session has been deleted since this call. */
  function watchDeletion(): () => boolean {
    const drafts = open();
    return () => sessions.get(sessionId) !== drafts;
  }

  return { draft: useSyncExternalStore(subscribe, read, read), read, change, watchDeletion };
}
