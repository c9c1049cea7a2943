import { digest } from "../approvals/subject.ts";
import { jsonText } from "../display/masked-text.ts";
import { weakly } from "../timeline/values.ts";
import type { ChatModel } from "./model.ts";

function digestOf(value: unknown): string {
  try {
    return digest(JSON.stringify(value) ?? "");
  } catch {
    // A tool's data may hold a cycle or a BigInt, which only the slower writer survives.
    return digest(jsonText(value));
  }
}

const remembered = weakly((message: object) => digestOf(message));

export function messageFingerprint(message: unknown): string {
  return typeof message === "object" && message ? remembered(message) : digestOf(message);
}

/**
 * A short string that changes when anything in the model does, so that a host can skip a frame. A
 * message object is read only the first time it is seen: replace messages, never change them.
 */
export function chatFingerprint({ messages, ...rest }: ChatModel): string {
  return digestOf([rest, Array.isArray(messages) ? messages.map(messageFingerprint) : messages]);
}
