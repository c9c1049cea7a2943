import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import { CANCELLED, INTERRUPTED, type Ending } from "../../writer/turn-tracker.ts";
import { isReceipt } from "./background.ts";
import { callOutcome } from "./call-outcome.ts";
import { recordAnswers } from "./permissions.ts";
import { updatePlan } from "./plans.ts";
import type { Line, Session } from "./session.ts";

export const DENIED: Ending = { reason: "tool-denied" };

export function readToolResult(session: Session, line: Line, callId: string, block: Fields): void {
  const { fields, thread, place } = line;
  const call = session.calls.get(callId);
  const details = asFields(fields["toolUseResult"] ?? fields["tool_use_result"]);
  const meta = asFields(
    asList(fields["tool_result_meta"]).find((each) => asFields(each)["id"] === callId),
  );

  let outcome = callOutcome(block, details, meta["non_execution_kind"] ?? fields["toolDenialKind"]);
  const ended = meta["call_ended"] ?? fields["toolCallEnded"];

  // A call that was stopped is reported in the words of a refusal.
  const wasStopped = session.isStopping || call?.hasBegun || ended === "stopped_during_run";
  if (outcome.deniedBy === "user" && wasStopped) outcome = { status: "cancelled" };
  // The first word on a denial is the one that knows who made it.
  else if (call?.state === "denied" && outcome.status === "denied")
    outcome = { ...outcome, deniedBy: undefined };

  if (!call) session.enter(line);
  else if (outcome.status === undefined && outcome.error === undefined) {
    recordAnswers(session, call, details, place);
    updatePlan(thread, call, details);
  }

  const hasRun = outcome.status === undefined && outcome.error === undefined;
  const turnId = call?.turnId ?? place.turnId;
  if (hasRun && session.background.noteResult(callId, turnId, details, place.at))
    outcome = isReceipt(details)
      ? { status: "running", isBackground: true }
      : { ...outcome, isBackground: true };

  session.emit({ type: "tool-end", callId, ...outcome, ...place });
  session.linkAgent(details["agentId"], callId);

  const isDenied = outcome.status === "denied" || call?.state === "denied";
  if (call) {
    call.state = isDenied ? "denied" : "ended";
    call.endedAt = place.at;
    if (outcome.status !== undefined) call.requestId = undefined;
    session.unasked.delete(call);
  }
  session.step(line, endingAfter(session, outcome, isDenied));
}

function endingAfter(session: Session, outcome: Outcome, isDenied: boolean): Ending {
  if (session.isStopping) return CANCELLED;
  // The calls that ran beside a denied one may report after it.
  if (isDenied || session.turn.ending === DENIED) return DENIED;
  return outcome.status === "cancelled" ? CANCELLED : INTERRUPTED;
}

/** Takes a denial that is reported apart from the call's result, before it or after. */
export function readDenial(session: Session, denial: Fields, deniedBy?: "policy"): void {
  const call = session.calls.get(asId(denial["tool_use_id"]) ?? "");
  if (!call || call.state === "denied") return;

  // The error that a host's refusal gave has been taken for a sign that the call ran.
  const { requestId, turnId } = call;
  if (requestId !== undefined && call.state === "ended")
    session.emit({ type: "approval-end", requestId, turnId, status: "denied" });

  call.state = "denied";
  session.emit({
    type: "tool-end",
    callId: call.id,
    status: "denied",
    deniedBy,
    error: asText(denial["message"]),
    at: call.endedAt,
  });
}
