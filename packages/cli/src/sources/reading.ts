import type { TranscriptReader } from "@stepfold/adapters/internal";
import type { Diagnostic, Turn } from "@stepfold/core";

/** A diagnostic, with the name of the subagent's file where its line is in one. */
export type Fault = Diagnostic & { readonly file?: string };

/** What has been read of a session. */
export type Reading = {
  /** The conversation as it last stood. */
  readonly turns: readonly Turn[];
  /** With the versions that the user went back on. */
  readonly allTurns: readonly Turn[];
  /** How many records could not be read. */
  readonly skipped: number;
  readonly faults: readonly Fault[];
  readonly format?: string;
  /** The folder that the agent worked in. */
  readonly project?: string;
};

export const NOTHING_READ: Reading = { turns: [], allTurns: [], skipped: 0, faults: [] };

/** What a reader has so far. Its last turn may still be running. */
export function soFar({ turns, allTurns, skipped }: TranscriptReader): Reading {
  return { turns: turns(), allTurns: allTurns(), skipped: skipped(), faults: [] };
}

/** Ends a reader. It throws where nothing could be read. */
export function ended(reader: TranscriptReader): Reading {
  const { format, diagnostics } = reader.end();
  return { ...soFar(reader), format, faults: diagnostics };
}
