import type { Fields } from "@stepfold/core/internal";
import type { Context } from "../state/state.ts";
import { withKey, type Entries, type Sheet } from "../state/table.ts";
import { mapNoteKinds, rowsOf, type NoteKind } from "./note-kinds.ts";
import type { Records } from "./records.ts";

/** One kind of note on a session, kept as one record of `[turn, [[item, value]]]` pairs. */
function openSavedTable<Value>(
  codec: NoteKind<Value>,
  { state, options }: Context,
  records: Records,
  sessionId: string,
) {
  const path = [codec.name];
  const inMemory = () => codec.get(state.getState()).get(sessionId);

  /** What the record held when it was last seen, and what memory held when the two last agreed. */
  let stored: Sheet<Value> = new Map();
  let agreed: Sheet<Value> | undefined;
  let isKnown = false;

  function checkSheet({ turns }: Fields): Sheet<Value> | undefined {
    if (!Array.isArray(turns)) return undefined;

    const checkEntries = (entries: unknown): Entries<Value> =>
      new Map(
        rowsOf(entries).flatMap(([id, each]): [string, Value][] => {
          const value = codec.check(each);
          return value === undefined ? [] : [[id, value]];
        }),
      );
    return new Map(rowsOf(turns).map(([turnId, entries]) => [turnId, checkEntries(entries)]));
  }

  /** The stored notes, with this store's own changes on top. Another tab's are kept. */
  function merged(memory: Sheet<Value> | undefined): Sheet<Value> {
    const sheet = new Map(stored);

    for (const turnId of new Set([...(agreed?.keys() ?? []), ...(memory?.keys() ?? [])])) {
      const before = agreed?.get(turnId);
      const after = memory?.get(turnId);
      if (before === after && sheet.has(turnId)) continue;

      const entries = new Map([...(sheet.get(turnId) ?? []), ...(after ?? [])]);
      for (const id of before?.keys() ?? []) if (!after?.has(id)) entries.delete(id);

      if (after && entries.size > 0) sheet.set(turnId, entries);
      else sheet.delete(turnId);
    }
    return sheet;
  }

  return {
    isDirty: () => inMemory() !== agreed,

    async restore(): Promise<() => void> {
      const { value, state: found } = await records.read(path, checkSheet);
      isKnown ||= found !== "unknown";

      return () => {
        if (!value) return;
        const wasDirty = inMemory() !== agreed;
        stored = value;

        const sheet = merged(inMemory());
        agreed = wasDirty ? value : sheet;
        state.setState(codec.set(withKey(codec.get(state.getState()), sessionId, sheet)));
      };
    },

    async write(hurry: boolean): Promise<void> {
      const memory = inMemory();
      if (memory === agreed) return;

      const read = await records.read(path, checkSheet, hurry);
      isKnown ||= read.state !== "unknown";
      // What has never been read must not be written over.
      if (!isKnown) return;

      stored = read.value ?? stored;
      const sheet = merged(memory);
      const turns = [...sheet].map(([turnId, entries]) => [
        turnId,
        [...entries].map(([id, value]) => [id, codec.store ? codec.store(value, options) : value]),
      ]);

      if (!(await records.write(path, { turns }))) return;
      stored = sheet;
      agreed = memory;
    },

    remove: () => records.remove(path),
  };
}

/** Names, choices, decisions and timings, each apart from the others. */
export function openSavedTables(context: Context, records: Records, sessionId: string) {
  return mapNoteKinds((kind) => openSavedTable(kind, context, records, sessionId));
}
