import type { ApprovalAnswer, Question } from "@stepfold/core";
import { isEqual, isRecord } from "@stepfold/core/internal";
import type { Place } from "../../writer/prose-writer.ts";
import {
  elicitationQuestions,
  elicitationResult,
  elicitationVerdict,
  type Elicitation,
} from "../common/elicitation.ts";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { CANCELLED } from "../../writer/turn-tracker.ts";
import { SAID_NO, SAID_STOP } from "./call-outcome.ts";
import { consentOffers, consentText, linesOf, updatesFor } from "./consent.ts";
import type { KnownCall, Line, Session } from "./session.ts";

/** The line that answers a permission request or an elicitation. Write it, as JSON, to Claude Code's input. */
export type ClaudeCodeReply = {
  type: "control_response";
  response: {
    subtype: "success";
    request_id: string;
    response:
      | { behavior: "allow"; updatedInput: Fields; updatedPermissions?: Fields[] }
      | { behavior: "deny"; message: string; interrupt?: boolean }
      | { behavior?: never; action: "accept" | "decline" | "cancel"; content?: Fields };
  };
};

const ASK = "AskUserQuestion";

/** The requests that Claude Code has put to its host, and the answers to them. */
export class Permissions {
  private readonly requests = new Map<string, Fields>();
  private readonly calls = new Map<string, KnownCall>();

  readRequest(session: Session, line: Line): void {
    const request = asFields(line.fields["request"]);
    const requestId = asId(line.fields["request_id"]);
    if (request["subtype"] === "interrupt") return stop(session);
    if (requestId === undefined) return;
    if (request["subtype"] === "elicitation") return this.elicit(session, line, requestId, request);
    if (request["subtype"] !== "can_use_tool") return;

    const call = callOf(session, request);
    if (call) {
      call.wasAsked = true;
      call.requestId = requestId;
      this.calls.set(requestId, call);
      session.unasked.delete(call);
    } else {
      session.enter(line);
    }
    this.requests.set(requestId, request);
    session.mayBeWaiting = true;

    const { input, tool_name: name } = request;
    const offers = name === ASK ? { questions: questionsOf(input) } : consentOffers(request);

    session.emit({
      type: "approval-request",
      requestId,
      callId: call?.id ?? asId(request["tool_use_id"]),
      parentId: call?.parentId,
      toolName: asText(name),
      input,
      message: consentText(request),
      ...offers,
    });
  }

  /** An MCP server's question. Declining it does not refuse the call that asked, so none is named. */
  private elicit(session: Session, line: Line, requestId: string, request: Fields): void {
    const { mcp_server_name: server, title, description, message } = request;
    const url = asText(request["url"]);
    session.enter(line);
    this.requests.set(requestId, request);
    session.mayBeWaiting = true;

    if (url)
      session.emit({ type: "upsert", item: { type: "source", id: `${requestId}:url`, url } });
    const words = linesOf(title, message, description, url);
    session.emit({
      type: "approval-request",
      requestId,
      message: [linesOf(server), words].filter(Boolean).join(": "),
      questions: elicitationQuestions(elicitationOf(request)),
    });
  }

  readCancellation(session: Session, { fields }: Line): void {
    const requestId = asId(fields["request_id"]) ?? "";
    this.noteAnswered(requestId);
    if (this.requests.delete(requestId))
      session.emit({ type: "approval-end", requestId, status: "cancelled" });
  }

  /** A log may hold the host's side too. It does not say whether a person decided. */
  readResponse(session: Session, { fields }: Line): void {
    const envelope = asFields(fields["response"]);
    const requestId = asId(envelope["request_id"]) ?? "";
    const request = this.requests.get(requestId);
    const response = asFields(envelope["response"]);
    const { behavior, message, interrupt, updatedInput } = response;
    if (!request) return;

    this.noteAnswered(requestId);
    const event = { type: "approval-end", requestId } as const;
    if (request["subtype"] === "elicitation") {
      session.emit({ ...event, ...elicitationVerdict(elicitationOf(request), response) });
    } else if (behavior === "allow" && request["tool_name"] === ASK) {
      session.emit({ ...event, status: "allowed", response: asFields(updatedInput)["answers"] });
    } else if (behavior === "allow") {
      session.emit({ ...event, status: "allowed", input: updatedInput ?? undefined });
    } else if (interrupt === true) {
      session.emit({ ...event, status: "cancelled" });
      stop(session);
    } else {
      const status = behavior === "deny" ? "denied" : "expired";
      session.emit({ ...event, status, reason: message === SAID_NO ? undefined : asText(message) });
    }
  }

  reply(answer: ApprovalAnswer): ClaudeCodeReply {
    const { requestId } = answer;
    const request = this.requests.get(requestId);
    if (!request) throw new Error(`Claude Code has no open permission request "${requestId}".`);

    this.noteAnswered(requestId);
    return {
      type: "control_response",
      response: { subtype: "success", request_id: requestId, response: verdict(request, answer) },
    };
  }

  private noteAnswered(requestId: string): void {
    const call = this.calls.get(requestId);
    if (call) call.requestId = undefined;
  }
}

function stop(session: Session): void {
  if (!session.turn.isOpen) return;
  session.isStopping = true;
  session.turn.ending = CANCELLED;
}

/** Older versions do not say which call they mean. */
function callOf(session: Session, request: Fields): KnownCall | undefined {
  const callId = asId(request["tool_use_id"]);
  if (callId !== undefined) return session.calls.get(callId);

  for (const call of session.unasked)
    if (call.name === request["tool_name"] && isEqual(call.input, request["input"])) return call;
  return undefined;
}

function elicitationOf({ mode, requested_schema: schema }: Fields): Elicitation {
  return { mode, schema };
}

function verdict(request: Fields, answer: ApprovalAnswer): ClaudeCodeReply["response"]["response"] {
  if (request["subtype"] === "elicitation")
    return elicitationResult(elicitationOf(request), answer);

  const { decision, input, reason } = answer;
  const asked = asFields(request["input"]);

  if (decision === "cancel")
    return { behavior: "deny", message: reason || SAID_STOP, interrupt: true };

  if (decision === "respond") {
    const answers = Object.entries(asFields(input)).map(([question, given]) => [
      question,
      Array.isArray(given) ? given.join(", ") : given,
    ]);
    return { behavior: "allow", updatedInput: { ...asked, answers: Object.fromEntries(answers) } };
  }

  if (decision !== "allow") return { behavior: "deny", message: reason || SAID_NO };

  const updatedInput = input ?? asked;
  if (!isRecord(updatedInput)) throw new Error("The edited arguments must be a JSON object.");

  const updatedPermissions = updatesFor(request, answer);
  return updatedPermissions.length > 0
    ? { behavior: "allow", updatedInput, updatedPermissions }
    : { behavior: "allow", updatedInput };
}

/** Claude Code takes the answers by the text of their questions, so that is the id. */
function questionsOf(input: unknown): Question[] {
  return asList(asFields(input)["questions"])
    .map(asFields)
    .map(({ question, options, multiSelect }) => ({
      id: asText(question) ?? "",
      text: asText(question) ?? "",
      choices: asList(options)
        .map(asFields)
        .map(({ label, description }) => ({
          value: asText(label) ?? "",
          description: asText(description),
        })),
      multiple: multiSelect === true,
      freeText: true,
    }));
}

/** A session file holds no requests, but it does keep what the user answered to a question. */
export function recordAnswers(session: Session, call: KnownCall, result: Fields, place: Place) {
  const response = result["answers"];
  if (call.name !== ASK || call.wasAsked || !isRecord(response)) return;

  const { id } = call;
  const requestId = `answers:${id}`;
  const questions = questionsOf(call.input);
  session.emit({
    type: "approval-request",
    requestId,
    callId: id,
    questions,
    turnId: place.turnId,
  });
  session.emit({
    type: "approval-end",
    requestId,
    status: "allowed",
    response,
    turnId: place.turnId,
  });
}
