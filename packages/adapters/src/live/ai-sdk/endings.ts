import { endedQuietly, isBrokenConnection, mayHaveArrived } from "@stepfold/core/internal";
import { asFields } from "../../writer/fields.ts";
import type { Ending } from "../../writer/turn-tracker.ts";
import { thrownEnding } from "../../input/stream/failures.ts";
import { endingOfMessage } from "../../formats/ai-sdk/message.ts";
import { isCall, lastStepOf } from "../../formats/ai-sdk/parts.ts";
import { recordedEnding } from "../../formats/ai-sdk/run-record.ts";
import { partsIn, progressOf, unansweredCalls } from "./chat-edits.ts";
import type { ChatMessage } from "./chat.ts";
import type { Entry } from "./journal.ts";

/** How a request ended. */
export type Outcome = {
  readonly ending: Ending;
  /** It is known that the server did not act on it. */
  readonly isRefused?: boolean;
  readonly error?: unknown;
};

/** The outcome of a request that threw. `hasArrived` says that its response had begun. */
export function failure(error: unknown, hasArrived: boolean): Outcome {
  const isBroken = error instanceof TypeError && isBrokenConnection(error);
  // An error with no status says nothing of how far the request got.
  const hasStatus = typeof asFields(error)["statusCode"] === "number";
  return {
    ending: thrownEnding(error ?? "", hasArrived && isBroken),
    isRefused: !hasArrived && hasStatus && !mayHaveArrived(error),
    error,
  };
}

/** The ending that this browser saw, unless the saved message shows that the run went otherwise. */
function seenEnding({ ending, progress }: Entry, last: ChatMessage): Ending | undefined {
  if (!ending) return undefined;
  const saved = progressOf(last);
  if (endedQuietly(ending.reason)) return saved === progress ? ending : undefined;

  // The server may have carried on after the browser had gone, and saved a whole answer.
  const isAsking = partsIn(last, "approval-requested").length > 0;
  return saved > progress && (isAsking || endsInAnswer(last)) ? undefined : ending;
}

/** The message's last step ends in something other than a call, and has nothing unfinished. */
export function endsInAnswer(message: ChatMessage): boolean {
  const end = message.role === "assistant" ? lastStepOf(message).at(-1) : undefined;
  return !!end && !isCall(end) && !hasOpenCall(message) && endingOfMessage(message) === "unknown";
}

export function hasOpenCall(message: ChatMessage): boolean {
  return unansweredCalls(message).length + partsIn(message, "approval-responded").length > 0;
}

/** Whether this browser or the server saw the response end, as against the message's looking whole. */
export function isWitnessed(entry: Entry, last: ChatMessage): boolean {
  return !!(seenEnding(entry, last) ?? recordedEnding(last));
}

/** How a turn that is not running ended, from the best evidence that there is. */
export function endingOf(entry: Entry, last: ChatMessage): Ending {
  const seen = seenEnding(entry, last);
  const recorded = recordedEnding(last);

  // `interrupted` only says that its witness missed the end, and the other one may have seen it.
  const isRecordBetter =
    seen?.reason === "interrupted" &&
    !!recorded &&
    !["interrupted", "unknown"].includes(recorded.reason);
  const stated = isRecordBetter ? recorded : (seen ?? recorded);
  if (stated && !endedQuietly(stated.reason)) return stated;

  const shown = endingOfMessage(last);
  return shown === "unknown" && stated ? stated : { reason: shown };
}
