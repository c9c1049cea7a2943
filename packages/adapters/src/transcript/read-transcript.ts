import { reduceEvents, type ActivityEvent, type Diagnostic, type Turn } from "@stepfold/core";
import type { Adapter, Format, FormatReader } from "../adapter.ts";
import { createFramer } from "../framing/framer.ts";
import { createDetector } from "./detect.ts";
import { EventQueue } from "./event-queue.ts";
import { FORMATS } from "./formats.ts";
import { checkInput, unreadable, withoutTurns } from "./refusals.ts";

/** What `readTranscript` found. */
export type Transcript = {
  readonly format: Format;
  readonly turns: readonly Turn[];
  /** What was skipped or repaired, in the order of the file's lines. */
  readonly diagnostics: readonly Diagnostic[];
};

/** Small enough that a piece's records are collected young. */
const PIECE_SIZE = 1 << 16;
const MAX_DIAGNOSTICS = 1000;

/**
 * Reads a saved run or conversation, and detects its format by content. A bad line costs only
 * itself, and gives a diagnostic. It throws only when it can read nothing, and says why.
 */
export function readTranscript(input: string | Uint8Array): Transcript {
  checkInput(input);

  const diagnostics: Diagnostic[] = [];
  let unlisted = 0;
  /** The line that is being adapted or reduced. */
  let line = 1;

  function onDiagnostic(diagnostic: Diagnostic): void {
    if (diagnostics.length < MAX_DIAGNOSTICS) diagnostics.push({ line, ...diagnostic });
    else unlisted++;
  }

  const detector = createDetector(FORMATS);
  const undetected: [record: unknown, line: number][] = [];
  const queue = new EventQueue();
  let chosen: { readonly format: Format; readonly adapter: Adapter } | undefined;

  function choose(reader: FormatReader | undefined): void {
    if (!reader) return;
    chosen = { format: reader.format, adapter: reader.create({ onDiagnostic }) };
    for (const entry of undetected.splice(0)) onRecord(...entry);
  }

  function onRecord(record: unknown, recordLine: number): void {
    line = recordLine;
    if (chosen) {
      for (const event of chosen.adapter.push(record)) queue.push(event, line);
    } else {
      undetected.push([record, line]);
      choose(detector.push(record));
    }
  }

  function* queued(): Generator<ActivityEvent> {
    for (const entry of queue.take()) {
      line = entry.line;
      yield entry.event;
    }
  }

  function* events(): Generator<ActivityEvent> {
    const framer = createFramer({ onRecord, onDiagnostic });
    for (let start = 0; start < input.length; start += PIECE_SIZE) {
      const end = start + PIECE_SIZE;
      framer.push(typeof input === "string" ? input.slice(start, end) : input.subarray(start, end));
      yield* queued();
    }

    framer.end();
    if (!chosen) choose(detector.best());
    yield* queued();
    yield* chosen?.adapter.end() ?? [];
  }

  const turns = reduceEvents([], events(), { onDiagnostic });
  if (!chosen) throw unreadable(input, undetected[0]?.[0], diagnostics);

  if (turns.length === 0) throw withoutTurns(chosen.format, diagnostics);

  diagnostics.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (unlisted > 0)
    diagnostics.push({ code: "too-many", message: `${unlisted} more problems are not listed.` });
  return { format: chosen.format, turns, diagnostics };
}
