import { asFields, asList, asText, type Fields } from "../../writer/fields.ts";
import { answeredCall, isCall } from "./content.ts";

const EVENT = /^(?:message|content_block)_(?:start|delta|stop)$/;

function isOwnBlock(block: Fields): boolean {
  if (isCall(block) || answeredCall(block) !== undefined) return true;
  // Mistral's thinking parts hold a list.
  if (typeof block["thinking"] === "string" || block["type"] === "redacted_thinking") return true;
  return "source" in block || "citations" in block || "cache_control" in block;
}

function scoreMessage(record: unknown): 0 | 1 | 2 {
  const message = asFields(record);
  const { role, content } = message;
  if (role !== "user" && role !== "assistant") return 0;
  if ("delta" in message) return 0;
  if (typeof content === "string") return 1;
  if (!Array.isArray(content)) return 0;

  const blocks = content.map(asFields);
  if ("stop_reason" in message || blocks.some(isOwnBlock)) return 2;
  return blocks.every((block) => block["type"] === "text") ? 1 : 0;
}

export function detect(record: unknown): 0 | 1 | 2 {
  const fields = asFields(record);
  const type = asText(fields["type"]) ?? "";
  if (EVENT.test(type)) return 2;

  if (type === "error") {
    // OpenAI's errors look the same, but have a code.
    const error = asFields(fields["error"]);
    return asText(error["type"])?.endsWith("_error") && !("code" in error) ? 2 : 0;
  }

  const scores = asList(fields["messages"] ?? [record]).map(scoreMessage);
  return scores.includes(2) ? 2 : scores.includes(1) ? 1 : 0;
}
