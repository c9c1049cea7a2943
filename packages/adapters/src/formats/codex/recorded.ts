import { isRecord } from "@stepfold/core/internal";
import type { Fields } from "../../writer/fields.ts";

const HOLDERS = ["message", "msg", "frame", "payload", "data"];

function isRpc(value: unknown): value is Fields {
  if (!isRecord(value) || "type" in value) return false;
  return (
    typeof value["method"] === "string" ||
    ("id" in value && ("result" in value || "error" in value))
  );
}

/**
 * The app-server keeps no log, so each client that records one wraps the messages in its own way,
 * as in `{ direction, message }`. Gives the message, if this is such a line.
 */
export function recordedIn(line: Fields): Fields | undefined {
  for (const key of HOLDERS) {
    const held = line[key];
    if (isRpc(held)) return held;
  }
  return undefined;
}
