import type { EndReason, ToolStatus } from "@stepfold/core";
import { endedQuietly, lookUp } from "@stepfold/core/internal";
import { asFields, asText, type Fields } from "../../writer/fields.ts";

export type Ending = [reason: EndReason, message?: string];

export const REQUEST_CANCELLED = -32800;

const STOP_REASONS: Record<string, EndReason> = {
  end_turn: "completed",
  max_tokens: "max-tokens",
  max_turn_requests: "max-iterations",
  refusal: "refused",
  cancelled: "cancelled",
};

/** A JSON-RPC error's message is often just "Internal error", with the cause in its data. */
export function endingOfError(error: Fields): Ending {
  const { code, message, data } = error;
  if (code === REQUEST_CANCELLED) return ["cancelled"];

  const cause = asText(data) ?? asText(asFields(data)["details"] ?? asFields(data)["message"]);
  const title = asText(message) ?? "";
  const text = !cause || title.includes(cause) ? title : title ? `${title}: ${cause}` : cause;
  if (code === 429 || /\brate.?limit|too many requests|\b429\b/i.test(text))
    return ["rate-limited", text];
  return [/\btime.?out\b|\btimed out\b/i.test(text) ? "timeout" : "error", text];
}

export function endingOf({ stopReason, error }: Fields): Ending {
  if (stopReason === "error") return endingOfError(asFields(error));

  const name = asText(stopReason);
  if (name === undefined) return ["unknown"];

  const reason = lookUp(STOP_REASONS, name);
  // A reason from a later version is not known to be a success.
  return reason ? [reason] : ["interrupted", name];
}

export function callStatusOf(reason: EndReason): ToolStatus {
  if (endedQuietly(reason)) return "succeeded";
  return reason === "cancelled" || reason === "interrupted" ? reason : "failed";
}
