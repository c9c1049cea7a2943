import type { Diagnostic, RedactOptions } from "@stepfold/core";

/** Somewhere to keep strings, sync or async. `localStorage` is one as it stands. */
export type ActivityStorage = {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
  /** Needed to list sessions, unless there are `length` and `key`. */
  keys?(): Iterable<string> | Promise<Iterable<string>>;
  readonly length?: number;
  key?(index: number): string | null;
};

/** All that a namer is told. Both texts are masked. */
export type NamingContext = {
  /** The first 2,000 code points of the turn's latest user message. */
  readonly request: string;
  /** The last 6,000 code points of the topic's reasoning. */
  readonly reasoning: string;
  /** Aborts after 10 seconds, or when the turn or its session is removed. */
  readonly signal: AbortSignal;
};

/** Gives a topic a short name. If it fails, or the name is not valid, "Thought" stays. */
export type NameTopic = (context: NamingContext) => string | Promise<string>;

/**
 * All that is saved of one session, as plain JSON. Keep it whole and give it back to `seed`: every
 * later release reads it, and only `format` is for a host to read.
 */
export type SessionSnapshot = { readonly format: number; readonly [part: string]: unknown };

/** Takes a session's snapshot to the host's server. If it rejects, it is called again later. */
export type OnSessionChange = (change: {
  readonly sessionId: string;
  readonly snapshot: SessionSnapshot;
}) => unknown;

/** The options of `createActivityStore`. */
export type StoreOptions = {
  /** Where sessions are saved. Without it, nothing is written. */
  readonly storage?: ActivityStorage;
  /** Starts every key, so that several stores can share one storage. Default: `stepfold`. */
  readonly storagePrefix?: string;
  /**
   * Called when a turn ends or waits, when an approval is answered, and soon after any other change.
   * It is not called for each delta, nor for what `seed` or `restore` brings.
   */
  readonly onSessionChange?: OnSessionChange;
  /** The most that is saved of a tool's input, and of its output, in bytes. Default: 16,384. */
  readonly maxStoredBytes?: number;
  /** With `false`, topics and their names are saved without their reasoning. Default: true. */
  readonly storeReasoning?: boolean;
  /** Asked once for each reasoning phase that completes live. */
  readonly nameTopic?: NameTopic;
  /**
   * Names, as it is drawn, any topic that has no name, history included. It gets the start of the
   * reasoning, and must be synchronous and make no request. Default: `nameFromTitle`.
   */
  readonly nameHistory?: (context: { readonly reasoning: string }) => string;
  /** Extends the masking of secrets, or with `false` turns it off. Components follow their store. */
  readonly redact?: RedactOptions | false;
  /** Hears of skipped input and of failures in storage and naming. */
  readonly onDiagnostic?: (diagnostic: Diagnostic) => void;
};
