import { CUT_MARK } from "@stepfold/core/internal";
import { bothEnds, contextOf, fits, sizeOf } from "./text.ts";

const PATCH_START = /^\s{0,9}(?:diff --git |Index: |--- .*\n\+\+\+ |@@|\*\*\* Begin Patch)/;
const HEADER = /^(?:@@|\*\*\* |diff --git |Index: )/;

/** A header without numbers, with a remark. A reader of patches goes on after it. */
const MARK = `@@ ${CUT_MARK}`;

export const isPatch = (text: string) => PATCH_START.test(text.slice(0, 2000));

/** The patch in sections that each begin with a header: of a file, or of a hunk. */
function sectionsOf(patch: string): string[][] {
  const lines = patch.split("\n");
  const sections: string[][] = [];

  lines.forEach((line, at) => {
    const namesFile =
      line.startsWith("--- ") &&
      lines[at + 1]?.startsWith("+++ ") &&
      lines[at + 2]?.startsWith("@@");
    if (at === 0 || namesFile || HEADER.test(line)) sections.push([line]);
    else sections.at(-1)?.push(line);
  });
  return sections;
}

function withoutFarContext(lines: readonly string[]): string[] {
  const runs: string[][] = [];
  const isContext = (line = "") => line === "" || line.startsWith(" ");
  lines.forEach((line, at) => {
    if (at > 0 && isContext(line) && isContext(lines[at - 1])) runs.at(-1)?.push(line);
    else runs.push([line]);
  });
  return runs.flatMap((run, at) =>
    isContext(run[0])
      ? contextOf(run, { isFirst: at === 0, isLast: at === runs.length - 1 }, MARK)
      : run,
  );
}

/** The first and the last of some whole lines that fit in `limit` bytes. */
function endLines(lines: readonly string[], limit: number): string[] {
  const countThatFits = (ordered: readonly string[]) => {
    let size = 0;
    return ordered.findIndex((line) => (size += sizeOf(line) + 1) > limit / 2);
  };
  if (fits(lines.join("\n"), limit)) return [...lines];

  const short = lines.map((line) => bothEnds(line, limit >> 2).replaceAll("\n", ""));
  const [head, tail] = [countThatFits(short), countThatFits(short.toReversed())];
  if (head < 0 || tail < 0 || head + tail >= short.length) return short;
  return [...short.slice(0, head), MARK, ...short.slice(short.length - tail)];
}

/**
 * A patch in `limit` bytes, with every file and hunk if there is room for their headers. A hunk that
 * loses lines loses its numbers too, since they would no longer be true.
 */
export function cutPatch(patch: string, limit: number): string {
  if (fits(patch, limit)) return patch;
  const sections = sectionsOf(patch);

  for (let each = limit; each >= 128; each >>= 1) {
    const lines = sections.flatMap(([header = "", ...body]) => {
      const isHunk = /^(?:@@|\*\*\* )/.test(header);
      if (!isHunk || fits(body.join("\n"), each)) return [header, ...body];
      return [header.replace(/^@@ -\d.*? @@/, "@@"), ...endLines(withoutFarContext(body), each)];
    });
    if (fits(lines.join("\n"), limit)) return lines.join("\n");
  }
  return bothEnds(patch, limit);
}
