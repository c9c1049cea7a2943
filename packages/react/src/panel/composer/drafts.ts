"use client";

import { isEqual, weakly } from "@stepfold/core/internal";
import { DRAFT_PARTS, type DraftParts, type ViewStore } from "@stepfold/store/internal";
import { useEffect, useSyncExternalStore } from "react";
import { listen } from "../../headless/rendering/listen.ts";
import { leaveInTab, takeFromTab } from "./across-reload.ts";
import { partsOf, withParts } from "./draft-parts.ts";
import { EMPTY_DRAFT, type Draft } from "./draft.ts";

type Session = {
  drafts: Map<string, Draft>;
  isOpened?: boolean;
  /** What storage has. Until that has been read, nothing is written over it. */
  saved?: DraftParts;
};

/** The ids that `Composer` and `AgentChat` have by default, which every user of a page shares. */
const UNNAMED = new Set(["", "chat"]);

/** Beside the store rather than in it, so that typing wakes no row. */
const draftsOf = weakly((store: ViewStore) => {
  const storage = store.drafts;
  const sessions = new Map<string, Session>();
  const listeners = new Set<() => void>();
  const notify = () => listeners.forEach((listener) => listener());

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  function open(sessionId: string): Session {
    const session = sessions.get(sessionId) ?? { drafts: new Map() };
    sessions.set(sessionId, session);
    return session;
  }

  function save(sessionId: string, session: Session): void {
    if (!storage || !session.saved) return;
    const parts = partsOf(session.drafts);
    for (const part of DRAFT_PARTS)
      if (!isEqual(parts[part], session.saved[part])) storage.write(sessionId, part, parts[part]);
    session.saved = parts;
  }

  function adopt(sessionId: string, session: Session, parts: DraftParts): void {
    if (sessions.get(sessionId) !== session) return;
    session.saved = partsOf(withParts(new Map(), parts));
    const hasAny = Object.values(session.saved).some(Boolean);
    if (hasAny) session.drafts = new Map(withParts(session.drafts, parts));
    save(sessionId, session);
    if (hasAny) notify();
  }

  /** A store of the host's own says where drafts go, even if that is nowhere. */
  const usesTab = (sessionId: string) => !("dispatch" in store) && !UNNAMED.has(sessionId);

  /** Brings back what was saved, once. */
  function restore(sessionId: string): void {
    const session = open(sessionId);
    if (session.isOpened) return;
    session.isOpened = true;

    if (usesTab(sessionId)) adopt(sessionId, session, takeFromTab(sessionId));
    else if (sessionId)
      void storage?.read(sessionId).then((parts) => adopt(sessionId, session, parts));
  }

  store.onSessionDeleted?.((sessionId) => {
    for (const id of sessionId === undefined ? [...sessions.keys()] : [sessionId])
      sessions.set(id, { drafts: new Map(), isOpened: true, saved: id ? {} : undefined });
    notify();
  });
  return { sessions, subscribe, notify, open, save, restore, usesTab };
});

/** Keeps the drafts of the session that is on screen across a reload. */
export function useSavedDrafts(store: ViewStore, sessionId: string): void {
  useEffect(() => {
    const { open, restore, usesTab } = draftsOf(store);
    restore(sessionId);
    if (!usesTab(sessionId)) return undefined;
    return listen(window, ["pagehide"], () =>
      leaveInTab(sessionId, partsOf(open(sessionId).drafts)),
    );
  }, [store, sessionId]);
}

/**
 * A session's draft or, with an address, the edit of one of its messages. `read` and `change` stay
 * with it, so a late failure reaches the session it came from.
 */
export function useDraft(store: ViewStore, sessionId: string, ...address: readonly string[]) {
  const { sessions, subscribe, notify, open, save } = draftsOf(store);
  const key = JSON.stringify(address);
  const read = () => sessions.get(sessionId)?.drafts.get(key);

  /** With `undefined`, the draft is discarded. */
  function change(changes: Partial<Draft> | undefined): void {
    const session = open(sessionId);
    if (changes) session.drafts.set(key, { ...EMPTY_DRAFT, ...read(), ...changes });
    else session.drafts.delete(key);
    save(sessionId, session);
    notify();
  }

  /** Gives a function that says whether the session has been deleted since this call. */
  function watchDeletion(): () => boolean {
    const session = open(sessionId);
    return () => sessions.get(sessionId) !== session;
  }

  return { draft: useSyncExternalStore(subscribe, read, read), read, change, watchDeletion };
}
