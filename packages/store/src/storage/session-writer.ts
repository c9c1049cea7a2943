import { addressOf, newWriter, pathOf, type Address } from "./addresses.ts";
import { gapMark, isGapMark } from "./gaps.ts";
import type { Records } from "./records.ts";
import { openSavedTables } from "./saved-table.ts";
import { openSavedTimeline } from "./saved-timeline.ts";
import type { Saving } from "./saving.ts";
import type { Index, SessionIndex } from "./session-index.ts";
import { copiesAt } from "./turn-records.ts";

/** How often the index is written in one save, while another tab keeps writing over it. */
const INDEX_TRIES = 4;

/** The room in the index that is kept for the mark of a gap. */
const MARK_SIZE = 48;

export type SessionWriter = ReturnType<typeof openSessionWriter>;

/** Writes a session's turns and notes under a name of its own, and enters them in the index. */
export function openSessionWriter(
  saving: Saving,
  records: Records,
  index: SessionIndex,
  sessionId: string,
) {
  const name = newWriter();
  const timeline = openSavedTimeline(saving, records, sessionId, name);
  const { places } = timeline;
  const tables = openSavedTables(saving.context, { sessionId, writer: name, records, places });

  function nextIndex(
    gone: ReadonlySet<Address>,
    goneNotes: ReadonlySet<Address>,
    isBlind = false,
  ): Index {
    const { turns, notes, seq, fingerprints } = index.get();
    const own = tables.flatMap((table) => table.listed());
    return {
      turns: timeline.listedIn(turns, isBlind).filter((entry) => !gone.has(entry)),
      notes: [...new Set([...notes, ...own])].filter((entry) => !goneNotes.has(entry)),
      seq: timeline.hasFailed() ? seq : (timeline.unsavedSeq() ?? seq),
      fingerprints: saving.context.secrets.fingerprints(sessionId, fingerprints),
    };
  }

  /** In a storage that is too full for the whole index, its reserve takes the marks of the gaps. */
  async function writeIndex(next: Index): Promise<boolean> {
    if ((await index.write(next)) || (await index.squeeze(next, MARK_SIZE))) return true;

    const old = index.get();
    const turns = old.turns.filter((entry) => !entry.startsWith(`${name}!`));
    const marks = next.turns.filter((entry) => isGapMark(entry) && !turns.includes(entry));
    // Without a list of keys, a turn that the index does not have cannot be found.
    if (!records.canList && marks.length === 0 && next.turns.length > turns.length)
      marks.push(gapMark(name, turns.length));

    for (const kept of marks.length > 0 ? [marks, marks.slice(-1)] : [])
      if (await index.squeeze({ ...old, turns: [...turns, ...kept] }, 0)) break;
    return false;
  }

  /** Changes the index as it now is, and reads it back, since another tab may be writing it too. */
  async function updateIndex(
    change: () => Index,
  ): Promise<"kept" | "written" | "failed" | "deleted"> {
    if (index.holds(change())) return "kept";

    for (let tries = 0; ; tries++) {
      const state = await index.refresh();
      if (state === "deleted") return state;
      if (state === "newer" || state === "unknown") return "failed";
      if (index.holds(change())) return "written";

      if (state === "missing" && tries > 0) {
        const message = "The storage did not keep what was written to it.";
        saving.context.report({ code: "storage-failed", message, sessionId });
        return "failed";
      }
      if (tries === INDEX_TRIES || !(await writeIndex(change()))) return "failed";
    }
  }

  return {
    name,
    timeline,
    tables,

    /**
     * Writes all that has changed. With `replaces`, stored turns that memory does not have go.
     * Otherwise they are another tab's.
     */
    async save(replaces: boolean, isClosed: () => boolean) {
      await timeline.review(index.get());
      if (!replaces) await timeline.spareChanged();
      await timeline.reviewMasks();
      const stored = replaces ? [...index.get().turns, ...copiesAt(await records.paths())] : [];
      const gone = new Set(timeline.takeRemoved(stored));

      // What goes makes room for the rest, and a new index takes its room before the turns do.
      const cleared = await updateIndex(() => {
        const old = index.get();
        return { ...old, turns: old.turns.filter((entry) => !gone.has(entry)) };
      });
      if (cleared === "deleted") return cleared;
      await timeline.remove([...gone]);

      while (!isClosed()) {
        const pause = timeline.write();
        if (!pause) break;
        await pause;
      }
      if (!isClosed()) for (const table of tables) table.write();
      await records.settle();
      if (isClosed()) return "kept";

      const superseded = await timeline.takeSuperseded();
      const notes = new Set(
        (await Promise.all(tables.map((each) => each.takeSuperseded()))).flat(),
      );
      // A turn that was removed may have been made again under its id.
      for (const [id, { hasOwnCopy }] of places.all)
        if (hasOwnCopy) gone.delete(addressOf(name, id));

      const result = await updateIndex(() => nextIndex(new Set([...gone, ...superseded]), notes));
      if (result === "deleted" || result === "failed") return result;

      if (!timeline.hasFailed()) timeline.noteListed();
      await timeline.remove(superseded);
      await Promise.all([...notes].map((address) => records.remove(pathOf(address))));
      return timeline.hasFailed() || tables.some((table) => table.hasFailed()) ? "failed" : result;
    },

    /** Starts every write at once, and reads nothing. The pacer must be in a hurry. */
    rescue(isRead: boolean): void {
      void timeline.write(!isRead);
      for (const table of tables) table.write();
      if (!isRead) return;

      // A new version may just have been written where the old one was.
      const present = new Set(
        saving.timelines.current(sessionId)?.map(({ id }) => addressOf(name, id)),
      );
      const gone = timeline.takeRemoved().filter((entry) => !present.has(entry));
      void timeline.remove(gone);
      // Where the keys can be listed, new records are found without the index, which may be stale.
      const next = nextIndex(new Set(gone), new Set(), true);
      if ((!records.canList || gone.length > 0) && !index.holds(next)) void index.write(next);
    },

    /** Removes this writer's own records. */
    async discard(): Promise<void> {
      await records.settle();
      await timeline.remove([...places.all.keys()].map((id) => addressOf(name, id)));
      const own = tables.flatMap((table) => table.listed());
      await Promise.all(own.map((address) => records.remove(pathOf(address))));
    },
  };
}
