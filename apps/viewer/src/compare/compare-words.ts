import type { ComparedFile, ComparedStep } from "stepfold/core";

/** The strings of the page that compares two runs. The runs are called A and B in every language. */
export type CompareWords = {
  readonly title: string;
  readonly exportPage: string;
  readonly notExported: string;
  readonly partAt: (call: string) => string;
  readonly sameCalls: string;
  readonly noCalls: string;
  readonly partHere: string;
  readonly folders: (a: string, b: string) => string;
  readonly totals: string;
  readonly difference: string;
  readonly notRecorded: string;
  /** For a figure that some of a run's turns do not record. */
  readonly atLeast: (figure: string) => string;
  readonly rows: Record<
    "ending" | "model" | "calls" | "failures" | "files" | "time" | "tokens",
    string
  >;
  readonly edited: string;
  /** It must not say that the file is unchanged, since a command may have changed it. */
  readonly untouched: string;
  readonly verdicts: Record<ComparedFile["verdict"], string>;
  readonly filters: Record<"all" | "differences" | "failures", string>;
  readonly nothing: string;
  readonly onlyIn: (run: string) => string;
  readonly differences: Record<Exclude<ComparedStep["difference"], "alone"> & string, string>;
  readonly same: string;
  readonly showAlike: (count: string) => string;
  readonly answers: string;
  readonly noAnswer: string;
};
