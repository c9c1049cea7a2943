import { createParser, type EventSourceMessage } from "eventsource-parser";
import { reportBadLine, type Sink } from "./sink.ts";
import { emitValue, parseRecord } from "./values.ts";

export const EVENT_STREAM_LINE = /^(?:data|event|id|retry)?:/;

/**
 * Reads server-sent events line by line. A record is an event's data, or `{ event, data }` where
 * the name matters. Saved streams lose or gain blank lines, so it does not depend on those alone.
 */
export function createEventStream(sink: Sink) {
  let firstLine = 0;
  let lastLine = 0;
  let lastData: string | undefined;
  let isNamed = false;
  /** The lines of the event at hand. The parser is much faster when it is given an event whole. */
  let lines = "";

  function onEvent({ event, data: text }: EventSourceMessage): void {
    if (text === "[DONE]" || text === "") return;

    const data = parseRecord(sink, text, firstLine);
    if (data === undefined) {
      reportBadLine(sink, firstLine, "starts an event that is not valid JSON, which was skipped");

      // A cut line may have run into the next event.
      const rest = text.slice(text.lastIndexOf("\n") + 1);
      if (rest !== text && rest.startsWith('{"') && rest.endsWith("}")) {
        firstLine = lastLine;
        onEvent({ event, data: rest });
      }
      return;
    }

    const keepsName = event && sink.framings?.some((each) => each.needsName?.(event, data));
    const record = keepsName ? { event, data } : data;
    emitValue(sink, record, firstLine, text.length);
  }

  const parser = createParser({ onEvent });

  function flush(): void {
    if (lastData === undefined) return;
    lastData = undefined;
    isNamed = false;
    parser.feed(`${lines}\n`);
    lines = "";
  }

  function push(text: string, line: number): void {
    if (text.startsWith("data:")) {
      if (lastData && /^data: ?[{[]/.test(text) && !/[,:[]$/.test(lastData)) flush();
      if (lastData === undefined) firstLine = line;
      lastData = text;
      lastLine = line;
    } else if (text.startsWith("event:")) {
      if (isNamed) flush();
      isNamed = true;
    } else {
      // A stream may send comments for hours to keep its connection, and nothing here needs an id.
      return;
    }
    lines += `${text}\n`;
  }

  return { push, flush };
}
