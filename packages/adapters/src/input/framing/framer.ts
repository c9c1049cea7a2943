import { withoutTerminalCodes } from "@stepfold/core/internal";
import { createEventStream, EVENT_STREAM_LINE } from "./event-stream.ts";
import { JsonScanner } from "./json-scanner.ts";
import type { Sink } from "./sink.ts";
import { emitValue, parseJson } from "./values.ts";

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

  function readWhole(text: string): boolean {
    const isObject = text[0] === "{" && text.endsWith("}");
    const isList = text.length <= LONGEST_WHOLE_LIST && /^\[[{["]/.test(text);
    const value = isObject || isList ? parseJson(text) : undefined;
    if (value === undefined) return false;

    hasWholeLines = true;
    emitValue(sink, value, line, text.length);
    return true;
  }

  function readLine(given: string): void {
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
    if (scanner.isOpen || !readWhole(text)) scanner.push(text, line, raw.search(/\S/));
  }

  function readText(piece: string): void {
    if (piece === "") return;

    let text = afterCarriageReturn && piece[0] === "\n" ? piece.slice(1) : piece;
    afterCarriageReturn = text.endsWith("\r");
    if (text.includes("\r")) text = text.replaceAll(/\r\n?/g, "\n");

    let start = 0;
    for (let end = text.indexOf("\n"); end !== -1; end = text.indexOf("\n", start)) {
      readLine(unfinished + text.slice(start, end));
      unfinished = "";
      start = end + 1;
    }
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
