import { reduceEvents, type ActivityEvent, type Diagnostic, type Turn } from "@stepfold/core";
import type { Adapter, Format, FormatReader } from "../adapter.ts";
import { createFramer } from "../framing/framer.ts";
import { createDetector } from "./detect.ts";
import { FORMATS } from "./formats.ts";
import { checkInput, unreadable } from "./refusals.ts";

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
  let line: number | undefined;

  function onDiagnostic(diagnostic: Diagnostic): void {
    if (diagnostics.length < MAX_DIAGNOSTICS) diagnostics.push({ line, ...diagnostic });
    else unlisted++;
  }

  const detector = createDetector(FORMATS);
  const queue: { record: unknown; line: number }[] = [];
  let reader: FormatReader | undefined;

  const framer = createFramer({
    onDiagnostic,
    onRecord(record, recordLine) {
      queue.push({ record, line: recordLine });
      reader ??= detector.push(record);
    },
  });

  /** Frames the next piece, and says whether there was one. */
  let position = 0;
  function advance(): boolean {
    if (position > input.length) return false;

    const start = position;
    position += PIECE_SIZE;
    framer.push(
      typeof input === "string" ? input.slice(start, position) : input.subarray(start, position),
    );
    if (position > input.length) framer.end();
    return true;
  }

  function* eventsOf(adapter: Adapter): Generator<ActivityEvent> {
    do {
      for (const next of queue.splice(0)) {
        line = next.line;
        for (const event of adapter.push(next.record)) yield event;
      }
    } while (advance());
    yield* adapter.end();
  }

  const isUndecided = () => reader === undefined;
  while (isUndecided() && advance());
  reader ??= detector.best();
  if (!reader) throw unreadable(input, queue[0]?.record, diagnostics);

  const turns = reduceEvents([], eventsOf(reader.create({ onDiagnostic })), { onDiagnostic });

  diagnostics.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (unlisted > 0)
    diagnostics.push({ code: "too-many", message: `${unlisted} more problems are not listed.` });
  return { format: reader.format, turns, diagnostics };
}
