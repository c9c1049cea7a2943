import type { Usage } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import { argumentsOf, asAmount, asId, asList, asText, parsedOrText } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import { failureIn } from "../common/stated-failure.ts";
import { decoded, type AskedCall, type Message, type Part } from "./messages.ts";
import { geminiOutcomeOf, outcomeOf } from "./results.ts";
import { inputOf, outputOf } from "./span-messages.ts";
import type { Span } from "./spans.ts";

// Each fact has a name in the GenAI conventions, one in OpenInference, and often older ones.

export type SpanKind = "model" | "tool" | "agent" | "other";

const KINDS: Record<string, SpanKind> = {
  chat: "model",
  completion: "model",
  generate_content: "model",
  llm: "model",
  text_completion: "model",
  execute_tool: "tool",
  retrieval: "tool",
  retriever: "tool",
  tool: "tool",
  agent: "agent",
  invoke_agent: "agent",
};

const UNCONFIRMED = /^\{"error": ?"This tool call requires confirmation/;

function first({ attributes }: Span, ...keys: string[]): unknown {
  for (const key of keys) {
    const value = attributes[key] ?? "";
    if (value !== "") return value;
  }
  return undefined;
}

/** What a tool's span says that its call waits for, if it was only put off. */
export function awaitedBy(span: Span): "approval" | "host" | undefined {
  if (UNCONFIRMED.test(asText(first(span, "gcp.vertex.agent.tool_response")) ?? ""))
    return "approval";
  if (!first(span, "gen_ai.tool.name")) return undefined;

  const cause = asText(first(span, "pydantic_ai.tool.deferral.name") ?? span.error?.type) ?? "";
  if (cause.endsWith("ApprovalRequired")) return "approval";
  return cause.endsWith("CallDeferred") ? "host" : undefined;
}

/** A span for work that was not done: a call that was put off, or Logfire's note of a start. */
function isPlaceholder(span: Span): boolean {
  return awaitedBy(span) !== undefined || first(span, "logfire.span_type") === "pending_span";
}

export function kindOf(span: Span): SpanKind {
  // ADK sums up parallel calls in one more span.
  if (span.name.includes("(merged") || isPlaceholder(span)) return "other";
  if (first(span, "ai.toolCall.name")) return "tool";

  const word = asText(
    first(
      span,
      "openinference.span.kind",
      "gen_ai.operation.name",
      "llm.request.type",
      "traceloop.span.kind",
    ),
  );
  if (word) return lookUp(KINDS, word.toLowerCase()) ?? "other";
  if (first(span, "gen_ai.tool.name")) return "tool";
  return first(span, "gen_ai.request.model") && !/embed/i.test(span.name) ? "model" : "other";
}

export function conversationOf(span: Span): string | undefined {
  return asId(first(span, "gen_ai.conversation.id", "session.id"));
}

export function modelOf(span: Span): string | undefined {
  return asText(first(span, "gen_ai.response.model", "llm.model_name", "gen_ai.request.model"));
}

export function finishReasonOf(span: Span): string | undefined {
  const reasons = decoded(first(span, "gen_ai.response.finish_reasons", "llm.finish_reason"));
  return asText(asList(reasons)[0] ?? reasons);
}

export function usageOf(span: Span): Usage | undefined {
  const count = (other: string, ...names: string[]) =>
    asAmount(
      first(span, ...names.map((name) => `gen_ai.usage.${name}`), `llm.token_count.${other}`),
    );
  const input = count("prompt", "input_tokens", "prompt_tokens");
  const outputTokens = count("completion", "output_tokens", "completion_tokens");
  if (input === undefined && outputTokens === undefined) return undefined;

  const cacheReadTokens = count(
    "prompt_details.cache_read",
    "cache_read.input_tokens",
    "cache_read_input_tokens",
  );
  const cacheWriteTokens = count(
    "prompt_details.cache_write",
    "cache_creation.input_tokens",
    "cache_creation_input_tokens",
  );
  const cached = (cacheReadTokens ?? 0) + (cacheWriteTokens ?? 0);
  // The conventions count cached tokens as input. A smaller input shows that this source does not.
  const inputTokens = input !== undefined && input >= cached ? input - cached : input;
  return { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens };
}

function eventField({ events }: Span, name: string, key: string): unknown {
  return events.find((event) => event.name === name)?.attributes[key];
}

/** Strands writes a tool's arguments and its result as messages. */
function partIn<Type extends Part["type"]>(messages: readonly Message[], type: Type) {
  return messages[0]?.parts.find((part): part is Part & { type: Type } => part.type === type);
}

export function toolCallOf(span: Span): AskedCall {
  const input = first(
    span,
    "gen_ai.tool.call.arguments",
    "gcp.vertex.agent.tool_call_args",
    "ai.toolCall.args",
    "tool_arguments",
    "input.value",
    "traceloop.entity.input",
  );
  return {
    type: "call",
    id: asId(first(span, "gen_ai.tool.call.id", "tool.id", "tool_call.id", "ai.toolCall.id")),
    name:
      asText(
        first(span, "gen_ai.tool.name", "tool.name", "ai.toolCall.name", "traceloop.entity.name"),
      ) ?? span.name,
    input: argumentsOf(
      input ??
        eventField(span, "gen_ai.tool.message", "content") ??
        partIn(inputOf(span), "call")?.input,
    ),
  };
}

/** A span that ended with no error status succeeded: tracers rarely set `OK`. */
export function toolOutcomeOf(span: Span): Outcome {
  const fromAdk = decoded(first(span, "gcp.vertex.agent.tool_response"));
  const said = first(
    span,
    "gen_ai.tool.call.result",
    "ai.toolCall.result",
    "tool_response",
    "output.value",
    "traceloop.entity.output",
  );
  // A text is often written as JSON too, in quotes.
  const value = asText(said)?.startsWith('"') ? parsedOrText(asText(said) ?? "") : said;
  const output = decoded(value ?? eventField(span, "gen_ai.choice", "message")) ?? fromAdk;
  const told = output === undefined ? partIn(outputOf(span), "result")?.outcome : undefined;
  const outcome = failureIn(fromAdk)
    ? geminiOutcomeOf(fromAdk)
    : told
      ? { ...told, isUnconfirmed: undefined }
      : outcomeOf(output);

  const hasFailed = span.error || first(span, "gen_ai.tool.status", "tool.status") === "error";
  if (!hasFailed || outcome.status === "denied") return outcome;
  return { ...outcome, status: "failed", error: span.error?.message ?? outcome.error };
}
