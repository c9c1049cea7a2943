import { asFields, asList, asText, type Fields } from "../../writer/fields.ts";
import { scoreList } from "../common/list-score.ts";
import { hasCamelCalls } from "../common/lookalikes.ts";
import { CONTENT_CHUNKS } from "./chunks.ts";
import { scoreWithoutParts } from "./other-messages.ts";
import { isMessage, partsOf } from "./parts.ts";

const STEP_CHUNKS = new Set(["start-step", "finish-step", "reset-step", "message-metadata"]);

/** OpenTelemetry's parts keep their words in `content`, and have types of their own. */
function isOthers(part: Fields): boolean {
  const type = asText(part["type"]) ?? "";
  if (/^(?:(?:server_)?tool_call(?:_response)?|blob|uri)$/.test(type)) return true;
  return /^(?:text|reasoning)$/.test(type) && "content" in part && !("text" in part);
}

/** Gemini's messages have `parts` too, but without a `type`. */
function isUiMessage(record: unknown): boolean {
  const parts = isMessage(record) ? partsOf(record) : [];
  return parts.some(({ type }) => typeof type === "string") && !parts.some(isOthers);
}

function scoreMessage(record: unknown): 0 | 1 | 2 {
  if (isMessage(record)) return isUiMessage(record) ? 2 : 0;
  return scoreWithoutParts(asFields(record));
}

export function detect(record: unknown): 0 | 1 | 2 {
  const fields = asFields(record);
  const messages = asList(fields["messages"]);
  const score = scoreMessage(record) || scoreList(messages, scoreMessage);
  if (score) return score === 1 && messages.some(hasCamelCalls) ? 0 : score;

  const type = asText(fields["type"]) ?? "";
  const key = CONTENT_CHUNKS.get(type)?.key;
  if (key !== undefined) return key in fields ? 2 : 0;
  if (STEP_CHUNKS.has(type) || (type === "error" && "errorText" in fields)) return 2;
  return type === "start" || type === "finish" || type.startsWith("data-") ? 1 : 0;
}
