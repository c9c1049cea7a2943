import type { ActivityEvent } from "@stepfold/core";
import type { ActivityStore } from "./activity-store.ts";
import { createRecording } from "./approvals/recording.ts";
import { createSavedDrafts } from "./drafts/saved-drafts.ts";
import { createNaming } from "./names/naming.ts";
import type { StoreOptions } from "./options/options.ts";
import { prependTurns } from "./sessions/older.ts";
import { createSessions } from "./sessions/sessions.ts";
import { stamped } from "./timelines/timelines.ts";
import { createNotifier } from "./snapshots/notifier.ts";
import { readSnapshot, seedSession } from "./snapshots/seed.ts";
import { snapshotOf } from "./snapshots/snapshot.ts";
import { createContext } from "./state/state.ts";
import { createPersistence } from "./storage/persistence.ts";
import { createSaving } from "./storage/saving.ts";
import type { ViewStore } from "./view/view-store.ts";

function isList(
  events: ActivityEvent | readonly ActivityEvent[],
): events is readonly ActivityEvent[] {
  return Array.isArray(events);
}

/** A storage that never answers must not keep the user from answering. */
const READ_LIMIT_MS = 3000;

async function withinLimit(read: Promise<void> | undefined): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  await Promise.race([
    read,
    new Promise((resolve) => (timer = setTimeout(resolve, READ_LIMIT_MS))),
  ]);
  clearTimeout(timer);
}

/** Makes a store. Every option is optional, and no state is shared between two stores. */
export function createActivityStore(options: StoreOptions = {}): ActivityStore {
  const context = createContext(options);

  const naming = createNaming(context, (sessionId) => persistence?.whenRestored(sessionId));
  const sessions = createSessions(context, {
    onLiveChange(sessionId, change) {
      naming.see(sessionId, change);
      notifier?.see(sessionId, change);
    },
    onTurnRemoved: (sessionId, turnId) => naming.abort(sessionId, turnId),
    onTurnRenamed(sessionId, turnId, newId) {
      naming.abort(sessionId, turnId);
      persistence?.touch(sessionId).noteRenamed(turnId, newId);
    },
  });
  const { deletions, timelines, versions, observer } = sessions;
  const recording = createRecording(context, sessions.ownTurns, (...given) =>
    store.dispatch(...given),
  );

  const saving = createSaving(context, timelines, (sessionId, change) =>
    notifier ? notifier.quietly(sessionId, change) : change(),
  );
  const notifier = options.onSessionChange && createNotifier(saving, options.onSessionChange);
  const persistence =
    options.storage &&
    createPersistence(saving, options.storage, (sessionId) => void deleteSession(sessionId));
  const drafts = options.storage && createSavedDrafts(saving, options.storage);
  const touch = (sessionId: string) => void persistence?.touch(sessionId);

  const deletionListeners = new Set<(sessionId?: string) => void>();
  const announceDeletion = (sessionId?: string) =>
    deletionListeners.forEach((listener) => listener(sessionId));

  function changeTurns(sessionId: string, change: () => void): void {
    if (persistence) persistence.touch(sessionId).apply(change);
    else change();
    persistence?.saveSoon();
  }

  async function deleteSession(sessionId: string): Promise<void> {
    sessions.condemn(sessionId);
    const removal = Promise.all([persistence?.remove(sessionId), drafts?.remove(sessionId)]);
    naming.abort(sessionId);
    sessions.forget(sessionId);
    notifier?.forget(sessionId);
    announceDeletion(sessionId);
    await removal;
  }

  const store: ActivityStore & ViewStore = {
    dispatch(sessionId, given, { seq } = {}) {
      const admitted = stamped(deletions.admit(sessionId, isList(given) ? given : [given]));
      if (admitted.length === 0 || timelines.isReplay(sessionId, seq)) return;

      sessions.own(sessionId);
      const events = [...recording.before(sessionId, admitted), ...admitted];
      changeTurns(sessionId, () => {
        if (timelines.isReplay(sessionId, seq)) return;
        if (seq !== undefined) saving.revived.resume(sessionId, seq);
        timelines.dispatch(sessionId, versions.admit(sessionId, events), seq);
      });
      notifier?.dispatched(sessionId, events);
    },

    observe(sessionId, turns) {
      touch(sessionId);
      sessions.observe(sessionId, turns);
    },

    load(sessionId, turns, { isLive = false } = {}) {
      if (versions.load(sessionId, turns)) return;
      sessions.load(sessionId, turns, isLive);
      deletions.clear(sessionId);
      persistence?.touch(sessionId).noteReplaced(turns);
      persistence?.saveSoon();
    },

    prepend(sessionId, turns) {
      changeTurns(sessionId, () => prependTurns(context, timelines, sessionId, turns));
    },

    startVersion(sessionId, turnId, request) {
      changeTurns(sessionId, () => versions.start(sessionId, turnId, request));
      return () => versions.abandon(sessionId);
    },

    showVersion: (sessionId, turnId, index) => versions.show(sessionId, turnId, index),

    snapshot: (sessionId) => snapshotOf(saving, sessionId),

    seed(sessionId, given) {
      const snapshot = readSnapshot(context, sessionId, given);
      notifier?.hold(sessionId, !snapshot);
      if (!snapshot) return false;

      changeTurns(sessionId, () => seedSession(saving, sessionId, snapshot));
      persistence?.touch(sessionId).noteSeeded();
      return true;
    },

    turns: sessions.turns,
    subscribe: (listener) => context.state.subscribe(() => listener()),
    async flush() {
      await Promise.all([persistence?.flush(), notifier?.flush(), drafts?.flush()]);
    },
    restore: async (sessionId) => persistence?.restore(sessionId),

    async listSessions() {
      const stored = (await persistence?.storedIds()) ?? [];
      return [...new Set([...stored, ...sessions.ids()])];
    },

    deleteSession,

    async deleteAllSessions() {
      announceDeletion();
      // Those in memory go at once, so that nothing of them is written while the rest are listed.
      await Promise.all(
        [...new Set([...sessions.ids(), ...(drafts?.ids() ?? [])])].map(deleteSession),
      );
      const stored = new Set(await persistence?.storedIds());
      await Promise.all([...stored].map(deleteSession));
    },

    // The rest is for the components, and is not in the public type.
    ...context,
    touch,
    onSessionDeleted: (listener) => void deletionListeners.add(listener),
    drafts,
    versions: { ...versions, start: (...given) => void store.startVersion(...given) },
    overlay: observer.overlay,

    find: sessions.find,
    amend: recording.amend,
    record: recording.record,
    saved: persistence && {
      whenRead: (sessionId) => withinLimit(persistence.whenRestored(sessionId)),
      writeNow: () => void persistence.flush(),
    },

    observeTurn(sessionId, turn) {
      touch(sessionId);
      sessions.observeTurn(sessionId, turn);
    },
  };

  return store;
}
