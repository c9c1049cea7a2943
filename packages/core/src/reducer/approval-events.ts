import type { EventOf } from "../timeline/event.ts";
import type { ApprovalItem, Item, ToolItem } from "../timeline/item.ts";
import { holdsBack } from "../timeline/left-calls.ts";
import { endedQuietly, hasResult, isLive, isOpenCall } from "../timeline/progress.ts";
import { append } from "./message-events.ts";
import type { TurnDraft } from "./turn-draft.ts";
import { reopen, stop, textAfter, wake } from "./turn-events.ts";

export function requestApproval(turn: TurnDraft, event: EventOf<"approval-request">): void {
  const { type: _type, at: _at, turnId: _turnId, parentId: _parentId, ...request } = event;

  // A request shows that someone is still there to hear the answer.
  if (
    endedQuietly(turn.head.status) ||
    ["interrupted", "max-iterations"].includes(turn.head.status)
  )
    reopen(turn, "waiting");

  const known = turn.request("request", event.requestId);
  const repeats = known?.status === "pending" && (event.callId ?? known.callId) === known.callId;
  if (known?.status === "pending" && !repeats) {
    endApproval(turn, known, {
      type: "approval-end",
      requestId: known.requestId,
      status: "cancelled",
      at: event.at,
    });
  }

  const id = turn.freeId(event.requestId);
  const approval = repeats
    ? turn.change(known, request)
    : append<ApprovalItem>(turn, { ...request, type: "approval", id, status: "pending" }, event);

  const { status } = turn.head;
  if (!isLive(status)) return stop(turn, approval, status);

  const call = turn.call(event.callId);
  if (call && hasResult(call.status)) turn.change(approval, { isAhead: true });
  else if (call) turn.change(call, { status: "awaiting-approval", endedAt: undefined });
}

/**
 * The user's answer may be recorded after the agent has already acted on it. It then corrects what
 * was inferred in the meantime, but it never sets a call going again that has been stopped.
 */
function accepts(approval: ApprovalItem, { status, method }: EventOf<"approval-end">): boolean {
  if (approval.status === "pending" || approval.status === status) return true;
  if (status === "allowed") return method === "user" && approval.status === "expired";
  if (status === "expired") return false;
  if (approval.status === "allowed") return approval.method === undefined;
  return approval.status !== "denied" || status === "cancelled";
}

export function endApproval(
  turn: TurnDraft,
  approval: ApprovalItem,
  { grantsNothing, ...given }: EventOf<"approval-end">,
): void {
  const event =
    grantsNothing && !approval.questions ? { ...given, status: "expired" as const } : given;
  if (!accepts(approval, event)) return;

  const {
    type: _type,
    at,
    turnId: _turnId,
    id: _id,
    requestId: _requestId,
    input,
    ...outcome
  } = event;
  const wasPending = approval.status === "pending";
  const isCurrent =
    approval.callId !== undefined && turn.request("request-for-call", approval.callId) === approval;

  const named = isCurrent ? turn.call(approval.callId) : undefined;
  const call = named && approval.isAhead && turn.isBefore(named, approval) ? undefined : named;

  // What was allowed is kept on the request, since the call's arguments may change after it.
  const allowed = outcome.status === "allowed" && !approval.questions ? named?.input : undefined;
  turn.change(approval, {
    ...outcome,
    input: input ?? approval.input ?? allowed,
    endedAt: wasPending ? at : approval.endedAt,
    isInferred: undefined,
  });

  if (call) settleCall(turn, call, event, call.status === "succeeded" && !approval.isInferred);
  if (wasPending) proceed(turn, approval, event);
}

function settleCall(
  turn: TurnDraft,
  call: ToolItem,
  { status, input, method }: EventOf<"approval-end">,
  hasRun: boolean,
): void {
  if (status === "allowed") {
    const waits = call.status === "awaiting-approval";
    turn.change(call, {
      status: waits ? "pending" : call.status,
      input: input ?? call.input,
      isUnrun: undefined,
    });
  } else if (status === "expired") {
    if (call.status === "awaiting-approval") turn.change(call, { status: "interrupted" });
  } else if (!hasRun) {
    const by = method === undefined ? call.deniedBy : method === "user" ? "user" : "policy";
    turn.change(call, {
      status,
      deniedBy: status === "denied" ? by : undefined,
      isUnrun: status === "cancelled" || undefined,
      endedAt: undefined,
    });
  }
}

/** Whether the answers of a batch still wait for another answer, or for a result from the page. */
function isHeld(turn: TurnDraft, batchId: string): boolean {
  return (
    !!turn.oldestInProgress("approval", batchId) ||
    turn.allInProgress().some((item) => holdsBack(item, batchId))
  );
}

function runAllowed(turn: TurnDraft, item: Item | undefined, at: number | undefined): void {
  if (item?.type !== "approval" || item.status !== "allowed") return;
  const call = turn.call(item.callId);
  if (call && !isOpenCall(call.status)) return;

  wake(turn);
  // The time that the user took is not the tool's.
  if (call?.status === "pending") turn.change(call, { status: "running", startedAt: at });
}

/** Lets the allowed calls of a batch run, if it waits for nothing more. */
export function releaseBatch(turn: TurnDraft, batchId: string, at: number | undefined): void {
  if (isHeld(turn, batchId)) return;
  for (const item of turn.slots)
    if (item?.type === "approval" && item.batchId === batchId) runAllowed(turn, item, at);
}

/** Lets the allowed calls run, unless the answer has to wait for the rest of its batch. */
function proceed(
  turn: TurnDraft,
  answered: ApprovalItem,
  { status, at }: EventOf<"approval-end">,
): void {
  const { batchId } = answered;
  if (status === "allowed" || status === "denied") {
    if (batchId === undefined) runAllowed(turn, turn.byId(answered.id), at);
    else releaseBatch(turn, batchId, at);
  }

  if (turn.head.status === "waiting" && turn.allInProgress().length === 0) {
    // The agent may have had its last word while the answer was still being confirmed.
    const last = textAfter(turn, answered);
    const ending = turn.head.hasLastWord ? "completed" : "unknown";
    if (last) turn.update({ status: ending, endedAt: last.endedAt, hasLastWord: undefined });
  }
}
