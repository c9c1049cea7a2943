import type { EndReason } from "@stepfold/core";
import { asFields, asId, asText, quotedType, type Fields } from "../../writer/fields.ts";
import type { Writer } from "../../writer/writer.ts";
import type { Answer, Mark } from "./answer.ts";
import {
  continues,
  EXPIRED_REASON,
  isCall,
  lastStepOf,
  partsOf,
  SET_ASIDE,
  UNCLAIMED_ERROR,
  WHOLE_PART,
} from "./parts.ts";

/** A message that has been written, and the point before it. */
export type Written = { readonly message: Fields; readonly mark: Mark };

function setAsideAs({ approval, errorText }: Fields) {
  return SET_ASIDE.get(errorText) ?? SET_ASIDE.get(asFields(approval)["reason"]);
}

function writeCall(answer: Answer, callId: string, name: string, part: Fields): void {
  const { calls, out } = answer;
  const { state, rawInput } = part;

  // Version 7 keeps the partial arguments as text. The earlier ones only parse them.
  const partial = state === "input-streaming" ? asText(rawInput) : undefined;
  answer.startCall(callId, name, part, state !== "input-streaming");
  if (partial !== undefined) out.callInput(callId, partial);
  else if (state === "input-streaming") out.updateCall(callId, { input: part["input"] });

  const approval = asFields(part["approval"]);
  const requestId = asId(approval["id"]);
  if (requestId !== undefined) {
    const { approved, isAutomatic, requestReason, reason } = approval;
    answer.ask(callId, requestId, { reason: requestReason, isAutomatic });
    // An Allow that was set aside with a call of the page's was waiting for that, and never left.
    if (approved && part["errorText"] === UNCLAIMED_ERROR)
      calls.answer(requestId, false, EXPIRED_REASON);
    else if (typeof approved === "boolean") calls.answer(requestId, approved, reason);
  }

  if (state === "output-available") calls.output(callId, part);
  else if (state === "output-error") calls.fail(callId, part["errorText"]);
  else if (state === "output-denied") out.endCall(callId, { status: setAsideAs(part) ?? "denied" });
}

/** Reports the parts that cannot be shown. */
export function checkParts(message: Fields, writer: Writer): void {
  for (const part of partsOf(message)) {
    const type = asText(part["type"]) ?? "";
    const name = quotedType(type);

    if (type === "text" || type === "reasoning") {
      if (typeof part["text"] !== "string") writer.skip(`a ${name} part has no "text"`);
    } else if (isCall(part)) {
      if (asId(part["toolCallId"]) === undefined) writer.skip(`a ${name} part has no "toolCallId"`);
    } else if (type !== "step-start" && !WHOLE_PART.test(type)) {
      writer.unread(type);
    }
  }
}

/** Writes an assistant's message as it stands, over the one before if it continues that. */
export function writeMessage(answer: Answer, message: Fields, before?: Written): Written {
  if (before && continues(message, before.message)) {
    answer.takeBack(before.mark);
  } else {
    answer.endMessage();
    answer.startMessage(asId(message["id"]));
  }

  const mark = answer.mark();
  writeParts(answer, message);
  answer.metadata = asFields(message["metadata"]);
  return { message, mark };
}

function writeParts(answer: Answer, message: Fields): void {
  for (const part of partsOf(message)) {
    const type = asText(part["type"]) ?? "";

    if (type === "text" || type === "reasoning") {
      const prose = answer.startProse(type, part["providerMetadata"]);
      answer.write(prose, asText(part["text"]) ?? "");
      if (part["state"] !== "streaming") answer.endProse(prose, part["citations"]);
    } else if (type === "step-start") {
      answer.startStep();
      answer.out.emit({ type: "iteration", count: answer.steps });
    } else if (isCall(part)) {
      const callId = asId(part["toolCallId"]);
      const name = type === "dynamic-tool" ? asText(part["toolName"]) : type.slice("tool-".length);
      if (callId !== undefined) writeCall(answer, callId, name ?? "", part);
    } else {
      answer.addWhole(type, part);
    }
  }
}

function isUnfinished({ state, preliminary }: Fields): boolean {
  return state === "streaming" || state === "input-streaming" || preliminary === true;
}

/** How a message that is no longer being written ended, as far as its parts show. */
export function endingOfMessage(message: unknown): EndReason {
  const step = lastStepOf(message);
  const setAside = step.flatMap((part) => setAsideAs(part) ?? []);
  if (setAside.length > 0) return setAside.includes("cancelled") ? "cancelled" : "interrupted";

  // Some servers ask for an approval without ever closing the parts before it.
  const isAsking = step.some(({ state }) => state === "approval-requested");
  return step.some(isUnfinished) && !isAsking ? "interrupted" : "unknown";
}
