import { failureOf, reasonFor } from "../../writer/endings.ts";
import { asFields, asText, type Fields } from "../../writer/fields.ts";
import type { Ending } from "../../writer/turn-tracker.ts";

/** How a message's `stop_reason` ends the turn. Nothing where the turn goes on, or may. */
export function stopEnding(message: Fields): Ending | undefined {
  const word = asText(message["stop_reason"]);
  const reason = word === "end_turn" || word === "stop_sequence" ? "completed" : reasonFor(word);
  return reason && { reason, message: asText(asFields(message["stop_details"])["explanation"]) };
}

export function errorEnding(error: Fields): Ending {
  return failureOf({ ...error, message: asText(error["message"]) ?? error["type"] });
}
