import type { Adapter, Format } from "@stepfold/adapters";
import {
  createDetector,
  createFramer,
  EventQueue,
  FORMATS,
  unreadable,
  withoutTurns,
} from "@stepfold/adapters/internal";
import { reduceEvents, type Diagnostic, type Turn } from "@stepfold/core";

const MAX_DIAGNOSTICS = 1000;

type Options = {
  /** The input arrives as it happens, so an event without a time is given that of its arrival. */
  readonly isLive?: boolean;
};

export type TranscriptReader = ReturnType<typeof createTranscriptReader>;

/** `readTranscript` for input that comes in pieces, and can be looked at before it ends. */
export function createTranscriptReader({ isLive = false }: Options = {}) {
  const diagnostics: Diagnostic[] = [];
  const detector = createDetector(FORMATS);
  const queue = new EventQueue();
  const undetected: { record: unknown; line: number; at: number | undefined }[] = [];

  let chosen: { readonly format: Format; readonly adapter: Adapter } | undefined;
  let turns: readonly Turn[] = [];
  let guessed: readonly Turn[] | undefined;
  let head: Uint8Array | undefined;
  let line = 1;

  function onDiagnostic(diagnostic: Diagnostic): void {
    if (diagnostics.length < MAX_DIAGNOSTICS) diagnostics.push({ line, ...diagnostic });
  }

  function adapt(adapter: Adapter, record: unknown, at: number | undefined) {
    const events = adapter.push(record);
    return at === undefined ? events : events.map((event) => ({ ...event, at: event.at ?? at }));
  }

  function choose(reader: (typeof FORMATS)[number] | undefined): void {
    if (!reader) return;
    chosen = { format: reader.format, adapter: reader.create({ onDiagnostic }) };
    for (const entry of undetected.splice(0)) take(entry.record, entry.line, entry.at);
  }

  function take(record: unknown, recordLine: number, at: number | undefined): void {
    line = recordLine;
    if (chosen) {
      for (const event of adapt(chosen.adapter, record, at)) queue.push(event, line);
      return;
    }

    guessed = undefined;
    undetected.push({ record, line, at });
    choose(detector.push(record));
  }

  function reduce(): readonly Turn[] {
    const events = queue.take().map(({ event }) => event);
    if (events.length > 0) turns = reduceEvents(turns, events, { onDiagnostic });
    return turns;
  }

  /** The first few records may fit several formats, so they are read afresh as the likeliest. */
  function guess(): readonly Turn[] {
    const adapter = detector.best()?.create({});
    const events = adapter && undetected.flatMap(({ record, at }) => adapt(adapter, record, at));
    return reduceEvents([], events ?? []);
  }

  const framer = createFramer({
    onDiagnostic,
    onRecord: (record, recordLine) => take(record, recordLine, isLive ? Date.now() : undefined),
  });

  return {
    diagnostics,

    push(bytes: Uint8Array): void {
      head ??= bytes;
      framer.push(bytes);
      reduce();
    },

    /** The turns so far. The last one may still be running. */
    turns: (): readonly Turn[] => (chosen ? turns : (guessed ??= guess())),

    /** Settles what is still open. It throws when nothing could be read, and says why. */
    end(): readonly Turn[] {
      framer.end();
      if (!chosen) choose(detector.best());
      if (!chosen) throw unreadable(head ?? "", undetected[0]?.record, diagnostics);

      for (const event of chosen.adapter.end()) queue.push(event, line);
      if (reduce().length === 0) throw withoutTurns(chosen.format, diagnostics);
      return turns;
    },
  };
}
