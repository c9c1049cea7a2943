import { asFields, type Fields } from "../records/fields.ts";
import type { ChatMessage } from "./chat.ts";
import { CANCEL_REASON, lastStepOf, STOP_ERROR } from "./parts.ts";

// The changes that a decision makes to the chat's last message. Each gives a new message.

function changeParts<Message extends ChatMessage>(
  message: Message,
  change: (part: Fields) => Fields | undefined,
): Message {
  return { ...message, parts: message.parts.map((part) => change(asFields(part)) ?? part) };
}

export function isRequest(part: Fields, requestId: string, state: string): boolean {
  return part["state"] === state && asFields(part["approval"])["id"] === requestId;
}

export function withAnswer<Message extends ChatMessage>(
  message: Message,
  requestId: string,
  answer: { readonly approved: boolean; readonly reason?: string },
): Message {
  return changeParts(message, (part) => {
    if (!isRequest(part, requestId, "approval-requested")) return undefined;
    const approval = { ...asFields(part["approval"]), ...answer };
    return { ...part, state: "approval-responded", approval };
  });
}

export function withoutAnswer<Message extends ChatMessage>(
  message: Message,
  requestId: string,
): Message {
  return changeParts(message, (part) => {
    if (!isRequest(part, requestId, "approval-responded")) return undefined;
    const { approved: _approved, reason: _reason, ...approval } = asFields(part["approval"]);
    return { ...part, state: "approval-requested", approval };
  });
}

/** Gives every open call of the last step a result, which the model needs before the next message. */
export function withCancellation<Message extends ChatMessage>(message: Message): Message {
  const step = new Set(lastStepOf(message));

  return changeParts(message, (part) => {
    const { state } = part;
    const approval = asFields(part["approval"]);

    if (state === "input-available")
      return { ...part, state: "output-error", errorText: CANCEL_REASON };
    if (state !== "approval-requested" && (state !== "approval-responded" || !step.has(part)))
      return undefined;

    const refusal =
      approval["approved"] === false ? {} : { approved: false, reason: CANCEL_REASON };
    return { ...part, state: "output-denied", approval: { ...approval, ...refusal } };
  });
}

/** The same for answers that were sent, but whose response was stopped before it said anything. */
export function withStop<Message extends ChatMessage>(message: Message): Message {
  const step = new Set(lastStepOf(message));

  return changeParts(message, (part) => {
    if (part["state"] !== "approval-responded" || !step.has(part)) return undefined;
    return asFields(part["approval"])["approved"] === true
      ? { ...part, state: "output-error", errorText: STOP_ERROR }
      : { ...part, state: "output-denied" };
  });
}

/** Every request is answered, and no call waits for the host to run it. */
export function isReadyToSend(message: ChatMessage): boolean {
  return lastStepOf(message).every(
    ({ state, providerExecuted }) =>
      state !== "approval-requested" && (state !== "input-available" || providerExecuted === true),
  );
}
