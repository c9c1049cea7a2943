import type { Turn } from "@stepfold/core";
import { sameMembers, type Fields } from "@stepfold/core/internal";
import type { Context } from "../state/state.ts";
import { numberOf, type Read, type Records } from "./records.ts";
import { openTurnRecords } from "./turn-records.ts";

/** A session's first record. It lists the turns, for a storage that cannot list its keys. */
type Index = { readonly turns: readonly string[]; readonly seq?: number };

const INDEX = ["session"];

function checkIndex({ turns, seq }: Fields): Index | undefined {
  const isSound = Array.isArray(turns) && turns.every((id) => typeof id === "string");
  return isSound ? { turns, seq: numberOf(seq) } : undefined;
}

/** A session's turns in storage, and what this store knows to be there. */
export function openSavedTimeline(context: Context, records: Records, sessionId: string) {
  const turnRecords = openTurnRecords(context, records, sessionId);
  const saved = new Map<string, Turn>();
  let index: Index | undefined;
  let savedSeq: number | undefined;
  /** The index has been read back, so its absence means that someone removed it. */
  let wasFound = false;

  async function listedIds(): Promise<string[]> {
    const paths = await records.paths();
    return paths.flatMap(([kind, id, page]) =>
      kind === "turn" && id !== undefined && page === undefined ? id : [],
    );
  }

  return {
    /** Reads the index again, since another tab may have changed it, or deleted the session. */
    async checkIndex(hurry: boolean): Promise<Read<Index>["state"] | "deleted"> {
      const { state, value } = await records.read(INDEX, checkIndex, hurry);
      if (state === "missing" && wasFound) return "deleted";
      wasFound ||= state === "found";
      if (state === "corrupt") index = undefined;
      index = value ?? index;
      return state;
    },

    async read(): Promise<{ turns: Turn[]; seq: number | undefined }> {
      // Two tabs that write the index at the same moment may each leave out the other's turn.
      const ids = [...new Set([...(index?.turns ?? []), ...(await listedIds())])];
      const found = (await Promise.all(ids.map((id) => turnRecords.read(id)))).filter(
        (each) => each !== undefined,
      );
      if (!index) found.sort((a, b) => a.order - b.order);

      savedSeq = index?.seq;
      for (const { seq } of found) if (seq !== undefined) savedSeq = Math.max(seq, savedSeq ?? seq);
      return { turns: found.map(({ turn }) => turn), seq: savedSeq };
    },

    /** Notes that storage already has this turn, so that it is written only when it changes. */
    markSaved(turn: Turn): void {
      saved.set(turn.id, turn);
    },

    isSaved: (turn: Turn) => saved.get(turn.id) === turn,
    wasRemoved: (turnId: string) => saved.has(turnId),

    /** With `replaces`, stored turns that are not among `turns` go. Otherwise they are another tab's. */
    async write(turns: readonly Turn[], seq: number | undefined, replaces: boolean): Promise<void> {
      const present = new Set(turns.map(({ id }) => id));
      const listed = index?.turns ?? [];
      const gone = new Set(
        (replaces ? listed : [...saved.keys()]).filter((id) => !present.has(id)),
      );
      const ids = [
        ...(replaces ? present : new Set([...listed.filter((id) => !gone.has(id)), ...present])),
      ];

      const changed = turns.flatMap((turn, order) =>
        saved.get(turn.id) === turn ? [] : { turn, order, seq },
      );
      // A turn's record carries the sequence number, which spares the index a write for each delta.
      const needsSeq = changed.length === 0 && seq !== savedSeq;

      const writes: Promise<unknown>[] = [];
      if (!index || needsSeq || !sameMembers(ids, listed)) {
        const next = { turns: ids, seq: changed.length === 0 ? seq : savedSeq };
        writes.push(records.write(INDEX, next).then((ok) => ok && (index = next)));
      }
      for (const each of changed) {
        const { turn } = each;
        writes.push(
          turnRecords.write(each, saved.get(turn.id)).then((ok) => ok && saved.set(turn.id, turn)),
        );
      }
      if ((await Promise.all(writes)).every(Boolean)) savedSeq = seq;

      if (!wasFound && index) {
        const { state } = await records.read(INDEX, checkIndex);
        wasFound = state === "found";
        if (state === "missing")
          context.report({
            code: "storage-failed",
            message: "The storage did not keep what was written to it.",
            sessionId,
          });
      }

      for (const id of gone) saved.delete(id);
      await Promise.all([...gone].map((id) => turnRecords.remove(id)));
    },

    async remove(): Promise<void> {
      const { value } = await records.read(INDEX, checkIndex);
      // The index goes first: other tabs take its absence as the sign to stop writing.
      await records.remove(INDEX);

      const ids = new Set([...(value?.turns ?? []), ...(index?.turns ?? []), ...saved.keys()]);
      await Promise.all([...ids].map((id) => turnRecords.remove(id)));
    },
  };
}
