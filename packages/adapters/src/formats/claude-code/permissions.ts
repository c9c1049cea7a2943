import type { Question } from "@stepfold/core";
import { isEqual, isRecord } from "@stepfold/core/internal";
import type { CallRecord } from "../../writer/call-ledger.ts";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import type { Verdict } from "../../writer/outcome.ts";
import { CANCELLED } from "../../writer/turn-tracker.ts";
import { camelFields } from "../common/camel-fields.ts";
import { elicitationOf, elicitationQuestions, elicitationVerdict } from "../common/elicitation.ts";
import { labelledChoices } from "../common/form.ts";
import { SAID_NO } from "./call-outcome.ts";
import { consentOffers, consentText, linesOf } from "./consent.ts";
import type { Session } from "./session.ts";

const ASK = "AskUserQuestion";

export function readRequest(session: Session, line: Fields): void {
  const { writer } = session;
  const request = camelFields(line["request"]);
  const requestId = asId(line["request_id"]);
  const { subtype, input, toolName: name } = request;
  if (subtype === "interrupt") return stop(session);
  if (!requestId || (subtype !== "can_use_tool" && subtype !== "elicitation")) return;

  const call = subtype === "can_use_tool" ? callOf(session, request) : undefined;
  if (!call) session.enter();
  session.requests.set(requestId, request);
  session.isAsking = true;
  if (subtype === "elicitation") return elicit(session, requestId, request);

  writer.ask(requestId, {
    callId: call?.id ?? asId(request["toolUseId"]),
    parentId: call?.parentId,
    toolName: asText(name),
    input,
    message: consentText(request),
    ...(name === ASK ? { questions: questionsOf(input) } : consentOffers(request)),
  });
}

/** An MCP server's question. Declining it does not refuse the call that asked, so none is named. */
function elicit({ writer }: Session, requestId: string, request: Fields): void {
  const { mcpServerName: server, title, description, message } = request;
  const url = asText(request["url"]);

  if (url) writer.put({ type: "source", id: `${requestId}:url`, url });
  writer.ask(requestId, {
    message: [linesOf(server), linesOf(title, message, description, url)]
      .filter(Boolean)
      .join(": "),
    questions: elicitationQuestions(elicitationOf(request)),
  });
}

/** Older versions do not say which call they mean. */
function callOf({ writer }: Session, request: Fields): CallRecord | undefined {
  const { toolUseId: callId, toolName: tool, input: asked } = request;
  const { calls, requests } = writer;
  if (asId(callId)) return calls.get(asId(callId));
  return calls
    .open()
    .find(({ id, name, input }) => name === tool && isEqual(input, asked) && !requests.forCall(id));
}

export function readCancellation(session: Session, line: Fields): void {
  const requestId = asId(line["request_id"]) ?? "";
  if (session.requests.delete(requestId)) settle(session, requestId, { status: "cancelled" });
}

/** A log may hold the host's side too. It does not say whether a person decided. */
export function readResponse(session: Session, line: Fields): void {
  const envelope = asFields(line["response"]);
  const requestId = asId(envelope["request_id"]) ?? "";
  const request = session.requests.get(requestId);
  const response = asFields(envelope["response"]);
  if (!request) return;

  settle(session, requestId, verdictOf(request, response));
  if (response["interrupt"] === true) stop(session);
}

function verdictOf(request: Fields, response: Fields): Verdict {
  const { behavior, message, interrupt, updatedInput } = response;
  if (request["subtype"] === "elicitation")
    return elicitationVerdict(elicitationOf(request), response);
  if (behavior === "allow" && request["toolName"] === ASK)
    return { status: "allowed", response: asFields(updatedInput)["answers"] };
  if (behavior === "allow") return { status: "allowed", input: updatedInput ?? undefined };
  if (interrupt === true) return { status: "cancelled" };

  const reason = message === SAID_NO ? undefined : asText(message);
  return { status: behavior === "deny" ? "denied" : "expired", reason };
}

/** The end of a request is no step of the turn, so a stop that was asked for still stands. */
function settle({ writer }: Session, requestId: string, verdict: Verdict): void {
  writer.agent().endRequest(requestId, verdict);
}

function stop(session: Session): void {
  session.isStopping = session.writer.turn.isOpen;
  session.writer.expect(CANCELLED);
}

/** Claude Code takes the answers by the text of their questions, so that is the id. */
function questionsOf(input: unknown): Question[] {
  return asList(asFields(input)["questions"])
    .map(asFields)
    .map(({ question, options, multiSelect }) => ({
      id: asText(question) ?? "",
      text: asText(question) ?? "",
      choices: labelledChoices(options),
      multiple: multiSelect === true,
      freeText: true,
    }));
}

/** A session file holds no requests, but it does keep what the user answered to a question. */
export function recordAnswers(session: Session, call: CallRecord, result: Fields): void {
  const response = result["answers"];
  if (call.name !== ASK || !isRecord(response)) return;
  for (const request of session.requests.values()) if (request["toolName"] === ASK) return;

  const out = session.writer.agent({ turnId: session.thread.out.place.turnId });
  const requestId = `answers:${call.id}`;
  out.ask(requestId, { callId: call.id, questions: questionsOf(call.input), at: undefined });
  out.endRequest(requestId, { status: "allowed", response, at: undefined });
}
