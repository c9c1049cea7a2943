import {
  isRecord,
  masked,
  patched,
  type Decision,
  type Timing,
  type Fields,
} from "@stepfold/core/internal";
import { validName } from "../names/valid-name.ts";
import type { StoreOptions } from "../options.ts";
import type { ActivityState, Context } from "../state/state.ts";
import { withKey, type Entries, type Sheet, type Table } from "../state/table.ts";
import { numberOf, type Records } from "./records.ts";
import { bounded } from "./stored-item.ts";

type Codec<Value> = {
  readonly name: string;
  readonly get: (state: ActivityState) => Table<Value>;
  readonly set: (table: Table<Value>) => Partial<ActivityState>;
  readonly check: (stored: unknown) => Value | undefined;
  readonly store?: (value: Value, options: StoreOptions) => unknown;
};

const textOf = (value: unknown) => (typeof value === "string" ? value : undefined);

const CHOICES: Codec<boolean> = {
  name: "choices",
  get: (state) => state.choices,
  set: (choices) => ({ choices }),
  check: (stored) => (typeof stored === "boolean" ? stored : undefined),
};

const NAMES: Codec<string> = {
  name: "names",
  get: (state) => state.names,
  set: (names) => ({ names }),
  check: validName,
};

const TIMINGS: Codec<Timing> = {
  name: "timings",
  get: (state) => state.timings,
  set: (timings) => ({ timings }),
  check: (stored) =>
    isRecord(stored)
      ? patched<Timing>(
          {},
          { startedAt: numberOf(stored["startedAt"]), endedAt: numberOf(stored["endedAt"]) },
        )
      : undefined,
};

const DECISIONS: Codec<Decision> = {
  name: "decisions",
  get: (state) => state.decisions,
  set: (decisions) => ({ decisions }),
  check(stored) {
    if (!isRecord(stored)) return undefined;
    const decision = (["allow", "deny", "cancel", "respond"] as const).find(
      (each) => each === stored["decision"],
    );
    const scope = (["once", "turn", "session", "always"] as const).find(
      (each) => each === stored["scope"],
    );
    const subject = textOf(stored["subject"]);
    if (!decision || subject === undefined) return undefined;

    const { optionId, reason, input, at } = stored;
    return {
      decision,
      subject,
      scope,
      optionId: textOf(optionId),
      reason: textOf(reason),
      callItemId: textOf(stored["callItemId"]),
      input,
      at: numberOf(at),
    };
  },
  // An answer that never left the page has to be given again after a restart.
  store: ({ isHeld, ...decision }, options) =>
    isHeld
      ? null
      : {
          ...decision,
          reason: decision.reason && masked(decision.reason, options.redact),
          input: decision.input === undefined ? undefined : bounded(decision.input, options).value,
        },
};

function pairsOf(value: unknown): [string, unknown][] {
  const pairs = Array.isArray(value) ? value : [];
  return pairs.flatMap((pair): [string, unknown][] =>
    Array.isArray(pair) && typeof pair[0] === "string" ? [[pair[0], pair[1]]] : [],
  );
}

/** One kind of note on a session, kept as one record of `[turn, [[item, value]]]` pairs. */
function openSavedTable<Value>(
  codec: Codec<Value>,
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
        pairsOf(entries).flatMap(([id, each]): [string, Value][] => {
          const value = codec.check(each);
          return value === undefined ? [] : [[id, value]];
        }),
      );
    return new Map(pairsOf(turns).map(([turnId, entries]) => [turnId, checkEntries(entries)]));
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
  return [
    openSavedTable(NAMES, context, records, sessionId),
    openSavedTable(CHOICES, context, records, sessionId),
    openSavedTable(DECISIONS, context, records, sessionId),
    openSavedTable(TIMINGS, context, records, sessionId),
  ];
}
