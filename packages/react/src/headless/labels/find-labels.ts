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
  nextFailure: "Next failure",
  noFailures: "No failures",
  close: "Close find",
};
