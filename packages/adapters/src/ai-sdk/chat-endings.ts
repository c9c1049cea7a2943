import type { EndReason } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import type { ChatMessage } from "./chat.ts";
import { endingOfMessage, FINISH_REASONS } from "./message.ts";
import { lastStepOf } from "./parts.ts";

/** By the message that was the chat's last when its response ended. */
const reported = new WeakMap<object, EndReason>();

/**
 * Give it to `useChat` as `onFinish`, or call it from your own. Messages do not say why a response
 * ended, so this is what tells a stop during a tool from a wait, and a token limit from an answer.
 */
export function trackChatEnd(finish: {
  readonly messages: readonly object[];
  readonly isAbort: boolean;
  readonly isError: boolean;
  readonly finishReason?: string;
}): void {
  const last = finish.messages.at(-1);
  const stated = lookUp(FINISH_REASONS, finish.finishReason ?? "") ?? endingOfMessage(last);
  if (last) reported.set(last, finish.isAbort ? "cancelled" : finish.isError ? "error" : stated);
}

export function reportedEnding(message: ChatMessage | undefined): EndReason | undefined {
  return message && reported.get(message);
}

/** Whether a response that was seen to run, and to end without an error, broke off in the middle. */
export function looksStopped(last: ChatMessage | undefined): boolean {
  if (last?.role !== "assistant" || endingOfMessage(last) === "interrupted") return true;

  const open = lastStepOf(last).filter(({ state }) => state !== "done" && state !== undefined);
  const isProviderAtWork =
    open.some(({ state }) => state === "input-available") &&
    open.every(
      ({ state, providerExecuted }) =>
        state !== "approval-requested" &&
        (state !== "input-available" || providerExecuted === true),
    );
  return isProviderAtWork || lastStepOf(last).length === 0;
}
