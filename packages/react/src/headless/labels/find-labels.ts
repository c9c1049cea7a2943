import { formatNumber } from "@stepfold/core/internal";

/** The strings of the find bar. */
export type FindLabels = {
  /** The name of the bar and of its field. */
  name: string;
  /** Which hit is shown, counted from 1. */
  position: (current: number, total: number) => string;
  noMatches: string;
  previous: string;
  next: string;
  expandAll: string;
  collapseAll: string;
  /** Shown if the code that searches cannot be loaded. */
  unavailable: string;
  /** Stands beside the two buttons that go from one failure to another. */
  failures: string;
  previousFailure: string;
  nextFailure: string;
  noFailures: string;
  close: string;
};

export const findLabels: FindLabels = {
  name: "Find in conversation",
  position: (current, total) => `${formatNumber(current)} of ${formatNumber(total)}`,
  noMatches: "No matches",
  previous: "Previous match",
  next: "Next match",
  expandAll: "Expand all",
  collapseAll: "Collapse all",
  unavailable: "Find could not be loaded",
  failures: "Failures",
  previousFailure: "Previous failure",
  nextFailure: "Next failure",
  noFailures: "No failures",
  close: "Close find",
};
