import { isEqual, type Fields } from "@stepfold/core/internal";
import { addressOf, type Address } from "./addresses.ts";
import { numberOf, recordText, type Records } from "./records.ts";

/**
 * The one record that all writers share. It gives the order of the turns, with a mark for each gap,
 * and lists the records for a storage that cannot list its keys.
 */
export type Index = {
  readonly turns: readonly Address[];
  readonly notes: readonly Address[];
  readonly seq: number | undefined;
  /** Of the session's long random secrets, by which they are still known after a reload. */
  readonly fingerprints?: unknown;
};

const PATH = ["session"];

/** Spaces that the record holds in reserve, so that a full storage still has room to mark a gap. */
const SPARE = 256;

const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((member) => typeof member === "string");

function check({ format, turns, notes = [], seq, fingerprints }: Fields, raw: string) {
  if (!isTextList(turns) || !isTextList(notes)) return undefined;
  const addresses = format === 1 ? turns.map((id) => addressOf("", id)) : turns;
  return { index: { turns: addresses, notes, seq: numberOf(seq), fingerprints }, size: raw.length };
}

export type SessionIndex = ReturnType<typeof openSessionIndex>;

export function openSessionIndex(records: Records) {
  let known: { readonly index: Index; readonly size: number } | undefined;
  /** It has been read back, so its absence means that someone removed it. */
  let wasFound = false;

  async function put(index: Index, spare: number): Promise<boolean> {
    const fields = { ...index, spare: " ".repeat(spare) };
    if (!(await records.write(PATH, fields))) return false;
    known = { index, size: recordText(fields).length };
    return true;
  }

  return {
    /** As it was last read or written. */
    get: (): Index => known?.index ?? { turns: [], notes: [], seq: undefined },
    exists: () => known !== undefined,
    wasFound: () => wasFound,
    holds: (index: Index) => isEqual(index, known?.index),

    /** Reads it again, since another tab may have changed it, or deleted the session. */
    async refresh() {
      const { state, value } = await records.read(PATH, check);
      if (state === "missing" && wasFound) return "deleted";
      wasFound ||= state === "found";
      if (state !== "unknown") known = value;
      return state;
    },

    write: (index: Index) => put(index, SPARE),

    /** Writes it in no more room than it has now, if that leaves `reserve` spaces. */
    async squeeze(index: Index, reserve: number): Promise<boolean> {
      const spare = (known?.size ?? 0) - recordText({ ...index, spare: "" }).length;
      return spare >= reserve && put(index, spare);
    },

    remove: () => records.remove(PATH),
  };
}
