import { reduceEvents, type ActivityEvent, type Turn } from "@stepfold/core";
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

/** A turn whose stream goes on. Its requests stay unanswerable until the host renews them. */
function resumed(turn: Turn): Turn {
  const lapses = turn.items.flatMap((item): ActivityEvent[] =>
    item.type === "approval" && item.status === "pending"
      ? [{ type: "approval-end", id: item.id, requestId: item.requestId, status: "expired" }]
      : [],
  );
  return reduceEvents([turn], lapses)[0] ?? turn;
}

type Dispatch = { readonly events: readonly ActivityEvent[]; readonly seq: number | undefined };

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
  /** What was dispatched before the stored turns had been read. It is played again on top of them. */
  let early: Dispatch[] | undefined = [];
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
      if (mine && !restored.has(mine)) return mine;

      const turn = interrupted(record);
      restored.set(turn, record);
      timeline.markSaved(turn);
      return turn;
    });

    const all = [...turns, ...own.values()];
    if (!sameMembers(all, memory) || seq !== undefined) timelines.replace(sessionId, all, seq);
  }

  function dispatch({ events, seq }: Dispatch): void {
    if (timelines.isReplay(sessionId, seq)) return;
    early?.push({ events, seq });

    // The stream that a restored turn came from goes on, so the turn was not interrupted after all.
    const last =
      seq === undefined ? undefined : context.state.getState().timelines.get(sessionId)?.at(-1);
    const record = last && restored.get(last);
    const turns = record && isLive(record.status) ? timelines.current(sessionId) : undefined;
    if (record && turns && turns.at(-1) === last)
      timelines.replace(sessionId, turns.with(-1, resumed(record)));

    timelines.dispatch(sessionId, events, seq);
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

    for (const mergeTable of merges) mergeTable();
    const replay = early ?? [];
    early = undefined;
    isRead = true;
    if (!history || replaces) return;

    if (replay.length > 0) timelines.rewind(sessionId);
    merge(history.turns, history.seq);
    replay.forEach(dispatch);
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

    dispatch,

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
