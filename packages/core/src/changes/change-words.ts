import { counted, formatNumber } from "../display/formats.ts";
import type { ChangedFile } from "./changed-files.ts";

/** The words of the list of files that a turn or a session changed. */
export type ChangeWords = {
  title: (files: number) => string;
  /** The title while the files have not been counted. */
  uncounted: string;
  created: string;
  /** A file that was written whole, where nothing says whether it is new. */
  written: string;
  deleted: string;
  movedFrom: (path: string) => string;
  showMore: (files: number) => string;
};

export const changeWords: ChangeWords = {
  title: (files) => counted("# file changed", "# files changed")(files),
  uncounted: "Files changed",
  created: "new",
  written: "written",
  deleted: "deleted",
  movedFrom: (path) => `moved from ${path}`,
  showMore: (files) => `Show ${formatNumber(files)} more`,
};

/** What is said after a file's path. An edit in place needs no word. */
export function remarksOn({ fate, movedFrom }: ChangedFile, words: ChangeWords): string[] {
  return [
    ...(fate === "edited" ? [] : [words[fate]]),
    ...(movedFrom === undefined ? [] : [words.movedFrom(movedFrom)]),
  ];
}
