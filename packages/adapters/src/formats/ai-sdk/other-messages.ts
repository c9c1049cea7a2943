import { asFields, asList, asText, type Fields } from "../../writer/fields.ts";
import { contentText } from "../common/content-parts.ts";
import { errorText } from "../common/error-text.ts";

// Apps also save version 4's UI messages, and the model messages of `response.messages`.
// Both are put in the terms of today's messages and chunks.

const ROLES = new Set<unknown>(["user", "assistant", "tool"]);
const REPLIES = new Set<unknown>(["tool-result", "tool-approval-response"]);
const OWN_PARTS = new Set<unknown>(["tool-call", ...REPLIES]);
const OUTPUT_TYPE = /^(?:(?:error-)?(?:text|json)|content)$/;

/** A message that says things in `content`, where today's has `parts`. */
export function hasNoParts({ role, content, parts }: Fields): boolean {
  return ROLES.has(role) && !parts && (typeof content === "string" || Array.isArray(content));
}

export function scoreWithoutParts(message: Fields): 0 | 1 | 2 {
  const { type, role, content, toolInvocations } = message;
  if (type !== undefined || !(hasNoParts(message) || role === "system")) return 0;

  const parts = asList(content).map(asFields);
  const isOwn = (part: Fields) =>
    OWN_PARTS.has(part["type"]) && ("toolCallId" in part || "approvalId" in part);
  if (parts.some(isOwn) || "toolCallId" in asFields(asList(toolInvocations)[0])) return 2;

  const isPlain = parts.every((part) => part["type"] === "text" || part["type"] === "reasoning");
  return isPlain && !message["tool_calls"] && !message["toolCalls"] ? 1 : 0;
}

function callPart(call: Fields): Fields {
  const { toolCallId, toolName, providerExecuted, state, args, input = args, result } = call;
  const part = { type: "dynamic-tool", toolCallId, toolName, providerExecuted, input };
  const output = result ?? call["output"];

  // Version 4 has no failed state, so the libraries built on it added their own.
  if (call["isError"] === true || asText(state)?.endsWith("error"))
    return { ...part, state: "output-error", errorText: errorText(call["errorText"] ?? output) };
  if (state === "result" || output !== undefined)
    return { ...part, state: "output-available", output };
  return { ...part, state: state === "partial-call" ? "input-streaming" : "input-available" };
}

function filePart(file: Fields): Fields {
  const mediaType = asText(file["mediaType"] ?? file["mimeType"] ?? file["contentType"]);
  const data = asText(file["url"] ?? file["image"] ?? file["data"]);
  // A model message gives an address or base64 in one field, and base64 has no colon.
  const isBytes = data && !("url" in file) && !data.includes(":");
  const url = isBytes ? `data:${mediaType ?? ""};base64,${data}` : data;
  return { type: "file", filename: file["filename"] ?? file["name"], mediaType, url };
}

function currentPart(part: Fields): Fields {
  switch (part["type"]) {
    case "tool-invocation":
      return "toolInvocation" in part ? callPart(asFields(part["toolInvocation"])) : part;
    case "reasoning":
      return { text: part["reasoning"], ...part };
    case "redacted-reasoning":
      return { type: "reasoning", text: "", providerMetadata: { any: { redactedData: true } } };
    case "source":
      return { ...asFields(part["source"]), type: "source-url" };
    case "image":
    case "file":
      return filePart(part);
    default:
      return part;
  }
}

/** A message with `parts`, of any version, as today's. */
export function currentMessage(message: Fields): Fields {
  const parts = asList(message["parts"]).map((part) => currentPart(asFields(part)));
  const files = asList(message["experimental_attachments"]).map((file) => filePart(asFields(file)));
  return { ...message, parts: [...parts, ...files] };
}

function replyChunk(part: Fields): Fields {
  if (part["type"] !== "tool-result") return part;

  // Version 4 has a bare `result` and a flag. Later ones give the output a type.
  const { toolCallId, result, isError, output = result } = part;
  const { type, value: typed } = asFields(part["output"]);
  const value = OUTPUT_TYPE.test(asText(type) ?? "") ? typed : output;
  if (type === "execution-denied") return { type: "tool-output-denied", toolCallId };
  if (isError === true || type === "error-text" || type === "error-json")
    return { type: "tool-output-error", toolCallId, errorText: errorText(value) };
  return { type: "tool-output-available", toolCallId, output: value };
}

function contentOf({ role, content, toolCallId }: Fields): Fields[] {
  if (typeof content !== "string") return asList(content).map(asFields);
  return role === "tool" && toolCallId
    ? [{ type: "tool-result", toolCallId, result: content }]
    : [{ type: "text", text: content }];
}

/** A message without `parts`, as one with them, and a chunk for each result or answer in it. */
export function withParts(message: Fields): { message: Fields; chunks: Fields[] } {
  const { role, reasoning, toolInvocations } = message;
  const content = contentOf(message);
  const requests = content.filter(({ type }) => type === "tool-approval-request");

  const said = content.flatMap((part) => {
    if (REPLIES.has(part["type"]) || requests.includes(part)) return [];
    if (part["type"] !== "tool-call") return part;

    const request = requests.find(({ toolCallId }) => toolCallId === part["toolCallId"]);
    const asking = request && {
      state: "approval-requested",
      approval: { id: request["approvalId"] },
    };
    return { ...callPart(part), ...asking };
  });

  const parts = [
    ...(role === "assistant" ? [{ type: "step-start" }] : []),
    ...(contentText(reasoning) ? [{ type: "reasoning", text: contentText(reasoning) }] : []),
    ...said,
    ...asList(toolInvocations).map((call) => callPart(asFields(call))),
  ];
  const chunks = content.filter(({ type }) => REPLIES.has(type)).map(replyChunk);
  return { message: { ...message, parts }, chunks };
}
