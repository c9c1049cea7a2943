/** The strings of the line under a turn. */
export type FooterLabels = {
  copyAnswer: string;
  /** The name of the button that opens the summary, and of the summary. */
  summary: string;
  /** Shown when the summary's code could not be fetched. */
  unavailable: string;
  calls: (count: number) => string;
  tokens: (count: number) => string;
  /** `currency` is an ISO 4217 code, as the source gave it. */
  cost: (amount: number, currency: string) => string;
};

export const footerLabels: FooterLabels = {
  copyAnswer: "Copy answer",
  summary: "Run summary",
  unavailable: "The summary could not be loaded",
  calls: (count) => `${count} tool call${count === 1 ? "" : "s"}`,
  tokens: (count) =>
    `${count < 1000 ? count : count < 999_950 ? `${(count / 1000).toFixed(1)}k` : `${(count / 1e6).toFixed(1)}M`} token${count === 1 ? "" : "s"}`,
  cost: (amount, currency) =>
    (currency === "USD" ? "$" : `${currency} `) + amount.toFixed(amount && amount < 0.01 ? 4 : 2),
};
