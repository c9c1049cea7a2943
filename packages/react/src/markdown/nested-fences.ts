/*
 * Asked for a README, a model puts three-backtick fences inside a three-backtick `md` fence. By
 * CommonMark the first inner closing fence ends the outer one, and the rest is inside out. So in a
 * fence of Markdown, fences are counted in pairs.
 */
import type { Code } from "mdast";
import { codeFenced } from "micromark-core-commonmark";
import type { Construct, Effects, Extension } from "micromark-util-types";
import { matchAt, startingWith } from "./tokens.ts";

const OPENER = /(?:```|~~~) *(?:mdx?|markdown)\b/i;
const LINE = /.*/y;

/** Is told each line of the fence that `opener` begins, and says whether it is of an inner fence. */
function trackInner(opener: string) {
  const marks = /`+|~+/.exec(opener)?.[0] ?? "";
  const fence = new RegExp(`^[ \\t>]*${marks}+([^\`]*)$`);
  let depth = 0;
  let previous = opener;

  return (line: string, next: string): boolean => {
    const info = fence.exec(line)?.[1]?.trim();
    // A bare fence opens where a closing one seldom stands: after a gap or a colon, before text.
    const opens = info === "" && depth === 0 && /^[\s>]*$|:$/.test(previous) && /[^\s>]/.test(next);
    previous = line;

    if (info || opens) depth++;
    else if (depth === 0) return false;
    else if (info === "") depth--;
    return true;
  };
}

/** The lines of an open fence that the lines after them can be parsed without. */
export function finalCode({ value }: Code, opener: string): string {
  if (!OPENER.test(opener)) return value.slice(0, value.lastIndexOf("\n") + 1);

  const isInner = trackInner(opener);
  const lines = value.split("\n");
  const last = lines
    .map((line, at) => isInner(line, lines[at + 1] ?? "") || /```|~~~/.test(line))
    .lastIndexOf(false);
  return last > 0 ? `${lines.slice(0, last).join("\n")}\n` : "";
}

export function nestedFences(source: string): Extension[] {
  if (!OPENER.test(source)) return [];

  const fence: Construct = {
    ...codeFenced,
    tokenize(effects, ok, nok) {
      const opener = matchAt(LINE, source, this.now().offset);
      if (!OPENER.test(opener)) return nok;
      const isInner = trackInner(opener);

      // At each line's end, the parser attempts to read the next line as the closing fence.
      const attempt: Effects["attempt"] = (closing, closed, goOn = nok) => {
        const start = this.now().offset + 1;
        const line = matchAt(LINE, source, start);
        const next = matchAt(LINE, source, start + line.length + 1);
        return isInner(line, next) ? goOn : effects.attempt(closing, closed, goOn);
      };
      return codeFenced.tokenize.call(this, { ...effects, attempt }, ok, nok);
    },
  };
  return [{ flow: startingWith("`~", fence) }];
}
