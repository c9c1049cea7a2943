import { asFields, asList, asText, type Fields } from "../../writer/fields.ts";
import { CHUNK_KEYS } from "./chunks.ts";
import { isCall, isMessage, partsOf, WHOLE_PART } from "./parts.ts";

const STEP_CHUNKS = new Set(["start-step", "finish-step", "reset-step", "message-metadata"]);

/** Others have `parts` too: with no `type`, with a text's words under another key, or with other types. */
function isUiPart(part: Fields): boolean {
  const type = asText(part["type"]) ?? "";
  if (type === "text" || type === "reasoning") return "text" in part || "reasoning" in part;
  if (type === "file") return "url" in part || "data" in part;
  return type === "step-start" || isCall(part) || WHOLE_PART.test(type);
}

function isUiMessage(record: unknown): boolean {
  return isMessage(record) && partsOf(record).some(isUiPart);
}

export function detect(record: unknown): 0 | 1 | 2 {
  const fields = asFields(record);
  if (isUiMessage(record) || asList(fields["messages"]).some(isUiMessage)) return 2;

  const type = asText(fields["type"]) ?? "";
  const key = CHUNK_KEYS.get(type);
  if (key !== undefined) return key in fields ? 2 : 0;
  if (STEP_CHUNKS.has(type) || (type === "error" && "errorText" in fields)) return 2;
  return type === "start" || type === "finish" || type.startsWith("data-") ? 1 : 0;
}
