import { isRecord } from "@stepfold/core/internal";
import {
  argumentsOf,
  asFields,
  asId,
  asList,
  asText,
  parsedOrText,
  type Fields,
} from "../../writer/fields.ts";
import type { Span } from "./spans.ts";

export type AskedCall = {
  readonly type: "call";
  readonly id: string | undefined;
  readonly name: string;
  readonly input: unknown;
};

export type Part =
  | AskedCall
  | { readonly type: "text" | "reasoning"; readonly text: string }
  | {
      readonly type: "result";
      readonly id: string | undefined;
      readonly output: unknown;
      readonly hasFailed: boolean;
    }
  | { readonly type: "other"; readonly kind: unknown };

export type Message = {
  readonly role: string | undefined;
  readonly parts: readonly Part[];
  readonly finishReason: string | undefined;
};

/** An attribute holds structure as JSON text, unless its exporter can do better. */
export function decoded(value: unknown): unknown {
  return typeof value === "string" && /^\s*[[{]/.test(value) ? parsedOrText(value) : value;
}

/** `a.0.b` and `a.1.b` under the prefix `a.` are a list of two objects with the key `b`. */
function listUnder(fields: Fields, prefix: string): Fields[] {
  const members = new Map<number, [string, unknown][]>();
  for (const key in fields) {
    if (!key.startsWith(prefix)) continue;
    const [, index, rest = ""] =
      /^(\d+)\.?(?:message\.|message_content\.|tool_call\.)?(.*)/.exec(key.slice(prefix.length)) ??
      [];
    if (index === undefined) continue;
    const entries = members.get(Number(index)) ?? [];
    members.set(Number(index), entries);
    entries.push([rest || "text", fields[key]]);
  }
  return [...members]
    .toSorted(([a], [b]) => a - b)
    .map(([, entries]) => Object.fromEntries(entries));
}

function callOf(given: unknown): AskedCall {
  const call = { ...asFields(given), ...asFields(asFields(given)["function"]) };
  const input =
    call["arguments"] ??
    call["function.arguments"] ??
    call["args"] ??
    call["input"] ??
    call["server_tool_call"];
  return {
    type: "call",
    id: asId(call["id"] ?? call["toolUseId"] ?? call["toolCallId"]),
    name: asText(call["name"] ?? call["function.name"] ?? call["toolName"]) ?? "",
    input: argumentsOf(input),
  };
}

function resultOf(result: Fields): Part {
  const output =
    result["response"] ??
    result["result"] ??
    result["output"] ??
    result["content"] ??
    result["server_tool_call_response"];
  const id = asId(
    result["tool_use_id"] ?? result["toolUseId"] ?? result["toolCallId"] ?? result["id"],
  );
  const hasFailed = result["is_error"] === true || result["status"] === "error";
  return { type: "result", id, output, hasFailed };
}

/** Instrumentations often copy a provider's own parts in place of the convention's. */
function partOf(given: unknown): Part {
  if (typeof given === "string") return { type: "text", text: given };
  const part = asFields(given);
  const type = asText(part["type"]) ?? "";

  const call = part["function_call"] ?? part["functionCall"] ?? part["toolUse"];
  if (call || /tool.(?:call|use)$/.test(type)) return callOf(call ?? part);
  const result = part["function_response"] ?? part["functionResponse"] ?? part["toolResult"];
  if (result || /tool.(?:call_response|result)$/.test(type))
    return resultOf(asFields(result ?? part));

  const text = asText(part["text"] ?? part["content"] ?? part["thinking"]);
  if (part["thought"] === true || type === "reasoning" || type === "thinking")
    return { type: "reasoning", text: text ?? "" };
  if (text !== undefined && /^$|text$|^refusal$/.test(type)) return { type: "text", text };
  return { type: "other", kind: type || Object.keys(part)[0] };
}

/** A text that happens to be a JSON list stays text, unless its members are plainly parts. */
function contentParts(content: unknown): Part[] {
  const list = decoded(content);
  if (!Array.isArray(list)) return content ? [partOf(content)] : [];
  const parts = list.map(partOf);
  const isParts = list.every(isRecord) && parts.some(({ type }) => type !== "other");
  return typeof content === "string" && !isParts ? [partOf(content)] : parts;
}

function messageOf(given: unknown): Message {
  const message = asFields(given);
  const content = message["parts"] ?? message["content"];
  const answered = asId(message["tool_call_id"]);
  const listed = [...listUnder(message, "content."), ...listUnder(message, "contents.")].map(
    partOf,
  );
  const calls = [...asList(decoded(message["tool_calls"])), ...listUnder(message, "tool_calls.")];
  // Some write one text both whole and as a list.
  const own = listed.some(({ type }) => type === "text") ? [] : contentParts(content);

  return {
    role: asText(message["role"])?.replace(/^human$/, "user"),
    finishReason: asText(message["finish_reason"]),
    parts: answered
      ? [resultOf({ id: answered, content: content ?? textOf(listed) })]
      : [...listed, ...own, ...calls.map(callOf)],
  };
}

export function textOf(parts: readonly Part[]): string {
  return parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n\n");
}

function firstOf(...sources: (() => readonly unknown[])[]): Message[] {
  for (const source of sources) {
    const messages = source();
    if (messages.length > 0) return messages.map(messageOf);
  }
  return [];
}

function listedIn({ attributes, events }: Span, key: string): readonly unknown[] {
  const value = decoded(
    attributes[key] ?? events.find((event) => event.attributes[key])?.attributes[key],
  );
  if (typeof value !== "string") return asList(value).map(decoded);

  // An exporter's length limit leaves JSON that is cut off. Of an answer, that is better shown than lost.
  const isAnswer = key.includes("output");
  const part = isAnswer || !value.startsWith("[") ? value : { type: "messages that are cut off" };
  return value ? [{ role: isAnswer ? "assistant" : "user", parts: [part] }] : [];
}

/** What the model was sent: the whole history, each time. */
export function inputOf(span: Span): Message[] {
  const { attributes, events } = span;
  return firstOf(
    () => listedIn(span, "gen_ai.input.messages"),
    () => listUnder(attributes, "llm.input_messages."),
    () => listUnder(attributes, "gen_ai.prompt."),
    () => listedIn(span, "ai.prompt.messages"),
    () => asList(asFields(decoded(attributes["gcp.vertex.agent.llm_request"]))["contents"]),
    () =>
      events.flatMap(({ name, attributes: body }) => {
        const role = /^gen_ai\.(\w+)\.message$/.exec(name)?.[1];
        return role ? { role, tool_call_id: role === "tool" && body["id"], ...body } : [];
      }),
  );
}

export function outputOf(span: Span): Message[] {
  const { attributes, events } = span;
  return firstOf(
    () => listedIn(span, "gen_ai.output.messages"),
    () => listUnder(attributes, "llm.output_messages."),
    () => listUnder(attributes, "gen_ai.completion."),
    () => {
      const { "ai.response.text": content, "ai.response.toolCalls": calls } = attributes;
      return content || calls ? [{ content, tool_calls: calls }] : [];
    },
    () => {
      const response = asFields(decoded(attributes["gcp.vertex.agent.llm_response"]));
      return response["content"] ? [{ ...response, ...asFields(response["content"]) }] : [];
    },
    () =>
      events.flatMap(({ name, attributes: body }) => {
        if (name !== "gen_ai.choice") return [];
        const message = asFields(decoded(body["message"]));
        return { ...body, ...("role" in message ? message : { content: body["message"] }) };
      }),
  );
}
