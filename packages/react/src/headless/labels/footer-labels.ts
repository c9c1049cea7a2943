import { counted, formatCompact, formatCost, formatPercent } from "@stepfold/core/internal";

/** The strings of the line under a turn. */
export type FooterLabels = {
  copyAnswer: string;
  /** The name of the button that opens the summary, and of the summary. */
  summary: string;
  /** Shown when the summary's code could not be fetched. */
  unavailable: string;
  calls: (count: number) => string;
  tokens: (count: number) => string;
  /** Adds to the text of `tokens` how much of that total was read from the cache. */
  cached: (tokens: string, percent: number) => string;
  /** `currency` is an ISO 4217 code, as the source gave it. */
  cost: (amount: number, currency: string) => string;
};

export const footerLabels: FooterLabels = {
  copyAnswer: "Copy answer",
  summary: "Run summary",
  unavailable: "The summary could not be loaded",
  calls: counted("# tool call"),
  tokens: (count) => `${formatCompact(count)} ${counted("token")(count)}`,
  cached: (tokens, percent) => `${tokens}, ${formatPercent(percent)} from cache`,
  cost: formatCost,
};
