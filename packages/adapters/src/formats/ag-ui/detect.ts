import { lookUp } from "@stepfold/core/internal";
import { asFields, asList, asText } from "../../writer/fields.ts";
import { scoreList } from "../common/list-score.ts";
import { EVENTS } from "./events.ts";

const ROLES = /^(?:system|developer|user|assistant|tool|activity|reasoning)$/;

function scoreMessage(message: unknown): 0 | 1 | 2 {
  const { id, role, content, toolCalls, toolCallId, parts } = asFields(message);
  if (typeof id !== "string" || !ROLES.test(asText(role) ?? "") || parts) return 0;

  const callsTools = asList(toolCalls).some((call) => asFields(call)["function"]);
  const isOwnRole = role === "activity" || role === "reasoning";
  if (callsTools || isOwnRole || (role === "tool" && toolCallId)) return 2;
  return typeof content === "string" ? 1 : 0;
}

export function detect(record: unknown): 0 | 1 | 2 {
  const { type, messages, threadId, runId } = asFields(record);
  if (type !== undefined) return lookUp(EVENTS, asText(type) ?? "") ? 2 : 0;
  if (!Array.isArray(messages)) return scoreMessage(record);

  if (threadId && (runId || messages.some(scoreMessage))) return 2;
  return scoreList(messages, scoreMessage);
}
