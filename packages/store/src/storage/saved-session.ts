import type { Turn } from "@stepfold/core";
import { sameMembers } from "@stepfold/core/internal";
import type { ActivityStorage } from "../options.ts";
import { openRecords } from "./records.ts";
import type { Saving } from "./saving.ts";
import { openSavedTables } from "./saved-table.ts";
import { openSavedTimeline } from "./saved-timeline.ts";

export type SavedSession = ReturnType<typeof openSavedSession>;

/** Keeps one session and its records in step. Its operations must not overlap. */
export function openSavedSession(saving: Saving, storage: ActivityStorage, sessionId: string) {
  const { context, timelines, revived } = saving;
  const records = openRecords(context, storage, sessionId);
  const timeline = openSavedTimeline(context, records, sessionId);
  const tables = openSavedTables(context, records, sessionId);

  let isRead = false;
  let isClosed = false;
  /** What was dispatched or seeded before the stored turns had been read. It is played again on top of them. */
  let early: (() => void)[] | undefined = [];
  let replaces = false;
  let written: readonly unknown[] = [undefined, undefined];

  function merge(stored: readonly Turn[], seq: number | undefined): void {
    const memory = timelines.current(sessionId) ?? [];
    const own = new Map(memory.map((turn) => [turn.id, turn]));

    const turns = stored.flatMap((record) => {
      const mine = own.get(record.id);
      own.delete(record.id);
      if (!mine && timeline.wasRemoved(record.id)) return [];
      // What this store made itself is newer, and is neither masked nor cut.
      if (mine && !revived.has(mine)) return mine;

      const turn = revived.revive(record);
      timeline.markSaved(turn);
      return turn;
    });

    const all = [...turns, ...own.values()];
    if (!sameMembers(all, memory) || seq !== undefined) timelines.replace(sessionId, all, seq);
  }

  async function restore(): Promise<"deleted" | void> {
    const state = await timeline.checkIndex(false);
    if (state === "deleted") return state;
    if (state === "newer") early = undefined;
    if (state === "newer" || state === "unknown") return;

    const [history, ...merges] = await Promise.all([
      state === "missing" || replaces ? undefined : timeline.read(),
      ...tables.map((table) => table.restore()),
    ]);
    if (isClosed) return;

    saving.adopt(sessionId, () => merges.forEach((mergeTable) => mergeTable()));
    const replay = early ?? [];
    early = undefined;
    isRead = true;
    if (!history || replaces) return;

    if (replay.length > 0) timelines.rewind(sessionId);
    saving.adopt(sessionId, () => merge(history.turns, history.seq));
    for (const change of replay) change();
  }

  return {
    restore,

    async save(hurry: boolean): Promise<"deleted" | void> {
      const snapshot = () => [timelines.current(sessionId), timelines.seq(sessionId)];
      if (sameMembers(snapshot(), written) && !tables.some((table) => table.isDirty())) return;

      // Nothing is written over records that have not been read.
      if (!isRead) await restore();
      const state = isRead ? await timeline.checkIndex(hurry) : "newer";
      if (state === "deleted") return state;
      if (state === "newer" || isClosed) return;

      const taken = snapshot();
      const turns = timelines.current(sessionId) ?? [];
      const isReplacing = replaces;
      replaces = false;

      await Promise.all([
        timeline.write(turns, timelines.seq(sessionId), isReplacing),
        ...tables.map((table) => table.write(hurry)),
      ]);
      if (turns.every(timeline.isSaved)) written = taken;
    },

    /** The host has loaded its own history, which takes the place of the stored one. */
    noteReplaced(): void {
      replaces = true;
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
      await timeline.remove();
      await Promise.all(tables.map((table) => table.remove()));
      await Promise.all((await records.paths()).map((path) => records.remove(path)));
    },
  };
}
