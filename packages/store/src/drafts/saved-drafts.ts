import type { ActivityStorage } from "../options/options.ts";
import { watchLeaving } from "../storage/page-leaving.ts";
import { openRecords, type Records } from "../storage/records.ts";
import type { Saving } from "../storage/saving.ts";

/** Each is a record of its own, so that typing in one tab leaves another tab's queue alone. */
export const DRAFT_PARTS = ["prompt", "queue", "edits"] as const;

export type DraftPart = (typeof DRAFT_PARTS)[number];

/** What the user has written and not sent, as JSON values. The components know their shapes. */
export type DraftParts = { readonly [Part in DraftPart]?: unknown };

export type SavedDrafts = ReturnType<typeof createSavedDrafts>;

/** How long keystrokes gather before they are written. */
const SAVE_DELAY_MS = 300;

type Session = {
  readonly records: Records;
  readonly unwritten: Map<DraftPart, unknown>;
};

/** Saves drafts beside their sessions. They belong to this device, and so are in no snapshot. */
export function createSavedDrafts(saving: Saving, storage: ActivityStorage) {
  const sessions = new Map<string, Session>();
  const watchPage = watchLeaving(() => void flush());
  let timer: ReturnType<typeof setTimeout> | undefined;

  function open(sessionId: string): Session {
    const session = sessions.get(sessionId) ?? {
      records: openRecords(saving.context, storage, sessionId),
      unwritten: new Map(),
    };
    sessions.set(sessionId, session);
    return session;
  }

  async function save(sessionId: string, session: Session): Promise<void> {
    const { records, unwritten } = session;
    const changes = [...unwritten].map(async ([part, value]) => {
      const path = ["draft", part];
      const isDone = await (value === undefined
        ? records.remove(path).then(() => true)
        : records.write(path, { value }));
      if (isDone && unwritten.get(part) === value) unwritten.delete(part);
      return isDone;
    });

    const hasFailed = (await Promise.all(changes)).includes(false);
    if (changes.length > 0 && sessions.get(sessionId) === session)
      saving.setUnsaved(sessionId, "drafts", hasFailed ? records.failure() : undefined);
  }

  async function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    watchPage(false);
    await Promise.all([...sessions].map(([sessionId, session]) => save(sessionId, session)));
  }

  return {
    flush,
    ids: () => sessions.keys(),

    async read(sessionId: string): Promise<DraftParts> {
      const { records } = open(sessionId);
      const parts = DRAFT_PARTS.map(async (part) => {
        const { value } = await records.read(["draft", part], (fields) => fields["value"]);
        return [part, value] as const;
      });
      return Object.fromEntries(await Promise.all(parts));
    },

    /** With `undefined`, the part is removed. */
    write(sessionId: string, part: DraftPart, value: unknown): void {
      open(sessionId).unwritten.set(part, value);
      // A message that has just been sent must not come back as a draft after a crash.
      if (value === undefined) return void flush();

      timer ??= setTimeout(() => void flush(), SAVE_DELAY_MS);
      watchPage(true);
    },

    async remove(sessionId: string): Promise<void> {
      const { records } = open(sessionId);
      sessions.delete(sessionId);
      await Promise.all(DRAFT_PARTS.map((part) => records.remove(["draft", part])));
    },
  };
}
