import type { ActivityEvent, Turn } from "@stepfold/core";
import type { SessionSnapshot } from "./options/options.ts";

/** Holds sessions, and beside them what the user opened, generated names and approvals in flight. */
export type ActivityStore = {
  /**
   * Adds live activity, stamping `at` where it is missing. With `seq`, a dispatch that is not above
   * the session's highest is dropped, so a reconnect can replay.
   */
  dispatch(
    sessionId: string,
    events: ActivityEvent | readonly ActivityEvent[],
    options?: { readonly seq?: number },
  ): void;
  /** Shows the store turns that the host owns. Components do so for those on screen. */
  observe(sessionId: string, turns: readonly Turn[]): void;
  /**
   * Sets a session's history, which is never sent for naming. A last turn with an open call shows as
   * interrupted, unless `isLive` says that its run goes on.
   */
  load(sessionId: string, turns: readonly Turn[], options?: { readonly isLive?: boolean }): void;
  /** Puts older history before a session's turns. Those that it has already are skipped. */
  prepend(sessionId: string, turns: readonly Turn[]): void;
  /**
   * Makes the next turn that is dispatched a new version of this one, which is kept with all that
   * followed it. `AgentChat` calls it for Retry and Edit. If the run has no user's message, `request`
   * gives it one. Returns a function to call if no run begins after all.
   */
  startVersion(
    sessionId: string,
    turnId: string,
    request?: { readonly messageId: string; readonly text: string },
  ): () => void;
  /** Shows another version of a turn. It returns false during a run, or if there is no such version. */
  showVersion(sessionId: string, turnId: string, index: number): boolean;
  /** The turns of the versions on screen, with decisions and timings: current, even before React has been told. */
  turns(sessionId: string): readonly Turn[];
  /** All that is saved of a session, as one JSON value for a server. Steps are masked and cut. */
  snapshot(sessionId: string): SessionSnapshot;
  /**
   * Adds a snapshot, or its JSON, to a session at once, on a server too. What the session has stays.
   * `null` and `undefined` add nothing. If the value cannot be read, it returns false, and
   * `onSessionChange` is not called for the session until a later `seed` succeeds.
   */
  seed(sessionId: string, snapshot: unknown): boolean;
  /** Calls the listener when turns, choices, names or approvals change. Returns how to stop. */
  subscribe(listener: () => void): () => void;
  /** Resolves once all that is pending has been written, and given to `onSessionChange`. A failure goes to `onDiagnostic`. */
  flush(): Promise<void>;
  /** Reads a session back from storage. Its first use does that too, without waiting. */
  restore(sessionId: string): Promise<void>;
  /** The ids of the sessions in memory and in storage. */
  listSessions(): Promise<string[]>;
  /** Removes a session from memory and storage. Late events of its run are dropped. */
  deleteSession(sessionId: string): Promise<void>;
  /** Removes every session. */
  deleteAllSessions(): Promise<void>;
};
