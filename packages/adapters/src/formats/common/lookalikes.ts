// Cohere, Mistral and Ollama save `{ role, content }` messages too, with fields of their own.

import { asFields, asList, type Fields } from "../../writer/fields.ts";
import type { Writer } from "../../writer/writer.ts";

/** Whether a message has calls, or a result, as the JavaScript SDKs of Cohere and Mistral spell them. */
export function hasCamelCalls(message: unknown): boolean {
  const { toolCalls, toolCallId } = asFields(message);
  return asList(toolCalls).length > 0 || Boolean(toolCallId);
}

/** A list that is plain but for a few messages still opens, so what those lose has to be counted. */
export function countForeignFields(writer: Writer, message: Fields): void {
  const fields = message["role"] === "user" ? ["images"] : ["toolCalls", "citations"];
  const lost = fields.find((field) => asList(message[field]).length > 0);
  if (lost) writer.unread(lost);
}
