import type { Turn } from "@stepfold/core";
import { sameMembers } from "@stepfold/core/internal";
import type { ActivityStorage } from "../options/options.ts";
import { addressAt, addressOf, pathOf } from "./addresses.ts";
import { mapNoteKinds } from "./note-kinds.ts";
import { openRecords } from "./records.ts";
import type { Saving } from "./saving.ts";
import { openSessionIndex } from "./session-index.ts";
import { openSessionWriter, type SessionWriter } from "./session-writer.ts";

export type SavedSession = ReturnType<typeof openSavedSession>;

/** Keeps one session and its records in step. Its async operations must not overlap. */
export function openSavedSession(saving: Saving, storage: ActivityStorage, sessionId: string) {
  const { context, timelines } = saving;
  const records = openRecords(context, storage, sessionId);
  const index = openSessionIndex(records);
  const writer = openSessionWriter(saving, records, index, sessionId);
  const { timeline, tables } = writer;

  /** Writes what came before the session had been read, if the page is hidden by then. */
  let blind: SessionWriter | undefined;
  /** What was dispatched or seeded before the stored turns had been read. It is played again on top of them. */
  let early: (() => void)[] | undefined = [];
  let isRead = false;
  let isNewer = false;
  let isClosed = false;
  let replaces = false;
  let hasFailed = false;
  let needsCheck = false;
  let hasListed = false;
  let written: readonly unknown[] = [undefined, undefined];

  const contents = () => [timelines.current(sessionId), timelines.seq(sessionId)];
  const isDirty = () =>
    !sameMembers(contents(), written) || tables.some((table) => table.isDirty());

  async function readAll() {
    const listed = index.get();
    const paths = (await records.paths()).filter((path) => !path.includes(`@${blind?.name}`));
    const notes = [...listed.notes, ...paths.flatMap((path) => addressAt(path) ?? [])];

    return Promise.all([
      replaces ? undefined : timeline.read(listed, paths),
      ...tables.map((table) => table.read(notes)),
    ]);
  }

  async function restore(): Promise<"deleted" | void> {
    const state = await index.refresh();
    if (state === "deleted") return state;
    isNewer = state === "newer";
    if (isNewer) early = undefined;
    if (isNewer || state === "unknown") return;

    let read = await readAll();
    // Another tab may have replaced a record between the reading of the index and its own.
    if (read[0]?.turns.some(({ missing }) => missing.length > 0)) {
      const before = index.get();
      if ((await index.refresh()) === "deleted") return "deleted";
      if (!index.holds(before)) read = await readAll();
    }
    if (isClosed) return;

    context.secrets.fingerprints(sessionId, index.get().fingerprints);
    const [history, ...merges] = read;
    const stored =
      replaces || !(history?.turns.length || history?.seq !== undefined) ? undefined : history;
    const replay = (stored && early) ?? [];
    const isFirst = !isRead;
    [early, isRead] = [undefined, true];

    if (replay.length > 0) timelines.rewind(sessionId);
    saving.adopt(sessionId, () => {
      if (stored) timeline.places.merge(stored);
      for (const merge of merges) merge();
    });
    if (stored && isFirst) written = contents();
    for (const change of replay) change();

    await blind?.discard();
    blind = undefined;
  }

  async function write() {
    // Nothing is written over records that have not been read.
    if (!isRead) await restore();
    const state = isRead ? await index.refresh() : "unknown";
    if (state === "deleted") return state;
    if (state === "newer" || state === "unknown") return "failed";
    if (isClosed) return "kept";

    const isReplacing = replaces;
    replaces = false;
    const taken = contents();
    const result = await writer.save(isReplacing, () => isClosed);
    if (result !== "failed") written = taken;
    return result;
  }

  return {
    restore,
    hasFailed: () => hasFailed,
    /** Its records can be found only through the index, which a slower tab may yet write over. */
    needsCheck: () => needsCheck,

    /** With `isThorough`, such an index is checked whenever this store has ever written it. */
    async save(isThorough: boolean): Promise<"deleted" | void> {
      if (replaces) await saving.prepare(sessionId);
      needsCheck ||= isThorough && hasListed;
      if (isClosed || !(hasFailed || needsCheck || isDirty())) return;

      const result = await write();
      if (result === "deleted") return result;
      hasFailed = result === "failed";
      needsCheck = result === "written" && !records.canList;
      hasListed ||= needsCheck;
      if (!isClosed)
        saving.setUnsaved(sessionId, "storage", hasFailed ? records.failure() : undefined);
    },

    /** The page is going, and an async storage may not answer another read. */
    rescue(): void {
      if (records.isSync() || isNewer || !isDirty()) return;
      if (isRead) return writer.rescue(true);
      if (!records.canList) return;

      blind ??= openSessionWriter(saving, records, index, sessionId);
      blind.rescue(false);
    },

    /** The host has loaded its own history, which takes the place of the stored one. */
    noteReplaced(turns: readonly Turn[]): void {
      replaces = true;
      timeline.places.noteLoaded(turns);
    },

    noteRenamed: (id: string, newId: string) => timeline.places.vacate(id, newId),

    noteSeeded(): void {
      if (!isRead) for (const table of tables) table.noteSeeded();
    },

    /** Makes a change to the session's turns, and again once the stored ones have been read. */
    apply(change: () => void): void {
      early?.push(change);
      change();
    },

    /** Stops whatever is under way from writing, or from putting what it read into memory. */
    close(): void {
      isClosed = true;
    },

    async remove(): Promise<void> {
      await records.settle();
      await index.refresh();
      const { turns, notes } = index.get();
      // The index goes first: other tabs take its absence as the sign to stop writing.
      await index.remove();

      await Promise.all([timeline.remove(turns), writer.discard()]);
      const tablesOfFormat1 = mapNoteKinds(({ name }) => addressOf("", name));
      await Promise.all([...notes, ...tablesOfFormat1].map((each) => records.remove(pathOf(each))));
      await Promise.all((await records.paths()).map((path) => records.remove(path)));
    },
  };
}
