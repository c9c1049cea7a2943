import { isRecord, masked, patched, type Decision, type Timing } from "@stepfold/core/internal";
import { validName } from "../names/valid-name.ts";
import type { StoreOptions } from "../options/options.ts";
import type { ActivityState } from "../state/state.ts";
import type { Table } from "../state/table.ts";
import { numberOf } from "./records.ts";
import { bounded } from "./stored-item.ts";

/** How one table is saved. Each entry of it is a note on one item of a turn. */
export type NoteKind<Value> = {
  readonly name: string;
  readonly get: (state: ActivityState) => Table<Value>;
  readonly set: (table: Table<Value>) => Partial<ActivityState>;
  readonly check: (stored: unknown) => Value | undefined;
  /** Of two tabs' notes on one item, the first counts, unless the second knew of it. Default: the last. */
  readonly firstCounts?: boolean;
  /** Where two sources have a note on one item. Default: this store's own. */
  readonly join?: (own: Value, other: Value) => Value;
  readonly store?: (value: Value, options: StoreOptions) => unknown;
};

const textOf = (value: unknown) => (typeof value === "string" ? value : undefined);

const CHOICES: NoteKind<boolean> = {
  name: "choices",
  get: (state) => state.choices,
  set: (choices) => ({ choices }),
  check: (stored) => (typeof stored === "boolean" ? stored : undefined),
};

const NAMES: NoteKind<string> = {
  name: "names",
  get: (state) => state.names,
  set: (names) => ({ names }),
  check: validName,
};

const TIMINGS: NoteKind<Timing> = {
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
  join: (own, other) => (own.endedAt === undefined && other.endedAt !== undefined ? other : own),
};

const DECISIONS: NoteKind<Decision> = {
  name: "decisions",
  get: (state) => state.decisions,
  set: (decisions) => ({ decisions }),
  // The agent acted on the answer that came first, whatever a stale card in another tab was told.
  firstCounts: true,
  join: (own, other) => (own.state === "refused" ? other : own),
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

    const { optionId, reason, input } = stored;
    return {
      state: stored["isUnconfirmed"] === true ? "unconfirmed" : "restored",
      choice: { decision, scope, optionId: textOf(optionId), reason: textOf(reason), input },
      subject,
      callItemId: textOf(stored["callItemId"]),
      at: numberOf(stored["at"]),
      leftAt: numberOf(stored["leftAt"]),
      isStopped: stored["isStopped"] === true,
      isRecorded: stored["isRecorded"] === true,
    };
  },
  store({ state, choice, carriesAllow, error: _error, cause: _cause, ...rest }, options) {
    const isSent = state === "sent" || state === "restored";
    // An answer that never left the page, or that can safely be repeated, is given again after a restart.
    if (!isSent && state !== "unconfirmed" && !carriesAllow) return null;

    return {
      ...choice,
      ...rest,
      isUnconfirmed: !isSent || undefined,
      reason: choice.reason && masked(choice.reason, options.redact),
      input: choice.input === undefined ? undefined : bounded(choice.input, options).value,
    };
  },
};

/** Every table that is saved. One that is added here goes to storage and into snapshots. */
export function mapNoteKinds<Result>(visit: <Value>(kind: NoteKind<Value>) => Result): Result[] {
  return [visit(NAMES), visit(CHOICES), visit(DECISIONS), visit(TIMINGS)];
}

/** The `[key, value, ...]` rows of a saved list. Anything else in it is skipped. */
export function rowsOf(value: unknown): [string, ...unknown[]][] {
  const rows: unknown[] = Array.isArray(value) ? value : [];
  return rows.filter(
    (row): row is [string, ...unknown[]] => Array.isArray(row) && typeof row[0] === "string",
  );
}
