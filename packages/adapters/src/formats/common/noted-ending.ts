import { endReasons, type EndReason } from "@stepfold/core";
import { asFields, asText } from "../../writer/fields.ts";
import type { Ending } from "../../writer/turn-tracker.ts";

function isEndReason(reason: unknown): reason is EndReason {
  return (
    typeof reason === "string" && reason !== "in-progress" && Object.hasOwn(endReasons, reason)
  );
}

/** An ending that this kit noted in a source's metadata, where anyone may have changed it. */
export function readEnding(value: unknown): Ending | undefined {
  const { reason, message } = asFields(value);
  return isEndReason(reason) ? { reason, message: asText(message) || undefined } : undefined;
}
