import { withoutTerminalCodes } from "@stepfold/core/internal";
import { createEventStream, EVENT_STREAM_LINE } from "./event-stream.ts";
import { JsonScanner } from "./json-scanner.ts";
import type { Sink } from "./sink.ts";
import { emitValue, parseJson, parseTogether } from "./values.ts";

export type Framer = {
  push(piece: string): void;
  /** The line that the next piece begins on. */
  line(): number;
  end(): void;
};

/** It starts the colour codes that `jq -C` and terminal logs leave. JSON never holds it as it is. */
const ESCAPE = "\u001b";

/** A longer line that holds a list is taken apart, so that each member stands on its own. */
const LONGEST_WHOLE_LIST = 512;

/** A longer line gains nothing from being parsed with others, and would be copied for it. */
const LONGEST_SHORT_LINE = 512;

function isShortObject(text: string): boolean {
  return text.length <= LONGEST_SHORT_LINE && text.startsWith("{") && text.endsWith("}");
}

function wholeValue(text: string): unknown {
  // Some programs encode a record twice, and so save it as one JSON string.
  const inner = text.startsWith('"{') ? parseJson(text) : undefined;
  if (typeof inner === "string") return parseJson(inner);

  const isObject = text[0] === "{" && text.endsWith("}");
  const isList = text.length <= LONGEST_WHOLE_LIST && /^\[[{["]/.test(text);
  return isObject || isList ? parseJson(text) : undefined;
}

/**
 * Finds the records in JSON Lines, JSON or server-sent events. The result does not depend on
 * where the input is cut into pieces, which is why a file and a stream read alike.
 */
export function createFramer(sink: Sink): Framer {
  const scanner = new JsonScanner(sink);
  const events = createEventStream(sink);

  let line = 0;
  let lastFilledLine = 0;
  let hasWholeLines = false;
  let unfinished = "";
  let afterCarriageReturn = false;
  /** Lines in a row that each look like a short object. They are parsed together. */
  const run: string[] = [];

  function readWhole(text: string, value = wholeValue(text)): boolean {
    if (value === undefined) return false;

    hasWholeLines = true;
    emitValue(sink, value, line, text.length);
    return true;
  }

  /** `value` is the JSON on the line, if that has been parsed already. */
  function readLine(given: string, value?: unknown): void {
    line++;
    const raw = given[0] !== "{" && given.includes(ESCAPE) ? withoutTerminalCodes(given) : given;

    // Trimming also removes a byte-order mark, of which joined files have several.
    const text = raw.trim();
    if (text === "") return events.flush();
    lastFilledLine = line;

    if (text[0] !== "{" && EVENT_STREAM_LINE.test(text)) {
      if (scanner.isOpen && text.startsWith("data:")) scanner.end(line - 1, false);
      if (!scanner.isOpen) return events.push(text, line);
    }

    events.flush();
    if (scanner.isOpen || !readWhole(text, value)) scanner.push(text, line, raw.search(/\S/));
  }

  function readRun(): void {
    if (run.length === 0) return;

    const lines = run.splice(0);
    const values = parseTogether(lines);
    lines.forEach((text, index) => readLine(text, values?.[index]));
  }

  function takeLine(text: string): void {
    if (isShortObject(text)) return void run.push(text);
    readRun();
    readLine(text);
  }

  function readText(piece: string): void {
    if (piece === "") return;

    let text = afterCarriageReturn && piece[0] === "\n" ? piece.slice(1) : piece;
    afterCarriageReturn = text.endsWith("\r");
    if (text.includes("\r")) text = text.replaceAll(/\r\n?/g, "\n");

    let start = 0;
    for (let end = text.indexOf("\n"); end !== -1; end = text.indexOf("\n", start)) {
      takeLine(unfinished + text.slice(start, end));
      unfinished = "";
      start = end + 1;
    }
    readRun();
    unfinished += text.slice(start);
  }

  return {
    push: readText,
    line: () => line + 1,
    end() {
      readLine(unfinished);
      unfinished = "";
      events.flush();
      scanner.end(lastFilledLine, !hasWholeLines);
    },
  };
}
