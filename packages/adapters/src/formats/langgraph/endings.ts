import { endedQuietly, lookUp } from "@stepfold/core/internal";
import { asFields, asId, asText, parsedOrText } from "../../writer/fields.ts";
import { reasonFor } from "../../writer/endings.ts";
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

export function failureOf(given: unknown): Ending {
  // A server gives a task's error as the text of its JSON.
  const parsed = typeof given === "string" ? parsedOrText(given) : given;
  const error = asText(asFields(parsed)["message"]) ? parsed : given;
  const fields = asFields(error);
  const message = asText(error) ?? asText(fields["message"]);
  const kind = [fields["error"], fields["name"], fields["lc_error_code"], fields["status"], message]
    .map((part) => asId(part)?.slice(0, 40))
    .join(" ");

  if (/GraphRecursionError|Recursion limit of/.test(kind))
    return { reason: "max-iterations", message };
  if (/Timeout(?:Error)?\b|timed out/.test(kind)) return { reason: "timeout", message };
  const isLimited = /RateLimit|MODEL_RATE_LIMIT|(?:^| )429\b/.test(kind);
  return { reason: isLimited ? "rate-limited" : "error", message };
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
  const isAnswer = lastAi && [...lastAi.calls.values()].every(({ ranInGraph }) => !ranInGraph);
  const isRecorded = told === "closed" || lastAi?.stopReason !== undefined;
  return { reason: told === "finished" || (isAnswer && isRecorded) ? "completed" : "unknown" };
}
