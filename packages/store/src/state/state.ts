import type { Diagnostic, Turn } from "@stepfold/core";
import { isRecord, type Decision, type Timing } from "@stepfold/core/internal";
import { createStore, type StoreApi } from "zustand/vanilla";
import type { StoreOptions } from "../options/options.ts";
import { createSessionSecrets, type SessionSecrets } from "../secrets/session-secrets.ts";
import {
  entriesOf,
  withEntries,
  withKey,
  type Sheet,
  type Table,
  type TurnAddress,
} from "./table.ts";

/** What the user has written on a card and not yet sent. */
export type AnswerDraft = {
  /** The `subjectOf` the request that it was written for. */
  readonly subject: string | undefined;
  readonly reason?: string;
  readonly edited?: string;
  /** By the id of the question. */
  readonly replies?: ReadonlyMap<
    string,
    { readonly picked: readonly string[]; readonly typed: string }
  >;
};

/** What became of the result that the page gave a call. */
export type SentResult =
  | { readonly state: "sending" | "answered" }
  | { readonly state: "refused"; readonly cause: unknown };

/** What components read. */
export type ActivityState = {
  /** The turns that were dispatched, loaded or restored, as of the last frame. */
  readonly timelines: ReadonlyMap<string, readonly Turn[]>;
  /** What the user opened or closed. The defaults are derived, and never stored. */
  readonly choices: Table<boolean>;
  readonly names: Table<string>;
  /** By session, the turns that were seen live since the user's last message. It is never saved. */
  readonly watched: ReadonlyMap<string, ReadonlySet<string>>;
  /** Every answer to a request, from the press on. It is laid over the turn, whoever owns that. */
  readonly decisions: Table<Decision>;
  /** They are never saved. */
  readonly drafts: Table<AnswerDraft>;
  /** They are never saved: after a reload, the agent's own messages say what has a result. */
  readonly results: Table<SentResult>;
  /** Laid over turns that the host owns. A dispatched turn holds its own. */
  readonly timings: Table<Timing>;
  /** The sessions whose last save failed, with the cause for each place that they are saved to. */
  readonly unsaved: Sheet<"full" | "failed">;
};

/** What every slice is given. */
export type Context = {
  readonly state: StoreApi<ActivityState>;
  readonly options: StoreOptions;
  readonly secrets: SessionSecrets;
  readonly report: (diagnostic: Diagnostic) => void;
  /** The faults in a host's turns that have been reported already. */
  readonly toldFaults: Set<string>;
};

export function createContext(options: StoreOptions): Context {
  const state = createStore<ActivityState>(() => ({
    timelines: new Map(),
    choices: new Map(),
    names: new Map(),
    drafts: new Map(),
    watched: new Map(),
    decisions: new Map(),
    results: new Map(),
    timings: new Map(),
    unsaved: new Map(),
  }));

  function report(diagnostic: Diagnostic): void {
    try {
      options.onDiagnostic?.(diagnostic);
    } catch (error) {
      // The batch that was being reduced must not be lost with it.
      console.error(error);
    }
  }

  const secrets = createSessionSecrets({
    redact: options.redact,
    ownTurns: (sessionId) => state.getState().timelines.get(sessionId),
    onLearned: () => state.setState({}),
  });

  return { state, options, secrets, report, toldFaults: new Set() };
}

function mapTables(
  state: ActivityState,
  change: <Value>(table: Table<Value>) => Table<Value>,
): ActivityState {
  return {
    ...state,
    choices: change(state.choices),
    names: change(state.names),
    drafts: change(state.drafts),
    decisions: change(state.decisions),
    results: change(state.results),
    timings: change(state.timings),
  };
}

export function withoutTurn(state: ActivityState, at: TurnAddress): ActivityState {
  return mapTables(state, (table) => withEntries(table, at, undefined));
}

/** What is kept beside a turn follows it to another id. */
export function withTurnRenamed(
  state: ActivityState,
  at: TurnAddress,
  turnId: string,
): ActivityState {
  const copied = mapTables(state, (table) =>
    withEntries(table, { ...at, turnId }, entriesOf(table, at)),
  );
  return withoutTurn(copied, at);
}

export function withoutSession(state: ActivityState, sessionId: string): ActivityState {
  return {
    ...mapTables(state, (table) => withKey(table, sessionId, undefined)),
    timelines: withKey(state.timelines, sessionId, undefined),
    watched: withKey(state.watched, sessionId, undefined),
    unsaved: withKey(state.unsaved, sessionId, undefined),
  };
}

export function messageOf(error: unknown): string {
  if (typeof error === "string") return error;
  return isRecord(error) && typeof error["message"] === "string" ? error["message"] : "";
}
