import { counted, formatNumber } from "@stepfold/core/internal";

/** The strings of what an opened tool row shows. */
export type ToolViewLabels = {
  /** The button that shows a call's arguments and output as they are. */
  raw: string;
  /** The same button on an approval card. */
  rawArguments: string;
  /** The figures on a row, and how they are read out. */
  added: (lines: number) => string;
  removed: (lines: number) => string;
  lineCounts: (added: number, removed: number) => string;
  unchanged: (lines: number) => string;
  moreLines: (lines: number) => string;
  moreResults: (results: number) => string;
  moreRows: (rows: number) => string;
  moreColumns: (columns: number) => string;
  /** Above the end of a long output. */
  earlier: (characters: number) => string;
  /** The first line of a part of a file. */
  fromLine: (line: number) => string;
  created: string;
  deleted: string;
  movedTo: string;
  /** A file of which the source gave only the path. */
  noDiff: string;
  /** An edit that applies wherever its old text is found. */
  everyMatch: string;
  /** Two texts that differ too much to be compared in good time. */
  notCompared: string;
  copyOutput: string;
  prompt: string;
  result: string;
  image: string;
};

const notShown = (noun: string) => counted(`# ${noun} not shown`, `# ${noun}s not shown`);
const lineCount = counted("# line");

export const toolViewLabels: ToolViewLabels = {
  raw: "Raw data",
  rawArguments: "Raw arguments",
  added: (lines) => `+${formatNumber(lines)}`,
  removed: (lines) => `−${formatNumber(lines)}`,
  lineCounts: (added, removed) =>
    [added && `${lineCount(added)} added`, removed && `${lineCount(removed)} removed`]
      .filter(Boolean)
      .join(", "),
  unchanged: counted("# unchanged line"),
  moreLines: notShown("more line"),
  moreResults: notShown("more result"),
  moreRows: notShown("more row"),
  moreColumns: notShown("more column"),
  earlier: notShown("earlier character"),
  fromLine: (line) => `From line ${formatNumber(line)}`,
  created: "new file",
  deleted: "deleted",
  movedTo: "moved to",
  noDiff: "no diff was reported",
  everyMatch: "Every match is replaced",
  notCompared: "Too different to compare: the old lines are followed by the new",
  copyOutput: "Copy output",
  prompt: "Prompt",
  result: "Result",
  image: "Image from the tool",
};
