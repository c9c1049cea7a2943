import { isRecord } from "@stepfold/core/internal";
import { contentText } from "../common/content-parts.ts";
import { asFields, asText, type Fields } from "../../writer/fields.ts";
import { recordedIn } from "./recorded.ts";

const EXEC_EVENT = /^(?:thread|turn|item)\.(?:started|updated|completed|failed)$/;
const ROLLOUT_LINE = /^(?:session_meta|response_item|event_msg|turn_context|compacted)$/;
const RESPONSE_ITEM =
  /^(?:message|reasoning|(?:function|custom_tool|local_shell)_call(?:_output)?)$/;
const CONTEXT = /^<(?:environment_context|user_instructions)>/;
const SERVER_METHOD = /^(?:thread|turn|item|serverRequest)\/[a-z]/;

/** A message of `codex app-server`, or a thread as it gives one. */
function isAppServer(record: Fields): boolean {
  const { method, result = record } = record;
  const { thread, codexHome } = asFields(result);
  if (typeof method === "string") return SERVER_METHOD.test(method);
  return (
    codexHome !== undefined || ("turns" in asFields(thread) && "modelProvider" in asFields(thread))
  );
}

export function detect(record: unknown): 0 | 1 | 2 {
  const fields = asFields(record);
  const type = asText(fields["type"]) ?? "";
  if (EXEC_EVENT.test(type) || (ROLLOUT_LINE.test(type) && isRecord(fields["payload"]))) return 2;

  const message = recordedIn(fields) ?? (type ? undefined : fields);
  if (message && isAppServer(message)) return 2;

  // A legacy rollout is a list of Responses items, among a few lines of Codex's own.
  const header = asFields(fields["session"] ?? record);
  if (fields["record_type"] === "state") return 2;
  if (!type && "instructions" in header && "timestamp" in header) return 2;
  if (type === "message" && CONTEXT.test(contentText(fields["content"]))) return 2;
  const isWhole = "call_id" in fields || Array.isArray(fields["summary"] ?? fields["content"]);
  return RESPONSE_ITEM.test(type) && isWhole && !("providerData" in fields) ? 1 : 0;
}
