import { reduceEvents, type Turn } from "@stepfold/core";
import { isLive, sameMembers } from "@stepfold/core/internal";
import type { ActivityStorage } from "../options.ts";
import type { Timelines } from "../sessions/timelines.ts";
import type { Context } from "../state/state.ts";
import { openRecords } from "./records.ts";
import { openSavedTables } from "./saved-table.ts";
import { openSavedTimeline } from "./saved-timeline.ts";

export type SavedSession = ReturnType<typeof openSavedSession>;

/** The run that was saved is gone, so nothing in it may spin or be answered. */
function interrupted(turn: Turn): Turn {
  if (!isLive(turn.status)) return turn;
  return reduceEvents([turn], [{ type: "turn-end", reason: "interrupted" }])[0] ?? turn;
}

/** A turn that was taken up again before its stored part had been read keeps that part. */
function joined(stored: Turn, live: Turn): Turn {
  const ids = new Set(live.items.map(({ id }) => id));
  const earlier = stored.items.filter(
    (item) => !ids.has(item.id) && !(item.type === "notice" && item.reason),
  );
  return earlier.length === 0 ? live : { ...live, items: [...earlier, ...live.items] };
}

/** Keeps one session and its records in step. Its operations must not overlap. */
export function openSavedSession(
  context: Context,
  storage: ActivityStorage,
  timelines: Timelines,
  sessionId: string,
) {
  const records = openRecords(context, storage, sessionId);
  const timeline = openSavedTimeline(context, records, sessionId);
  const tables = openSavedTables(context, records, sessionId);

  const restored = new WeakMap<Turn, Turn>();
  let isRead = false;
  let isClosed = false;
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
      if (mine && !restored.has(mine)) return isRead ? mine : joined(interrupted(record), mine);

      const turn = interrupted(record);
      restored.set(turn, record);
      timeline.markSaved(turn);
      return turn;
    });

    const all = [...turns, ...own.values()];
    if (!sameMembers(all, memory) || seq !== undefined) timelines.replace(sessionId, all, seq);
  }

  async function restore(): Promise<"deleted" | void> {
    const state = await timeline.checkIndex(false);
    if (state === "deleted") return state;
    if (state === "newer" || state === "unknown") return;

    const [history, ...merges] = await Promise.all([
      state === "missing" || replaces ? undefined : timeline.read(),
      ...tables.map((table) => table.restore()),
    ]);
    if (isClosed) return;

    for (const mergeTable of merges) mergeTable();
    if (history && !replaces) merge(history.turns, history.seq);
    isRead = true;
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

    /**
     * The stream that a restored turn came from goes on, so the turn was not interrupted after all.
     * One with a pending approval stays as it is until the host renews the request.
     */
    resume(): void {
      const turns = isRead ? context.state.getState().timelines.get(sessionId) : undefined;
      const last = turns?.at(-1);
      const record = last && restored.get(last);
      if (!record || record.status !== "running" || timelines.current(sessionId)?.at(-1) !== last)
        return;
      if (record.items.some((item) => item.type === "approval" && item.status === "pending"))
        return;

      timelines.replace(sessionId, (timelines.current(sessionId) ?? []).with(-1, record));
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
