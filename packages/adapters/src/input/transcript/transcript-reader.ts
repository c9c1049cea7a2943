import { reduceEvents, type ActivityEvent, type Diagnostic, type Turn } from "@stepfold/core";
import type { Adapter, FormatReader } from "../../writer/adapter.ts";
import { createFramer } from "../framing/framer.ts";
import { createDetector } from "./detect.ts";
import { EventQueue } from "./event-queue.ts";
import { FORMATS, type Format } from "../../formats/all.ts";
import { checkSize, headOf, unreadable, withoutTurns, type Input } from "./refusals.ts";
import { decoderFor, parseLoosely } from "./saved-text.ts";
import { sortVersions } from "./versions.ts";

/** What `readTranscript` found. */
export type Transcript<Own extends string = never> = {
  readonly format: Format | Own;
  /** The conversation as it last stood. Where the user went back, a turn has a `version`. */
  readonly turns: readonly Turn[];
  /** With the earlier versions too. A store that loads these lets the user switch between them. */
  readonly allTurns: readonly Turn[];
  /** What was skipped or repaired, in the order of the file's lines. */
  readonly diagnostics: readonly Diagnostic[];
};

export type TranscriptReader<Own extends string = never> = {
  /** Takes the next part of the input, cut anywhere. It throws once the whole is too large. */
  readonly push: (input: Input) => void;
  /** The turns so far. The last one may still be running. */
  readonly turns: () => readonly Turn[];
  readonly allTurns: () => readonly Turn[];
  /** How many records so far could not be read. */
  readonly skipped: () => number;
  /** Settles what is still open. It throws when nothing could be read, and says why. */
  readonly end: () => Transcript<Own>;
};

/** Small enough that a piece's records are collected young. */
const PIECE_SIZE = 1 << 16;
const MAX_DIAGNOSTICS = 1000;
const LOSSES = new Set(["bad-line", "too-deep", "bad-record", "unread-records", "format-error"]);

function adapt(adapter: Adapter, record: unknown, at: number | undefined): ActivityEvent[] {
  const events = adapter.push(record);
  return at === undefined ? events : events.map((event) => ({ ...event, at: event.at ?? at }));
}

/**
 * Reads a transcript that may come in parts, and be looked at before it ends. Where it arrives as
 * it happens, `now` gives the time of each event that has none.
 */
export function createTranscriptReader<Own extends string = never>(
  now?: () => number,
  own: readonly FormatReader<Own>[] = [],
): TranscriptReader<Own> {
  const formats: readonly FormatReader<Format | Own>[] = [...own, ...FORMATS];
  const diagnostics: Diagnostic[] = [];
  let unlisted = 0;
  let skipped = 0;
  /** The line that is being adapted or reduced. */
  let line = 1;

  function onDiagnostic(diagnostic: Diagnostic): void {
    if (LOSSES.has(diagnostic.code)) skipped += diagnostic.count ?? 1;
    if (diagnostics.length < MAX_DIAGNOSTICS) diagnostics.push({ line, ...diagnostic });
    else unlisted++;
  }

  const detector = createDetector(formats, own);
  const undetected: [record: unknown, line: number, at: number | undefined][] = [];
  const queue = new EventQueue();
  const framer = createFramer({
    onRecord: (record, recordLine) => take(record, recordLine, now?.()),
    onDiagnostic,
    parseLoosely,
    framings: formats.flatMap(({ framing }) => framing ?? []),
  });

  let chosen: { readonly format: Format | Own; readonly adapter: Adapter } | undefined;
  let turns: readonly Turn[] = [];
  const forks = new Map<string, string | undefined>();
  let sorted: ReturnType<typeof sortVersions> | undefined;
  let head: Input = "";
  let size = 0;
  let decoder: TextDecoder | undefined;
  let hasLostCharacter = false;

  function onRewind(turnId: string, after: string | undefined): void {
    forks.set(turnId, after);
  }

  function choose(reader: FormatReader<Format | Own> | undefined): void {
    if (!reader) return;
    forks.clear();
    chosen = { format: reader.name, adapter: reader.createAdapter({ onDiagnostic, onRewind }) };
    for (const entry of undetected.splice(0)) take(...entry);
  }

  function take(record: unknown, recordLine: number, at: number | undefined): void {
    line = recordLine;
    sorted = undefined;
    if (chosen) {
      for (const event of adapt(chosen.adapter, record, at)) queue.push(event, line);
    } else {
      undetected.push([record, line, at]);
      choose(detector.push(record));
    }
  }

  /** The first few records may fit several formats, so they are read afresh as the likeliest. */
  function guess(): readonly Turn[] {
    forks.clear();
    const adapter = detector.best()?.createAdapter({ onRewind });
    const events = adapter && undetected.flatMap(([record, , at]) => adapt(adapter, record, at));
    return reduceEvents([], events ?? []);
  }

  const current = () => (sorted ??= sortVersions(chosen ? turns : guess(), forks));

  /** A decoder puts U+FFFD for bytes of another encoding. The first one is reported. */
  function frameBytes(bytes: Uint8Array): void {
    const text = (decoder ??= decoderFor(bytes)).decode(bytes, { stream: true });
    const lost = hasLostCharacter ? -1 : text.indexOf("\ufffd");
    if (lost === -1) return framer.push(text);

    hasLostCharacter = true;
    framer.push(text.slice(0, lost));
    const message = `Line ${framer.line()} has a character that was lost in decoding. If the file is not UTF-8, save it as UTF-8.`;
    onDiagnostic({ code: "bad-encoding", message, line: framer.line() });
    framer.push(text.slice(lost));
  }

  /** Reads the input piece by piece, and gives the events of each before it reads the next. */
  function* eventsOf(input: Input): Generator<ActivityEvent> {
    let start = 0;
    do {
      const end = start + PIECE_SIZE;
      if (typeof input === "string") framer.push(input.slice(start, end));
      else if (input.length > 0) frameBytes(input.subarray(start, end));
      start = end;

      for (const entry of queue.take()) {
        line = entry.line;
        yield entry.event;
      }
    } while (start < input.length);
  }

  function* lastEvents(adapter: Adapter): Generator<ActivityEvent> {
    yield* eventsOf("");
    yield* adapter.end();
  }

  return {
    push(input) {
      if (size === 0) head = headOf(input);
      checkSize((size += input.length));
      turns = reduceEvents(turns, eventsOf(input), { onDiagnostic });
    },

    turns: () => current().turns,
    allTurns: () => current().allTurns,
    skipped: () => skipped,

    end() {
      framer.end();
      const first = undetected[0]?.[0];
      if (!chosen) choose(detector.best());
      if (!chosen) throw unreadable(head, first, diagnostics, formats);

      turns = reduceEvents(turns, lastEvents(chosen.adapter), { onDiagnostic });
      if (turns.length === 0) {
        throw detector.isProven(chosen.format)
          ? withoutTurns(chosen.format, diagnostics)
          : unreadable(head, first, diagnostics, formats);
      }

      diagnostics.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
      if (unlisted > 0) {
        const message = `${unlisted} more problems are not listed.`;
        diagnostics.push({ code: "too-many", message });
      }
      sorted = undefined;
      return { format: chosen.format, ...current(), diagnostics };
    },
  };
}
