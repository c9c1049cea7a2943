import type { ActivityStorage } from "../options/options.ts";
import { messageOf } from "../state/state.ts";
import { watchLeaving } from "./page-leaving.ts";
import { listKeys } from "./records.ts";
import { openSavedSession, type SavedSession } from "./saved-session.ts";
import type { Saving } from "./saving.ts";

/** How long changes gather before they are written. */
const SAVE_DELAY_MS = 300;

/** Decides when sessions are read and written, and keeps each one's operations in order. */
export function createPersistence(
  saving: Saving,
  storage: ActivityStorage,
  onDeletedElsewhere: (sessionId: string) => void,
) {
  const { context, pacer } = saving;
  const sessions = new Map<string, SavedSession>();
  const queues = new Map<string, Promise<void>>();
  const firstReads = new Map<string, Promise<void>>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function enqueue(sessionId: string, operation: () => Promise<"deleted" | void>): Promise<void> {
    const session = sessions.get(sessionId);
    const done: Promise<void> = (queues.get(sessionId) ?? Promise.resolve())
      .then(operation)
      .then((result) => {
        if (result === "deleted" && sessions.get(sessionId) === session)
          onDeletedElsewhere(sessionId);
      })
      .catch((error: unknown) =>
        context.report({ code: "storage-failed", message: messageOf(error), sessionId }),
      )
      .finally(() => queues.get(sessionId) === done && queues.delete(sessionId));

    queues.set(sessionId, done);
    return done;
  }

  /** The first use of a session reads what is stored for it. */
  function touch(sessionId: string): SavedSession {
    const known = sessions.get(sessionId);
    if (known) return known;

    const session = openSavedSession(saving, storage, sessionId);
    sessions.set(sessionId, session);
    firstReads.set(sessionId, enqueue(sessionId, session.restore));
    return session;
  }

  async function flush(isThorough = true): Promise<void> {
    clearTimeout(timer);
    timer = undefined;

    for (const [sessionId, session] of sessions)
      void enqueue(sessionId, () => session.save(isThorough));
    while (queues.size > 0) await Promise.all(queues.values());

    if ([...sessions.values()].some((session) => session.needsCheck())) saveSoon();
    watchPage(timer !== undefined || [...sessions.values()].some((session) => session.hasFailed()));
  }

  const watchPage = watchLeaving(() => {
    void pacer.hurry(() => {
      for (const session of sessions.values()) session.rescue();
      return flush();
    });
  });

  function saveSoon(): void {
    if (timer !== undefined || sessions.size === 0) return;
    timer = setTimeout(() => void flush(false), SAVE_DELAY_MS);
    watchPage(true);
  }

  context.state.subscribe((now, before) => {
    // To say that a save failed is no reason for another.
    if (now.unsaved === before.unsaved) saveSoon();
  });

  return {
    touch,
    flush,
    saveSoon,
    whenRestored: (sessionId: string) => firstReads.get(sessionId),

    async restore(sessionId: string): Promise<void> {
      const isFirst = !sessions.has(sessionId);
      const session = touch(sessionId);
      await (isFirst ? firstReads.get(sessionId) : enqueue(sessionId, session.restore));
    },

    remove(sessionId: string): Promise<void> {
      const session = sessions.get(sessionId) ?? openSavedSession(saving, storage, sessionId);
      session.close();
      sessions.delete(sessionId);
      firstReads.delete(sessionId);
      return enqueue(sessionId, () => session.remove());
    },

    async storedIds(): Promise<string[]> {
      try {
        const keys = await listKeys(storage, context.options.storagePrefix ?? "stepfold");
        if (keys) return keys.flatMap(([sessionId]) => sessionId ?? []);
        throw new Error("it has neither keys() nor length and key().");
      } catch (error) {
        context.report({
          code: "storage-failed",
          message: `The storage cannot list sessions: ${messageOf(error)}`,
        });
        return [];
      }
    },
  };
}
