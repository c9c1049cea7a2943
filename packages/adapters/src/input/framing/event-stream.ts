import { reportBadLine, type Sink } from "./sink.ts";
import { emitValue, parseRecord } from "./values.ts";

export const EVENT_STREAM_LINE = /^(?:data|event|id|retry)?:/;

/** What follows a field's name and the one space that may stand after it. */
function valueAfter(field: string, line: string): string {
  return line.slice(line[field.length] === " " ? field.length + 1 : field.length);
}

/**
 * Reads server-sent events line by line. A record is an event's data, or `{ event, data }` where
 * the name matters. Saved streams lose or gain blank lines, so it does not depend on those alone.
 */
export function createEventStream(sink: Sink) {
  let name: string | undefined;
  /** The data lines of the event at hand, joined. */
  let held: string | undefined;
  let lastData = "";
  let firstLine = 0;
  let lastLine = 0;

  function readData(event: string | undefined, text: string): void {
    if (text === "[DONE]" || text === "") return;

    const data = parseRecord(sink, text, firstLine);
    if (data === undefined) {
      reportBadLine(sink, firstLine, "starts an event that is not valid JSON, which was skipped");

      // A cut line may have run into the next event.
      const rest = text.slice(text.lastIndexOf("\n") + 1);
      if (rest !== text && rest.startsWith('{"') && rest.endsWith("}")) {
        firstLine = lastLine;
        readData(event, rest);
      }
      return;
    }

    const keepsName = event && sink.framings?.some((each) => each.needsName?.(event, data));
    const record = keepsName ? { event, data } : data;
    emitValue(sink, record, firstLine, text.length);
  }

  function flush(): void {
    if (held === undefined) return;
    readData(name, held);
    held = name = undefined;
  }

  function push(text: string, line: number): void {
    if (text.startsWith("data:")) {
      if (held !== undefined && /^data: ?[{[]/.test(text) && !/[,:[]$/.test(lastData)) flush();
      if (held === undefined) firstLine = line;

      const data = valueAfter("data:", text);
      held = held === undefined ? data : `${held}\n${data}`;
      lastData = text;
      lastLine = line;
    } else if (text.startsWith("event:")) {
      if (name !== undefined) flush();
      name = valueAfter("event:", text);
    }
  }

  return { push, flush };
}
