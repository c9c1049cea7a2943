import { endedQuietly } from "@stepfold/core/internal";
import type { Books } from "./agent-writer.ts";
import type { Ending } from "./turn-tracker.ts";

/**
 * A turn stops, and its open calls are told what that means for them. Says whether the turn waits:
 * by default, whether the latest model call left a request open, or a tool for the host to run.
 */
export function settleCalls(
  { calls, requests }: Pick<Books, "calls" | "requests">,
  { reason }: Ending,
  given?: boolean,
): boolean {
  const isQuiet = endedQuietly(reason);
  const isAsking = () => requests.all().some(({ step }) => step === calls.step);
  const waits = isQuiet && (given ?? (calls.awaitsHost || isAsking()));
  if (isQuiet) calls.settle(waits);
  if (waits) return true;

  calls.clear();
  requests.clear();
  return false;
}
