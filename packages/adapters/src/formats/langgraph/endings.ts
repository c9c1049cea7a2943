import { endedQuietly, lookUp } from "@stepfold/core/internal";
import { asFields, asText, parsedOrText } from "../../writer/fields.ts";
import { failureOf, reasonFor } from "../../writer/endings.ts";
import type { Ending } from "../../writer/turn-tracker.ts";
import type { AiMessage } from "./ai-message.ts";

/**
 * What is known of a run that states no ending: that its graph `finished`, that it `paused` or was
 * cancelled, or only that its live stream `closed`.
 */
export type Sign = "finished" | "paused" | "closed";

/** How a turn stands when its run ends. */
type Progress = {
  readonly lastAi: AiMessage | undefined;
  readonly hasReply: boolean;
  readonly isMidCall: boolean;
  readonly isCancelled: boolean;
  readonly waits: boolean;
};

const RECURSION = /^.{0,40}(?:GraphRecursionError|Recursion limit of)/;

/** The ending for an error of a graph, a task or a server. */
export function errorEnding(given: unknown): Ending {
  // A server gives a task's error as the text of its JSON, or of Python's `TimeoutError(...)`.
  const parsed = asFields(typeof given === "string" ? parsedOrText(given) : given);
  const message = asText(parsed["message"]) || asText(given);
  const { error, status, lc_error_code: code } = parsed;
  const name = parsed["name"] ?? /^\w+(?=[(:])/.exec(message ?? "")?.[0];

  const isLooping = [error, name, message].some((part) => RECURSION.test(asText(part) ?? ""));
  if (isLooping) return { reason: "max-iterations", message };
  return failureOf({ error, status, code, name, message });
}

/** To the server a run is `interrupted` when it was cancelled, which a lost connection also does. */
const RUN_ENDINGS: Record<string, Ending> = {
  success: { reason: "completed" },
  error: { reason: "error" },
  timeout: { reason: "timeout" },
  interrupted: { reason: "interrupted" },
};

/** The ending that goes with the status of one of the server's runs. */
export function runEnding(status: unknown): Ending | undefined {
  return lookUp(RUN_ENDINGS, asText(status) ?? "");
}

export function endingOf(told: Ending | Sign | undefined, progress: Progress): Ending {
  const { lastAi, hasReply, isMidCall, isCancelled, waits } = progress;
  const stated = typeof told === "object" ? told.reason : undefined;

  if (isCancelled) return { reason: "cancelled" };
  if (typeof told === "object" && !endedQuietly(told.reason)) return told;
  // The reducer leaves such a turn waiting.
  if (waits) return { reason: "completed" };

  const stopped = reasonFor(lastAi?.stopReason);
  if (stopped) return { reason: stopped };
  if (stated === "completed" || (stated && !hasReply)) return { reason: stated };

  const isCut = !hasReply || isMidCall || (lastAi?.isStreaming && lastAi.mayBeCut);
  if (isCut || told === "paused") return { reason: "interrupted" };

  // After a message that calls a tool, the model usually has more to say.
  const isAnswer = lastAi && !lastAi.hasRunTool;
  const isRecorded = told === "closed" || lastAi?.stopReason !== undefined;
  return { reason: told === "finished" || (isAnswer && isRecorded) ? "completed" : "unknown" };
}
