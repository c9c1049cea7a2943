import type { ApprovalStatus, ToolDecision, Turn } from "@stepfold/core";
import {
  formatNumber,
  formatPercent,
  selectionProblems,
  timeFormat,
} from "@stepfold/core/internal";

/** The strings of the run summary. */
export type SummaryLabels = {
  /**
   * The host's own narrative. It is given the built-in one, the turn without its reasoning, and the
   * tallies of what was done, in the labels' language.
   */
  narrative: (written: string, turn: Turn, deeds?: readonly string[]) => string;
  figures: Record<Figure, string>;
  number: (count: number) => string;
  percent: (percent: number) => string;
  time: (epochMs: number) => string;
  progress: (iterations: number, maximum: number) => string;
  waterfall: string;
  spans: Record<"thinking" | "tool" | "approval", string>;
  decisions: string;
  source: Record<Exclude<ToolDecision["rationaleSource"], "none">, string>;
  noRationale: string;
  alternatives: string;
  approval: Record<ApprovalStatus, string>;
  inSubagent: string;
  showMore: (count: number) => string;
  copyMarkdown: string;
  /** What `/reasoning` answers to an argument that picks no turn. */
  problems: typeof selectionProblems;
};

export type Figure =
  | "status"
  | "model"
  | "started"
  | "ended"
  | "duration"
  | "iterations"
  | "total"
  | "executed"
  | "succeeded"
  | "failed"
  | "successRate"
  | "attempted"
  | "approved"
  | "autoApproved"
  | "denied"
  | "blocked"
  | "inputTokens"
  | "outputTokens"
  | "totalTokens"
  | "cacheReadTokens"
  | "cacheWriteTokens"
  | "cost";

export const summaryLabels: SummaryLabels = {
  narrative: (written) => written,
  figures: {
    status: "Status",
    model: "Model",
    started: "Started",
    ended: "Ended",
    duration: "Duration",
    iterations: "Iterations",
    total: "Tool calls",
    executed: "Executed",
    succeeded: "Succeeded",
    failed: "Failed",
    successRate: "Success rate",
    attempted: "Approved",
    approved: "User approved",
    autoApproved: "Auto-approved",
    denied: "Denied",
    blocked: "Blocked",
    inputTokens: "Input tokens",
    outputTokens: "Output tokens",
    totalTokens: "Total tokens",
    cacheReadTokens: "Cache reads",
    cacheWriteTokens: "Cache writes",
    cost: "Cost",
  },
  number: (count) => formatNumber(count),
  percent: (percent) => formatPercent(percent),
  time: timeFormat("en", { timeStyle: "medium" }),
  progress: (iterations, maximum) => `${formatNumber(iterations)} of ${formatNumber(maximum)}`,
  waterfall: "Where the time went",
  spans: { thinking: "Thinking", tool: "Tools", approval: "Waiting for you" },
  decisions: "Decisions",
  source: {
    host: "Reason from the host",
    arguments: "From the call's arguments",
    text: "Said just before",
  },
  noRationale: "No rationale was given",
  alternatives: "Also considered",
  approval: {
    pending: "Permission requested",
    allowed: "Allowed",
    denied: "Permission denied",
    cancelled: "Request cancelled",
    expired: "Request expired",
  },
  inSubagent: "in a subagent",
  showMore: (count) => `Show ${formatNumber(count)} more`,
  copyMarkdown: "Copy turn as Markdown",
  problems: selectionProblems,
};
