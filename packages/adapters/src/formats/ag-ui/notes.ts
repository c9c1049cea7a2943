import { asFields, asId, asList, type Fields } from "../../writer/fields.ts";
import type { Ending } from "../../writer/turn-tracker.ts";
import type { TurnWriter } from "../../writer/turn-writer.ts";
import { readEnding } from "../common/noted-ending.ts";

// Reads back what a live connection adds to the messages of a run that was cut off: a stand-in for
// each missing result, and a note of the ending and the answers in the last message's `metadata`.

export const STAND_INS = {
  notRun: "The run ended before this call was made. It did not run.",
  denied: "The user denied this call. It did not run.",
  unknown: "The run ended before this call gave a result. It may have run.",
};

const ALL_WORDS = new Set<unknown>(Object.values(STAND_INS));

/** By its words, since a server may give a message another id. */
export function isStandIn({ role, content }: Fields): boolean {
  return role === "tool" && ALL_WORDS.has(content);
}

const STATUSES = ["allowed", "denied", "cancelled", "expired"] as const;

/** Shows the answers that a message notes, but for those already `told`, and gives its ending. */
export function readNote(message: Fields, turn: TurnWriter, told: Set<string>): Ending | undefined {
  const { ending, requests } = asFields(asFields(message["metadata"])["stepfold"]);

  for (const request of asList(requests).map(asFields)) {
    const requestId = asId(request["requestId"]);
    const status = STATUSES.find((each) => each === request["status"]);
    if (!requestId || !status || told.has(requestId)) continue;
    told.add(requestId);
    turn.ask(requestId, { callId: asId(request["callId"]) });
    turn.endRequest(requestId, { status });
  }
  return readEnding({ reason: ending });
}
