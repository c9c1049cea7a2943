import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import { CANCELLED, INTERRUPTED, type Ending } from "../../writer/turn-tracker.ts";
import { callOutcome, STOPPED } from "./call-outcome.ts";
import { recordAnswers } from "./permissions.ts";
import { updatePlan } from "./plans.ts";
import type { Session } from "./session.ts";

export const DENIED: Ending = { reason: "tool-denied" };

/** The call did its job, which was to start a command. A notice may tell later how that went. */
const STARTED: Outcome = { isBackground: true, isOnlyStarted: true };

export function readToolResult(session: Session, line: Fields, callId: string, block: Fields) {
  const { writer, thread, tasks, denied } = session;
  const call = writer.calls.get(callId);
  const details = asFields(line["toolUseResult"] ?? line["tool_use_result"]);
  const metas = asList(line["tool_result_meta"]).map(asFields);
  const meta = metas.find(({ id }) => id === callId) ?? {};

  let outcome = callOutcome(block, details, meta["non_execution_kind"] ?? line["toolDenialKind"]);
  if (outcome.deniedBy === "user") {
    // A call that was stopped is reported in the words of a refusal.
    const hadBegun = (meta["call_ended"] ?? line["toolCallEnded"]) === "stopped_during_run";
    if (hadBegun || session.begun.has(callId) || session.isStopping) outcome = STOPPED;
  }
  // The first word on a denial is the one that knows who made it.
  if (outcome.deniedBy && denied.has(callId)) outcome = { ...outcome, deniedBy: undefined };
  const hasRun = outcome.status === undefined && outcome.error === undefined;

  if (!call) session.enter();
  if (call && hasRun) {
    recordAnswers(session, call, details);
    updatePlan(thread, call, details);
  }
  if (outcome.status === "denied") denied.add(callId);
  else if (!hasRun) {
    const request = outcome.status ? undefined : writer.requests.forCall(callId);
    session.failed.set(callId, { at: writer.at, requestId: request?.requestId });
  }

  // The calls that ran beside a denied one may report after it.
  let ending = outcome.status === "cancelled" ? CANCELLED : INTERRUPTED;
  if (denied.has(callId) || writer.turn.ending === DENIED) ending = DENIED;

  tasks.link(details["agentId"], callId);
  const launch = hasRun ? tasks.launchIn(callId, details) : undefined;
  if (launch === "call") thread.out.updateCall(callId, { isBackground: true });
  else thread.out.endCall(callId, launch ? { ...outcome, ...STARTED } : outcome);
  session.expect(session.isStopping ? CANCELLED : ending);
}

/** Takes a denial that is reported apart from the call's result, before it or after. */
export function readDenial(session: Session, denial: Fields, deniedBy?: "policy"): void {
  const { writer, denied } = session;
  const callId = asId(denial["tool_use_id"]) ?? "";
  if (!writer.calls.get(callId) || denied.has(callId)) return;

  // The error that a host's refusal gave has been taken for a sign that the call ran.
  const { requestId, at } = session.failed.get(callId) ?? {};
  if (requestId !== undefined && !session.isStopping)
    writer.emit({ type: "approval-end", requestId, status: "denied" });

  denied.add(callId);
  const error = asText(denial["message"]);
  writer.emit({ type: "tool-end", callId, status: "denied", deniedBy, error, at });
}
