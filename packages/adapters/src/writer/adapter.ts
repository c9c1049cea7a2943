import type { ActivityEvent, Diagnostic } from "@stepfold/core";

/** For a format whose records are not simply the values of a file, or the data of its events. */
export type Framing = {
  /** Whether a server-sent event needs its name. Its record is then `{ event, data }`. */
  readonly needsName?: (name: string, data: unknown) => boolean;
  /** Whether a list of two or three values is one record, and not a list of them. */
  readonly isTuple?: (list: readonly unknown[]) => boolean;
};

/** Turns one source's records into events. It keeps state, so each conversation needs its own. */
export type Adapter = {
  /** Takes the next parsed record. One that it cannot use gives no events, and never a throw. */
  push(record: unknown): ActivityEvent[];
  /**
   * Says that the input has stopped. It gives what was held back, and ends a turn that is still
   * open: as interrupted, where the source was cut off. Records of a later run may still follow.
   */
  end(): ActivityEvent[];
  readonly framing?: Framing;
};

/** What every adapter takes. */
export type AdapterOptions = {
  /** Hears of each record that was skipped because it is malformed, or was not understood. */
  readonly onDiagnostic?: (diagnostic: Diagnostic) => void;
  /** Hears that the user went back: this turn follows `after`, or no turn, instead of the latest. */
  readonly onRewind?: (turnId: string, after: string | undefined) => void;
};

/** A format, as `defineFormat` makes it. */
export type FormatReader<Name extends string = string> = {
  readonly name: Name;
  /**
   * How much one record says for this format: 0 nothing, 1 that it fits, 2 that no other format
   * has such a record. A file goes to the format whose first records score highest. Without a 2,
   * two thirds of them must fit.
   */
  readonly detect: (record: unknown) => 0 | 1 | 2;
  readonly framing?: Framing;
  readonly createAdapter: (options: AdapterOptions) => Adapter;
};
