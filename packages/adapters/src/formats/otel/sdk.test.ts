import { ROOT_CONTEXT, SpanStatusCode, trace } from "@opentelemetry/api";
import { JsonTraceSerializer } from "@opentelemetry/otlp-transformer";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { expect, test } from "vitest";
import { readTranscript } from "../../input/transcript/read-transcript.ts";
import { itemsOf, outline } from "../../testing/outline.ts";
import { turnsOf } from "../../testing/replay.ts";
import { createOtelAdapter } from "./adapter.ts";

// The real SDK traces a scripted run into memory. It is not registered, and detects no resource.

const START = 1_800_000_000_000;
const message = (role, part, more) => ({ role, parts: [part], ...more });
const prompt = message("user", { type: "text", content: "Pay" });
const call = message("assistant", { type: "tool_call", id: "c", name: "pay", arguments: {} });
const answer = message("assistant", { type: "text", content: "Sorry" });

const chat = (input, output, reason) => ({
  "gen_ai.operation.name": "chat",
  "gen_ai.input.messages": JSON.stringify(input),
  "gen_ai.output.messages": JSON.stringify([output]),
  "gen_ai.response.finish_reasons": [reason],
  "gen_ai.usage.input_tokens": 5,
});

function tracedRun() {
  const exporter = new InMemorySpanExporter();
  const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  const tracer = provider.getTracer("scripted");
  const at = (second) => new Date(START + second * 1000);
  const root = tracer.startSpan("agent", { startTime: at(0) }, ROOT_CONTEXT);
  const begin = (second, attributes) =>
    tracer.startSpan(
      "step",
      { startTime: at(second), attributes },
      trace.setSpan(ROOT_CONTEXT, root),
    );

  begin(0, chat([prompt], call, "tool_call")).end(at(1));
  const tool = begin(1, { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "pay" });
  tool.recordException(new Error("No card"), at(3));
  tool.setStatus({ code: SpanStatusCode.ERROR }).end(at(3));
  begin(3, chat([prompt, call], answer, "stop")).end(at(4));
  root.end(at(4));
  return exporter.getFinishedSpans();
}

const otlp = (spans) => new TextDecoder().decode(JsonTraceSerializer.serializeRequest(spans));

test("the SDK's OTLP JSON opens, whole or with a span on each line", () => {
  const spans = tracedRun();
  const { format, turns, diagnostics } = readTranscript(otlp(spans));

  expect([format, diagnostics]).toEqual(["otel", []]);
  expect(outline(turns)).toEqual([["completed", "user Pay", "tool pay failed", "text Sorry"]]);
  expect(turns[0].usage.inputTokens).toBe(10);
  expect(itemsOf(turns, "tool")).toMatchObject([
    { callId: "c", error: "No card", startedAt: START + 1000, endedAt: START + 3000 },
  ]);
  expect(readTranscript(spans.map((span) => otlp([span])).join("\n")).turns).toEqual(turns);
});

test("the spans that an exporter is handed read the same as their JSON", () => {
  const spans = tracedRun();
  expect(turnsOf(createOtelAdapter, spans)).toEqual(readTranscript(otlp(spans)).turns);
});
