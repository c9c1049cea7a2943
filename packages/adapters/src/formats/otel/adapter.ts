import type { Adapter, AdapterOptions } from "../../writer/adapter.ts";
import { defineFormat } from "../../writer/define-format.ts";
import type { Writer } from "../../writer/writer.ts";
import { camelFields } from "../common/camel-fields.ts";
import { isMessageEvent, loggedIn, spansFromLogs, type LoggedEvent } from "./logs.ts";
import { spanOf, spansIn, type Span } from "./spans.ts";
import { pairCalls, tracesOf } from "./steps.ts";
import { TraceWriter } from "./trace-writer.ts";

/** A span is exported as it ends, so children come first, and nothing can be written until the end. */
function read(writer: Writer) {
  const spans = new Map<string, Span>();
  const logged: LoggedEvent[] = [];

  function joinLogs(): void {
    const isAlone = spans.size === 0;
    const loose: LoggedEvent[] = [];
    for (const event of logged.splice(0)) {
      const span = spans.get(event.spanId);
      if (span) span.events.push(event);
      else if (isAlone && isMessageEvent(event)) loose.push(event);
      else writer.unread(event.name);
    }
    for (const span of spansFromLogs(loose)) spans.set(span.id, span);
  }

  return {
    push(record: unknown) {
      const found = spansIn(record);
      // An exporter that tries again sends a span twice.
      for (const span of found?.map(spanOf) ?? [])
        spans.set(span.id.endsWith(":") ? `${spans.size}` : span.id, span);
      const events = loggedIn(record);
      for (const event of events ?? []) logged.push(event);
      if (!found && !events && !camelFields(record)["resourceMetrics"])
        writer.skip("it holds no spans");
    },
    end() {
      joinLogs();
      const traces = tracesOf(spans.values());
      spans.clear();
      const claimed = pairCalls(traces.flatMap(({ steps }) => steps));
      for (const [index, trace] of traces.entries())
        new TraceWriter(writer, trace, claimed).write(traces[index - 1]);
    },
  };
}

export const otelFormat = defineFormat({
  name: "otel",
  detect: (record) => (spansIn(record) || loggedIn(record)?.some(isMessageEvent) ? 2 : 0),
  read,
});

/** Reads OpenTelemetry spans in the GenAI or OpenInference conventions. `end` gives their events. */
export function createOtelAdapter(options?: AdapterOptions): Adapter {
  return otelFormat.createAdapter(options);
}
