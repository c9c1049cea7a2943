import { isRecord } from "@stepfold/core/internal";
import { asFields } from "../../writer/fields.ts";

const OWN_TYPES = new Set<unknown>([
  "stream_event",
  "control_request",
  "control_response",
  "rate_limit_event",
  "file-history-snapshot",
  "queue-operation",
  "permission-mode",
]);

const OWN_FIELDS = ["parentUuid", "parent_tool_use_id", "leafUuid", "total_cost_usd"];

export function detect(record: unknown): 0 | 2 {
  const fields = asFields(record);
  const { type } = fields;
  // Qwen Code saves the same lines, with Gemini's parts for messages.
  if (typeof type !== "string" || "parts" in asFields(fields["message"])) return 0;
  if (OWN_TYPES.has(type) || OWN_FIELDS.some((key) => key in fields)) return 2;

  if (type === "user" || type === "assistant") return isRecord(fields["message"]) ? 2 : 0;
  return (type === "system" || type === "result") && "subtype" in fields ? 2 : 0;
}
