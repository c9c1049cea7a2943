import { isBrokenConnection } from "@stepfold/core/internal";
import { asFields, asText } from "../../writer/fields.ts";
import {
  CANCELLED,
  COMPLETED,
  INTERRUPTED,
  UNKNOWN,
  type Ending,
} from "../../writer/turn-tracker.ts";
import { statusEnding } from "../../input/stream/failures.ts";
import { errorEnding } from "../../formats/langgraph/endings.ts";
import { readInterrupt } from "../../formats/langgraph/interrupts.ts";
import type { Reading } from "./agent-server.ts";
import { statusOf, type Hook } from "./hook.ts";
import type { SentAnswer } from "./notes.ts";
import { endsInAnswer, hasLastWord, type Section } from "./sections.ts";

/** How a turn stands while no run goes on in it. With `unknown`, its messages are left to tell. */
export type Standing = Ending | "paused";

/** What this mount has seen of a run, from its start until it has been judged. */
export type Run = {
  /** It was begun by these props, not by the host. */
  readonly isOwn?: boolean;
  /** The hook followed it, so a failure would have been heard of. */
  isWatched?: boolean;
  isStopped?: boolean;
  failure?: unknown;
};

/** The ending of a turn whose request failed with this error, and which never ran. */
export function refusalEnding(error: unknown): Ending {
  const { text, message } = asFields(error);
  const status = statusOf(error);
  if (status !== undefined) return statusEnding(status, asText(text) ?? "");
  return errorEnding(asText(message) ?? error);
}

/** The ending for an error of the hook's. One of the connection says nothing of the run. */
function endingAfter(error: unknown): Ending {
  const { name } = asFields(error);
  if (statusOf(error) !== undefined) return { ...refusalEnding(error), reason: "interrupted" };

  const isLost = name === "ConnectionError" || (name === "TypeError" && isBrokenConnection(error));
  return isLost ? INTERRUPTED : errorEnding(error);
}

/**
 * A thread goes on listing an interrupt whose answer set off a run that broke, or never arrived. To
 * answer it again could run its tool twice. Only a run that went well can have asked it anew.
 */
export function unanswered(
  interrupts: readonly unknown[],
  sent: readonly SentAnswer[],
  hasRunWellSince: (answer: SentAnswer) => boolean,
): unknown[] {
  return interrupts.filter((interrupt) => {
    const ids = readInterrupt(interrupt)?.requests.map(({ requestId }) => requestId);
    const answer = sent.findLast(({ requestId }) => ids?.includes(requestId));
    return !answer || hasRunWellSince(answer);
  });
}

export function asksUser(interrupt: unknown): boolean {
  return readInterrupt(interrupt) !== undefined;
}

type Facts = {
  readonly run: Run | undefined;
  /** How the turn was known to have ended. */
  readonly known: Ending | undefined;
  /** The graph waits for something that has not been answered. */
  readonly isAsking: boolean;
  readonly hook: Hook;
};

/** How the thread's last turn stands, by the server's account. */
export function standingOn(reading: Reading, { run, known, isAsking, hook }: Facts): Standing {
  const { lastRun, taskError } = reading;
  const status = lastRun?.status;
  const failure = run?.failure === undefined ? undefined : endingAfter(run.failure);

  if (reading.isFinished) return COMPLETED;
  if (known ? known.reason === "cancelled" : run?.isStopped && reading.hasNext) return CANCELLED;
  if (isAsking) return "paused";
  if (known || !reading.hasNext) return known ?? UNKNOWN;

  if (status === "timeout") return { reason: "timeout" };
  if (status === "error") {
    const isTold = failure && failure.reason !== "interrupted";
    return taskError || !isTold ? errorEnding(taskError) : failure;
  }
  if (status === "success") return reading.listsInterrupts ? INTERRUPTED : "paused";

  // The connection held, and the run was cancelled: the host called the hook's own `stop`.
  if (run?.isWatched && !failure && !hook.isPaused) return CANCELLED;
  if (status !== undefined) return INTERRUPTED;
  return failure ?? (hook.isPaused ? "paused" : INTERRUPTED);
}

/** The same by the hook's account, where there is no server to ask. */
export function standingHere(last: Section, { run, known, isAsking, hook }: Facts): Standing {
  const { error, client } = hook.stream;
  const failure = run?.failure ?? error;

  if (known && (known.reason === "cancelled" || !isAsking)) return known;
  if (run?.isStopped) return CANCELLED;
  if (isAsking || (hook.isPaused && !failure)) return "paused";
  if (failure) return endingAfter(failure);

  // With a custom transport, all messages are from a run, but for one whose run is about to begin.
  if ((!run && (client || last.messages.length === 1)) || hasLastWord(last)) return UNKNOWN;
  if (!hook.endsInState) return INTERRUPTED;
  return endsInAnswer(last) ? COMPLETED : UNKNOWN;
}
