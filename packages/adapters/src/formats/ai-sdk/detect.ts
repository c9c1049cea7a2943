import { asFields, asList, asText } from "../../writer/fields.ts";
import { CHUNK_KEYS } from "./chunks.ts";
import { isMessage, partsOf } from "./parts.ts";

const STEP_CHUNKS = new Set(["start-step", "finish-step", "reset-step", "message-metadata"]);

/** Gemini's messages have `parts` too, but without a `type`. */
function isUiMessage(record: unknown): boolean {
  return isMessage(record) && partsOf(record).some(({ type }) => typeof type === "string");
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
