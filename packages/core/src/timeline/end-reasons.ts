import type { EndReason } from "./turn.ts";

/** How an ending is named and classed. */
export type EndReasonInfo = {
  readonly displayName: string;
  readonly isSuccess: boolean;
  readonly isError: boolean;
  readonly isTerminal: boolean;
};

function ended(displayName: string, outcome?: "success" | "error"): EndReasonInfo {
  return {
    displayName,
    isSuccess: outcome === "success",
    isError: outcome === "error",
    isTerminal: true,
  };
}

/** Each way a turn can end, and `in-progress` for one that has not: its name and its class. */
export const endReasons: Readonly<Record<EndReason | "in-progress", EndReasonInfo>> = {
  "in-progress": { ...ended("In Progress"), isTerminal: false },
  completed: ended("Completed", "success"),
  cancelled: ended("Cancelled"),
  "max-iterations": ended("Max Iterations Reached"),
  error: ended("Error", "error"),
  "tool-denied": ended("Tool Denied"),
  "rate-limited": ended("Rate Limited", "error"),
  timeout: ended("Timed Out", "error"),
  "max-tokens": ended("Token Limit Reached"),
  refused: ended("Refused"),
  interrupted: ended("Interrupted"),
  unknown: ended("Ending Not Recorded"),
};
