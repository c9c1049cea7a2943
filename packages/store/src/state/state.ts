import type { ApprovalChoice, Diagnostic, Turn } from "@stepfold/core";
import { isRecord, type Decision, type Timing } from "@stepfold/core/internal";
import { createStore, type StoreApi } from "zustand/vanilla";
import type { StoreOptions } from "../options.ts";
import { withEntries, withKey, type Sheet, type Table, type TurnAddress } from "./table.ts";

/** An answer on its way to the host, or one that did not get there. */
export type Send = {
  readonly subject: string;
  readonly choice: ApprovalChoice;
  /** Set once the handler has rejected. */
  readonly error?: string;
  readonly cause?: unknown;
};

/** What components read. */
export type ActivityState = {
  /** The turns that were dispatched, loaded or restored, as of the last frame. */
  readonly timelines: ReadonlyMap<string, readonly Turn[]>;
  /** What the user opened or closed. The defaults are derived, and never stored. */
  readonly choices: Table<boolean>;
  readonly names: Table<string>;
  readonly sends: Table<Send>;
  /** These two are laid over turns that the host owns. A dispatched turn holds its own. */
  readonly decisions: Table<Decision>;
  readonly timings: Table<Timing>;
  /** The sessions whose last save failed, with the cause for each place that they are saved to. */
  readonly unsaved: Sheet<"full" | "failed">;
};

/** What every slice is given. */
export type Context = {
  readonly state: StoreApi<ActivityState>;
  readonly options: StoreOptions;
  readonly report: (diagnostic: Diagnostic) => void;
};

export function createContext(options: StoreOptions): Context {
  const state = createStore<ActivityState>(() => ({
    timelines: new Map(),
    choices: new Map(),
    names: new Map(),
    sends: new Map(),
    decisions: new Map(),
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

  return { state, options, report };
}

function mapTables(
  state: ActivityState,
  change: <Value>(table: Table<Value>) => Table<Value>,
): ActivityState {
  return {
    ...state,
    choices: change(state.choices),
    names: change(state.names),
    sends: change(state.sends),
    decisions: change(state.decisions),
    timings: change(state.timings),
  };
}

export function withoutTurn(state: ActivityState, at: TurnAddress): ActivityState {
  return mapTables(state, (table) => withEntries(table, at, undefined));
}

export function withoutSession(state: ActivityState, sessionId: string): ActivityState {
  return {
    ...mapTables(state, (table) => withKey(table, sessionId, undefined)),
    timelines: withKey(state.timelines, sessionId, undefined),
    unsaved: withKey(state.unsaved, sessionId, undefined),
  };
}

export function messageOf(error: unknown): string {
  if (typeof error === "string") return error;
  return isRecord(error) && typeof error["message"] === "string" ? error["message"] : "";
}
