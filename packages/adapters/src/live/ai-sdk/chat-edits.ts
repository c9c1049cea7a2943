import type { EndReason } from "@stepfold/core";
import { asFields, asId, type Fields } from "../../writer/fields.ts";
import {
  CANCEL_REASON,
  EXPIRED_REASON,
  isCall,
  lastStepOf,
  LOST_ERROR,
  partsOf,
  STOP_ERROR,
} from "../../formats/ai-sdk/parts.ts";
import type { ChatMessage } from "./chat.ts";

// The changes that an answer or an ending makes to a message. One that changes nothing gives the
// same message back.

export function changeParts<Message extends ChatMessage>(
  message: Message,
  change: (part: Fields) => Fields | undefined,
): Message {
  const parts = message.parts.map((part) => change(asFields(part)) ?? part);
  return parts.every((part, at) => part === message.parts[at]) ? message : { ...message, parts };
}

export const requestIdOf = (part: Fields) => asId(asFields(part["approval"])["id"]) ?? "";

export const callIdOf = (part: Fields) => asId(part["toolCallId"]) ?? "";

export const isApproved = (part: Fields) => asFields(part["approval"])["approved"] === true;

/** The parts of the last step that are in this state. */
export function partsIn(message: unknown, state: string): Fields[] {
  return lastStepOf(message).filter((part) => part["state"] === state);
}

/** The calls of the last step that the server or the host has yet to give a result. */
export function unansweredCalls(message: unknown): Fields[] {
  return partsIn(message, "input-available").filter((part) => part["providerExecuted"] !== true);
}

export function withAnswer<Message extends ChatMessage>(
  message: Message,
  requestId: string,
  answer: { readonly approved: boolean; readonly reason?: string },
): Message {
  return changeParts(message, (part) => {
    if (part["state"] !== "approval-requested" || requestIdOf(part) !== requestId) return undefined;
    const approval = { ...asFields(part["approval"]), ...answer };
    return { ...part, state: "approval-responded", approval };
  });
}

export function withoutAnswers<Message extends ChatMessage>(
  message: Message,
  requestIds: readonly string[],
): Message {
  return changeParts(message, (part) => {
    if (part["state"] !== "approval-responded" || !requestIds.includes(requestIdOf(part)))
      return undefined;
    const { approved: _approved, reason: _reason, ...approval } = asFields(part["approval"]);
    return { ...part, state: "approval-requested", approval };
  });
}

/** A provider checks its own calls' results, and would run an approved one again. */
function failed(part: Fields, errorText: string): Fields {
  const { providerExecuted, callProviderMetadata: _metadata, ...plain } = part;
  return { ...(providerExecuted ? plain : part), state: "output-error", errorText };
}

/**
 * Makes a message whose run is over one that a provider accepts: each open call gets a result that
 * says what is known of it. `keeps` picks parts that are still awaited, and `isUnsent` the answers
 * that are known never to have left.
 */
export function settled<Message extends ChatMessage>(
  message: Message,
  reason: EndReason,
  { keeps, isUnsent }: Partial<Record<"keeps" | "isUnsent", (part: Fields) => boolean>> = {},
): Message {
  if (message.role !== "assistant") return message;
  const step = lastStepOf(message);
  const [refusal, error] =
    reason === "cancelled" ? [CANCEL_REASON, STOP_ERROR] : [EXPIRED_REASON, LOST_ERROR];
  // Answers leave together, so none has left while one request is still open.
  const isHeld = step.some(({ state }) => state === "approval-requested");

  return changeParts(message, (part) => {
    const { state } = part;
    // A provider's own call may stay open into a later step, or get its result under another id.
    if (keeps?.(part) || (part["providerExecuted"] === true && !step.includes(part)))
      return undefined;
    if (state === "input-available") return failed(part, error);

    if (state === "approval-responded" && !isApproved(part))
      return { ...part, state: "output-denied" };
    const isAutomatic = asFields(part["approval"])["isAutomatic"] === true;
    if (state === "approval-responded" && (isAutomatic || !(isHeld || isUnsent?.(part))))
      return failed(part, error);
    if (state === "approval-responded" || state === "approval-requested") {
      const approval = { ...asFields(part["approval"]), approved: false, reason: refusal };
      return { ...part, state: "output-denied", approval };
    }

    // A provider refuses reasoning that refers to a stored item and that nothing follows.
    const isLoose =
      part["type"] === "reasoning" && !!part["providerMetadata"] && state === "streaming";
    if (!isLoose) return undefined;
    const { providerMetadata: _metadata, ...plain } = part;
    return plain;
  });
}

/** The message up to the last step that made a whole call. Undefined where no step did. */
export function withoutBrokenStep<Message extends ChatMessage>(
  message: Message,
): Message | undefined {
  const parts = partsOf(message);
  const isWhole = (part: Fields) => isCall(part) && part["state"] !== "input-streaming";
  const end = parts.findLastIndex(isWhole) + 1;
  return end === 0 ? undefined : { ...message, parts: message.parts.slice(0, end) };
}

const RANKS: Readonly<Record<string, number>> = {
  streaming: 1,
  "input-streaming": 1,
  "input-available": 2,
  "approval-requested": 2,
  "approval-responded": 3,
};

/** Grows as a message is written, which tells a saved copy that went further from one that did not. */
export function progressOf(message: ChatMessage): number {
  if (message.role !== "assistant") return 0;
  return partsOf(message)
    .filter(({ type }) => type !== "step-start")
    .reduce((sum, { state }) => sum + (RANKS[String(state)] ?? 4), 0);
}
