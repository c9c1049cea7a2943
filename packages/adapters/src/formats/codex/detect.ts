import { isRecord } from "@stepfold/core/internal";
import { contentText } from "../common/content-parts.ts";
import { asFields, asText } from "../../writer/fields.ts";

const EXEC_EVENT = /^(?:thread|turn|item)\.(?:started|updated|completed|failed)$/;
const ROLLOUT_LINE = /^(?:session_meta|response_item|event_msg|turn_context|compacted)$/;
const RESPONSE_ITEM =
  /^(?:message|reasoning|(?:function|custom_tool|local_shell)_call(?:_output)?)$/;
const CONTEXT = /^<(?:environment_context|user_instructions)>/;

export function detect(record: unknown): 0 | 1 | 2 {
  const fields = asFields(record);
  const type = asText(fields["type"]) ?? "";
  if (EXEC_EVENT.test(type) || (ROLLOUT_LINE.test(type) && isRecord(fields["payload"]))) return 2;

  // A legacy rollout is a list of Responses items, among a few lines of Codex's own.
  const header = asFields(fields["session"] ?? record);
  if (fields["record_type"] === "state") return 2;
  if (!type && "instructions" in header && "timestamp" in header) return 2;
  if (type === "message" && CONTEXT.test(contentText(fields["content"]))) return 2;
  const isWhole = "call_id" in fields || Array.isArray(fields["summary"] ?? fields["content"]);
  return RESPONSE_ITEM.test(type) && isWhole && !("providerData" in fields) ? 1 : 0;
}
