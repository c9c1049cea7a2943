import type { EndReason } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import { asFields, asText, type Fields } from "../../writer/fields.ts";
import type { Ending } from "../../writer/turn-tracker.ts";

const STOP_REASONS: Record<string, EndReason> = {
  end_turn: "completed",
  stop_sequence: "completed",
  max_tokens: "max-tokens",
  model_context_window_exceeded: "max-tokens",
  refusal: "refused",
  server_timeout: "timeout",
  schema_enforcement_failed: "error",
};

/** How a message's `stop_reason` ends the turn. Nothing where the turn goes on, or may. */
export function stopEnding(message: Fields): Ending | undefined {
  const reason = lookUp(STOP_REASONS, asText(message["stop_reason"]) ?? "");
  return reason && { reason, message: asText(asFields(message["stop_details"])["explanation"]) };
}

const ERRORS: Record<string, EndReason> = {
  rate_limit_error: "rate-limited",
  timeout_error: "timeout",
};

export function errorEnding(error: Fields): Ending {
  const type = asText(error["type"]);
  return {
    reason: lookUp(ERRORS, type ?? "") ?? "error",
    message: asText(error["message"]) ?? type,
  };
}
