import { isBrokenConnection, mayHaveArrived } from "@stepfold/core/internal";
import { asFields, asId, asText, type Fields } from "../../writer/fields.ts";
import type { Ending } from "../../writer/turn-tracker.ts";
import { statusEnding, thrownEnding } from "../../input/stream/failures.ts";

// What the ways in which a run fails say about its request.

export function endingOf(error: unknown, hasStarted = false): Ending {
  const { status, payload } = asFields(error);
  if (typeof status === "number" && payload !== undefined)
    return statusEnding(status, asText(payload) ?? JSON.stringify(payload));
  return thrownEnding(error, hasStarted && isBrokenConnection(error));
}

/** Only a status proves it. The client also throws over a response that it cannot read. */
export function isRefusal(error: unknown): boolean {
  return typeof asFields(error)["status"] === "number" && !mayHaveArrived(error);
}

function wordsOf({ code, message }: Fields): string {
  return `${asId(code) ?? ""} ${asText(message) ?? ""}`;
}

/** For a `RUN_ERROR` before any run started. The client and proxies word a lost request that way too. */
export function isRefusalEvent(event: Fields): boolean {
  const isLost = /abort|cancel|time.?out|timed.?out|\b5\d\d\b/i.test(wordsOf(event));
  return !isLost && !isBrokenConnection(event);
}

/** Whether an error, thrown or sent, may be about which interrupts the run addressed. */
export function blamesResume(error: unknown): boolean {
  const fields = asFields(error);
  const { status } = fields;
  return (
    status === 409 || (!mayHaveArrived(error) && /interrupt(?!ed)|resum/i.test(wordsOf(fields)))
  );
}
