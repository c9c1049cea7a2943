import { endReasons, type ApprovalStatus, type EndReason } from "@stepfold/core";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import type { Ending } from "../../writer/turn-tracker.ts";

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

type Request = {
  readonly requestId: string;
  readonly callId: string | undefined;
  readonly status: Exclude<ApprovalStatus, "pending">;
};

const STATUSES = ["allowed", "denied", "cancelled", "expired"] as const;

function isEndReason(name: string): name is EndReason {
  return Object.hasOwn(endReasons, name);
}

export function noteOf(message: Fields): { ending?: Ending; requests: Request[] } {
  const note = asFields(asFields(message["metadata"])["stepfold"]);
  const reason = asText(note["ending"]) ?? "";

  const requests = asList(note["requests"])
    .map(asFields)
    .flatMap((request) => {
      const requestId = asId(request["requestId"]);
      const status = STATUSES.find((each) => each === request["status"]);
      return requestId && status ? { requestId, status, callId: asId(request["callId"]) } : [];
    });
  return { ending: isEndReason(reason) ? { reason } : undefined, requests };
}
