import { endedQuietly } from "@stepfold/core/internal";
import { failureOf, reasonFor } from "../../writer/endings.ts";
import { asFields, asText, type Fields } from "../../writer/fields.ts";
import { CANCELLED, COMPLETED, UNKNOWN, type Ending } from "../../writer/turn-tracker.ts";
import type { TurnWriter } from "../../writer/turn-writer.ts";

export const REQUEST_CANCELLED = -32800;

/** A JSON-RPC error's message is often just "Internal error", and its data names the cause. */
export function endingOfError({ code, message, data }: Fields): Ending {
  if (code === REQUEST_CANCELLED) return CANCELLED;

  const cause = asText(data) ?? asText(asFields(data)["details"] ?? asFields(data)["message"]);
  const title = asText(message) ?? "";
  const text = !cause || title.includes(cause) ? title : title ? `${title}: ${cause}` : cause;
  return failureOf({ code, name: cause ?? title, message: text });
}

export function endingOf({ stopReason, error }: Fields): Ending {
  const word = asText(stopReason);
  if (word === "error") return endingOfError(asFields(error));
  if (word === "end_turn" || word === undefined) return word ? COMPLETED : UNKNOWN;

  const reason = reasonFor(word);
  // A reason from a later version is not known to be a success.
  return reason ? { reason } : { reason: "interrupted", message: word };
}

/** The agent runs every call itself, so the turn waits for none that it has not asked about. */
export function endTurn(turn: TurnWriter, ending: Ending): void {
  for (const { id } of endedQuietly(ending.reason) ? turn.calls.open() : [])
    if (!turn.requests.forCall(id)) turn.endCall(id, { status: "interrupted" });
  turn.end(ending);
}
