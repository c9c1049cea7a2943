import type { ApprovalChoice, ApprovalOption, ApprovalRequest } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import {
  elicitationQuestions,
  elicitationResult,
  elicitationVerdict,
  type Elicitation,
} from "../common/elicitation.ts";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import type { Verdict } from "../../writer/outcome.ts";
import { readCall, type Call, type FindSession } from "./calls.ts";
import type { Session, SessionTurn } from "./session.ts";

export const PERMISSION = "session/request_permission";
export const ELICITATION = "elicitation/create";

/** A request of the agent's that has a card. */
export type Ask = {
  readonly rpcId: string | number;
  readonly requestId: string;
  readonly method: string;
  readonly params: Fields;
  readonly session: Session;
  readonly turn: SessionTurn;
  readonly call: Call | undefined;
  /** The response that is being written. Whatever happens meanwhile, the agent may act on it. */
  leaving?: Fields;
};

/** Only an option's kind says what it does: one agent's refusal has the id "cancel". */
const OPTION_KINDS: Record<string, Pick<ApprovalOption, "decision" | "scope">> = {
  allow_once: { decision: "allow", scope: "once" },
  allow_always: { decision: "allow", scope: "always" },
  reject_once: { decision: "deny", scope: "once" },
  reject_always: { decision: "deny", scope: "always" },
};

function optionsOf(params: Fields): ApprovalOption[] {
  return asList(params["options"])
    .map(asFields)
    .flatMap(({ optionId, name, kind }) => {
      const id = asId(optionId);
      const meaning = lookUp(OPTION_KINDS, asText(kind) ?? "");
      return id !== undefined && meaning ? { id, label: asText(name) || id, ...meaning } : [];
    });
}

function elicitationOf({ mode, requestedSchema: schema }: Fields): Elicitation {
  return { mode, schema };
}

/** An elicitation outside any session, or in a mode from a later version, is left to the host. */
export function hasCard(method: string, params: Fields): boolean {
  const { sessionId, mode = "form" } = params;
  const isKnown =
    method === PERMISSION || (method === ELICITATION && (mode === "form" || mode === "url"));
  return isKnown && asId(sessionId) !== undefined;
}

function permission(session: Session, params: Fields, find: FindSession) {
  const subject = asFields(params["subject"]);
  const isCommand = subject["type"] === "command";
  const patch = asFields(params["toolCall"] ?? subject["toolCall"]);
  const known = session.calls.get(asId(patch["toolCallId"] ?? subject["toolCallId"]) ?? "");

  const call = patch["toolCallId"] === undefined ? known : readCall(session, patch, find);

  const options = optionsOf(params);
  const words = [asText(params["title"]), asText(params["description"])].filter(Boolean);
  const request: ApprovalRequest = {
    options: options.length > 0 ? options : undefined,
    message: words.join("\n") || undefined,
    toolName: isCommand && !call ? "shell" : undefined,
    input: isCommand ? { command: subject["command"], cwd: subject["cwd"] } : undefined,
  };
  return { call, request };
}

function elicitation(params: Fields) {
  const questions = elicitationQuestions(elicitationOf(params));
  const words = [asText(params["message"]), asText(params["url"])].filter(Boolean);
  const request = { message: words.join("\n"), questions };
  // Declining a question does not refuse the call that asked it, so the two are not linked.
  return { call: undefined, request };
}

export function ask(
  session: Session,
  rpcId: string | number,
  method: string,
  params: Fields,
  find: FindSession,
): Ask {
  const { root } = session;
  const { call, request } =
    method === PERMISSION ? permission(session, params, find) : elicitation(params);
  const { turn, parentId } = session.place(true);
  const requestId = `request:${JSON.stringify(rpcId)}`;
  // A call of an earlier turn cannot settle a request that stands in this one.
  if (call?.turn === turn) call.requestId = requestId;

  const url = asText(params["url"]);
  if (url !== undefined)
    root.emit(turn, { type: "upsert", item: { type: "source", id: `${requestId}:url`, url } });

  root.emit(turn, { type: "approval-request", requestId, callId: call?.id, parentId, ...request });
  return { rpcId, requestId, method, params, session, turn, call };
}

/** Reads the client's response. One that cannot be understood leaves the request expired. */
export function outcomeOf({ method, params }: Ask, result: Fields): Verdict {
  if (method === ELICITATION) return elicitationVerdict(elicitationOf(params), result);

  const { outcome, optionId } = asFields(result["outcome"]);
  const option = optionsOf(params).find(({ id }) => id === asId(optionId));
  if (!option) return { status: outcome === "cancelled" ? "cancelled" : "expired" };

  const status = option.decision === "allow" ? "allowed" : "denied";
  return { status, optionId: option.id, scope: option.scope };
}

/** The response for a choice. It throws where the agent did not offer that choice. */
export function resultOf({ method, params }: Ask, choice: ApprovalChoice): Fields {
  const { decision, optionId, scope = "once", input } = choice;

  if (method === ELICITATION) return elicitationResult(elicitationOf(params), choice);

  const cancelled = { outcome: { outcome: "cancelled" } };
  if (decision === "cancel") return cancelled;
  if (input !== undefined) throw new Error("The agent does not accept edited arguments.");

  const option = optionsOf(params).find(
    (each) =>
      each.decision === decision &&
      (optionId === undefined ? each.scope === scope : each.id === optionId),
  );
  if (option) return { outcome: { outcome: "selected", optionId: option.id } };
  if (decision === "deny" && optionId === undefined) return cancelled;
  throw new Error(`The agent did not offer to ${decision} this ${optionId ? "that way" : scope}.`);
}
