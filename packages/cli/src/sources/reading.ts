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

/** The input could be read, and holds no conversation. */
export class NoTranscript extends Error {}

/** Ends a reader. It throws `NoTranscript`, which names the cause, where there are no turns. */
export function ended(reader: TranscriptReader): Reading {
  try {
    const { format, diagnostics } = reader.end();
    return { ...soFar(reader), format, faults: diagnostics };
  } catch (error) {
    throw new NoTranscript(error instanceof Error ? error.message : String(error));
  }
}

/** The latest time that a session itself records. */
export function lastTimeOf({ turns }: Reading): number | undefined {
  const latest = turns
    .flatMap((turn) => [turn, ...turn.items])
    .reduce((most, { startedAt = 0, endedAt = 0 }) => Math.max(most, startedAt, endedAt), 0);
  return latest || undefined;
}
