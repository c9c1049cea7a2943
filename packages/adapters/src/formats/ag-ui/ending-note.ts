import { endReasons, type ApprovalStatus, type EndReason, type Turn } from "@stepfold/core";
import { callOf, hasResult } from "@stepfold/core/internal";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import type { Ending } from "../../writer/turn-tracker.ts";

// Messages do not say that their run was cut off, or what the user answered. So that a host which
// saves only them gets the same turn back, that is noted in the last message's `metadata`.

type Request = {
  readonly requestId: string;
  readonly callId: string | undefined;
  readonly status: Exclude<ApprovalStatus, "pending">;
};

const STATUSES = ["allowed", "denied", "cancelled", "expired"] as const;

export function withEndingNote(messages: readonly Fields[], turn: Turn): Fields[] {
  const requests = turn.items.flatMap((item) => {
    if (item.type !== "approval") return [];
    const call = callOf(item, turn);
    const { requestId, callId, status } = item;
    return call && hasResult(call.status)
      ? []
      : { requestId, status, ...(callId ? { callId } : {}) };
  });

  const last = messages.findLast(({ role }) => role !== "activity");
  const metadata = { ...asFields(last?.["metadata"]), stepfold: { ending: turn.status, requests } };
  return messages.map((message) => (message === last ? { ...message, metadata } : message));
}

function isEndReason(name: string): name is EndReason {
  return Object.hasOwn(endReasons, name);
}

export function endingNoteOf(message: Fields): { ending?: Ending; requests: Request[] } {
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
