import type { ToolResult } from "@stepfold/core";
import { digest } from "@stepfold/core/internal";
import { lastStepOf, UNCLAIMED_ERROR } from "../../formats/ai-sdk/parts.ts";
import { asFields, type Fields } from "../../writer/fields.ts";
import { callIdOf, changeParts, isApproved, partsIn } from "./chat-edits.ts";
import type { ChatMessage } from "./chat.ts";

// The results that the page gives to the calls of a message's last step. An earlier step may have
// used the same id.

function changeCalls<Message extends ChatMessage>(
  message: Message,
  picks: (part: Fields) => boolean,
  change: (part: Fields) => Fields,
): Message {
  const calls = lastStepOf(message).filter(picks);
  return changeParts(message, (part) => (calls.includes(part) ? change(part) : undefined));
}

const opened = ({ output: _output, errorText: _error, ...part }: Fields) => ({
  ...part,
  state: "input-available",
});

export function withResult<Message extends ChatMessage>(
  message: Message,
  { callId, output, error }: Pick<ToolResult, "callId" | "output" | "error">,
): Message {
  const result =
    error === undefined
      ? { state: "output-available", output }
      : { state: "output-error", errorText: error };
  const isOpen = (part: Fields) => callIdOf(part) === callId && part["state"] === "input-available";
  return changeCalls(message, isOpen, (part) => ({ ...part, ...result }));
}

export function withoutResult<Message extends ChatMessage>(
  message: Message,
  callId: string | undefined,
): Message {
  const results = resultsIn(message);
  return changeCalls(
    message,
    (part) => callIdOf(part) === callId && results.includes(part),
    opened,
  );
}

const isUsersDeny = (part: Fields) =>
  !isApproved(part) && !asFields(part["approval"])["isAutomatic"];

/**
 * Closes these calls, and the answers that wait for them, in a way that a provider accepts and that
 * `unparked` takes back.
 */
export function parked<Message extends ChatMessage>(
  message: Message,
  callIds: readonly string[],
): Message {
  const isHeld = (part: Fields) =>
    part["state"] === "approval-responded" &&
    (isApproved(part) ? !part["providerExecuted"] : isUsersDeny(part));
  return changeCalls(
    message,
    (part) => callIds.includes(callIdOf(part)) || isHeld(part),
    (part) =>
      isHeld(part) && !isApproved(part)
        ? { ...part, state: "output-denied" }
        : { ...part, state: "output-error", errorText: UNCLAIMED_ERROR },
  );
}

export function unparked<Message extends ChatMessage>(message: Message): Message {
  const isParked = (part: Fields) => part["errorText"] === UNCLAIMED_ERROR;
  if (!lastStepOf(message).some(isParked)) return message;

  return changeCalls(
    message,
    (part) => isParked(part) || (part["state"] === "output-denied" && isUsersDeny(part)),
    (part) => {
      const isAnswer = isApproved(part) || !isParked(part);
      return { ...opened(part), ...(isAnswer && { state: "approval-responded" }) };
    },
  );
}

export function resultsIn(message: unknown): Fields[] {
  return [...partsIn(message, "output-available"), ...partsIn(message, "output-error")];
}

/** What the journal knows a call's result by. The count tells two uses of one id apart. */
export function resultKey(message: ChatMessage, callId: string): string {
  return digest(`result ${message.parts.length} ${callId}`);
}
