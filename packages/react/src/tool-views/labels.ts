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

const number = (count: number) => count.toLocaleString("en");
const counted = (count: number, noun: string) =>
  `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const toolViewLabels: ToolViewLabels = {
  raw: "Raw data",
  rawArguments: "Raw arguments",
  added: (lines) => `+${number(lines)}`,
  removed: (lines) => `−${number(lines)}`,
  lineCounts: (added, removed) =>
    [added && `${counted(added, "line")} added`, removed && `${counted(removed, "line")} removed`]
      .filter(Boolean)
      .join(", "),
  unchanged: (lines) => counted(lines, "unchanged line"),
  moreLines: (lines) => `${counted(lines, "more line")} not shown`,
  moreResults: (results) => `${counted(results, "more result")} not shown`,
  earlier: (characters) => `${counted(characters, "earlier character")} not shown`,
  fromLine: (line) => `From line ${number(line)}`,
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
