import type { Fields } from "@stepfold/core/internal";
import type { Context } from "../state/state.ts";
import { withKey, type Sheet } from "../state/table.ts";
import { addressOf, isAtRest, nameOf, pathOf, writerOf, type Address } from "./addresses.ts";
import { mapNoteKinds, rowsOf, type NoteKind } from "./note-kinds.ts";
import { numberOf, type Records } from "./records.ts";
import type { TurnPlaces } from "./turn-places.ts";

/** One entry of a table as it is saved. Of two on one item, that of the higher rank counts. */
type Note = {
  /** Of the turn that it is about. */
  readonly origin: Address;
  readonly key: string;
  /** `null` takes back a note in another writer's record. */
  readonly saved: unknown;
  readonly rank: number;
};

/** A rank is a time, or where the first note counts, the time that is left until this. */
const FAR_FUTURE = 2 ** 45;

type Known = Note & {
  readonly turnId: string | undefined;
  /** The other writer's record that has this note, or had the one before it. */
  readonly source?: Address;
  isOwn: boolean;
};

function checkRecord({ format, turns, savedAt }: Fields, raw: string) {
  if (!Array.isArray(turns)) return undefined;

  const notes = rowsOf(turns).flatMap(([turn, entries]) =>
    rowsOf(entries).map(([key, saved, rank]): Note => {
      const origin = format === 1 ? addressOf("", turn) : turn;
      return { origin, key, saved, rank: numberOf(rank) ?? 0 };
    }),
  );
  return { notes, raw, savedAt: numberOf(savedAt) ?? 0 };
}

function edited<Value>(
  sheet: Sheet<Value> | undefined,
  edits: readonly [string, string, Value | undefined][],
) {
  const copies = new Map<string, Map<string, Value>>();
  for (const [turnId, key, value] of edits) {
    const entries = copies.get(turnId) ?? new Map(sheet?.get(turnId));
    if (value === undefined) entries.delete(key);
    else entries.set(key, value);
    copies.set(turnId, entries);
  }
  return new Map([...new Map([...(sheet ?? []), ...copies])].filter(([, { size }]) => size > 0));
}

type Session = {
  readonly sessionId: string;
  readonly writer: string;
  readonly records: Records;
  readonly places: TurnPlaces;
};

/** One kind of note on a session. A writer's record has its own changes, and those it took over. */
function openSavedTable<Value>(kind: NoteKind<Value>, context: Context, session: Session) {
  const { state, options } = context;
  const { sessionId, records, places } = session;
  const address = addressOf(session.writer, kind.name);
  const inMemory = () => kind.get(state.getState()).get(sessionId);

  const known = new Map<Address, Map<string, Known>>();
  /** Other writers' records, as they were read. */
  const sources = new Map<Address, { readonly raw: string; savedAt: number; isTaken?: boolean }>();
  /** What memory held when it last agreed with `known`. */
  let agreed: Sheet<Value> | undefined;
  /** What a snapshot brought before the records were read. They are this device's, and so outrank it. */
  let seeded: Sheet<Value> | undefined;
  let isWritten = false;
  let hasFailed = false;

  const allKnown = () => [...known.values()].flatMap((notes) => [...notes.values()]);
  const put = (note: Known) =>
    known.set(
      note.origin,
      (known.get(note.origin) ?? new Map<string, Known>()).set(note.key, note),
    );

  function takeChanges(): void {
    const memory = inMemory();
    const originOf = places.originOf();
    const rankAfter = (old: Note | undefined) =>
      kind.firstCounts
        ? (old?.rank ?? FAR_FUTURE - Date.now()) + 1
        : Math.max(Date.now(), (old?.rank ?? 0) + 1);

    for (const old of allKnown()) {
      const has = (sheet?: Sheet<Value>) =>
        old.turnId !== undefined && sheet?.get(old.turnId)?.has(old.key);
      if (!has(agreed) || has(memory)) continue;

      if (old.source === undefined) known.get(old.origin)?.delete(old.key);
      else put({ ...old, saved: null, rank: rankAfter(old), isOwn: true });
      const source = old.source === undefined ? undefined : sources.get(old.source);
      // What the user removed must not stay in storage until its record comes to rest.
      if (source) source.savedAt = 0;
    }

    for (const [turnId, entries] of memory ?? []) {
      if (entries === agreed?.get(turnId)) continue;
      for (const [key, value] of entries) {
        if (value === agreed?.get(turnId)?.get(key)) continue;

        const origin = originOf(turnId);
        const old = known.get(origin)?.get(key);
        const saved = kind.store
          ? kind.store(value, { ...options, redact: context.secrets.maskingOf(sessionId) })
          : value;
        const source = old?.source;
        if (saved === null && source === undefined) known.get(origin)?.delete(key);
        else put({ origin, key, saved, rank: rankAfter(old), turnId, source, isOwn: true });
      }
    }
    agreed = memory;
  }

  function merge(notes: readonly (Note & { source: Address })[]): void {
    const memory = inMemory();
    const idOf = places.idOf();
    const stored: [string, string, Value | undefined][] = [];

    for (const note of notes.toSorted((a, b) => a.rank - b.rank)) {
      const old = known.get(note.origin)?.get(note.key);
      // A note may have been read before its turn was.
      const isNews =
        !old || note.rank > old.rank || (note.rank === old.rank && old.turnId === undefined);
      if (!isNews) continue;

      const turnId = idOf(note.origin);
      put({ ...note, turnId, isOwn: note.rank === old?.rank && old.isOwn });
      if (turnId !== undefined) stored.push([turnId, note.key, kind.check(note.saved)]);
    }
    if (stored.length === 0) return;

    const shown = stored.filter(([turnId, key]) => {
      const own = memory?.get(turnId)?.get(key);
      const isSeeded = own !== undefined && own === seeded?.get(turnId)?.get(key);
      return isSeeded || own === agreed?.get(turnId)?.get(key);
    });
    const sheet = edited(memory, shown);
    agreed = memory === agreed ? sheet : edited(agreed, stored);
    state.setState(kind.set(withKey(kind.get(state.getState()), sessionId, sheet)));
  }

  return {
    isDirty: () => hasFailed || inMemory() !== agreed,
    hasFailed: () => hasFailed,
    listed: () => (isWritten ? [address] : []),

    noteSeeded(): void {
      seeded = inMemory();
    },

    /** Reads other writers' records. What it gives puts them into memory, once the turns are there. */
    async read(addresses: readonly Address[]): Promise<() => void> {
      const wanted = new Set([addressOf("", kind.name), ...addresses]);
      const reads = await Promise.all(
        [...wanted]
          .filter((each) => nameOf(each) === kind.name && writerOf(each) !== session.writer)
          .map(async (source) => ({
            source,
            ...(await records.read(pathOf(source), checkRecord)),
          })),
      );

      return () => {
        for (const { source, value } of reads)
          if (value) sources.set(source, { raw: value.raw, savedAt: value.savedAt });
        merge(
          reads.flatMap(
            ({ source, value }) => value?.notes.map((note) => ({ ...note, source })) ?? [],
          ),
        );
        seeded = undefined;
      };
    },

    /** Starts to write this store's record, if anything has changed. */
    write(): void {
      if (!hasFailed && inMemory() === agreed) return;
      takeChanges();

      for (const source of sources.values()) source.isTaken ||= isAtRest(source.savedAt);
      for (const note of allKnown())
        note.isOwn ||= note.source !== undefined && !!sources.get(note.source)?.isTaken;

      const turns = [...known].flatMap(([origin, notes]) => {
        const own = [...notes.values()].filter(({ isOwn }) => isOwn);
        return own.length > 0
          ? [[origin, own.map(({ key, saved, rank }) => [key, saved, rank])]]
          : [];
      });
      if (turns.length === 0 && !isWritten) return;

      [isWritten, hasFailed] = [true, false];
      void records
        .write(pathOf(address), { savedAt: Date.now(), turns })
        .then((ok) => (hasFailed ||= !ok));
    },

    /** The records that this store's own has taken the place of, and that have not changed since. */
    async takeSuperseded(): Promise<Address[]> {
      const superseded: Address[] = [];
      for (const [source, { raw, isTaken }] of hasFailed ? [] : sources) {
        if (!isTaken) continue;
        sources.delete(source);
        const { value } = await records.read(pathOf(source), checkRecord);
        if (value?.raw === raw) superseded.push(source);
      }
      return superseded;
    },
  };
}

/** Names, choices, decisions and timings, each apart from the others. */
export function openSavedTables(context: Context, session: Session) {
  return mapNoteKinds((kind) => openSavedTable(kind, context, session));
}
