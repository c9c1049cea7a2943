import { formatNumber } from "../display/formats.ts";
import { literal } from "../display/markdown-literal.ts";
import type { Masking } from "../display/masked-text.ts";
import type { Turn } from "../timeline/turn.ts";
import { describeTool } from "../tools/describe-tool.ts";
import { changeWords, remarksOn, type ChangeWords } from "./change-words.ts";
import { changedFiles, totalLines, type LineTotals } from "./changed-files.ts";

function figures({ added, removed }: LineTotals): string {
  return (added ? ` +${formatNumber(added)}` : "") + (removed ? ` −${formatNumber(removed)}` : "");
}

/** The files that some turns changed, as a masked Markdown list. It is empty where there are none. */
export function changesToMarkdown(
  turns: readonly Turn[],
  redact?: Masking,
  words: ChangeWords = changeWords,
): string {
  const files = changedFiles(
    turns.flatMap(({ items }) => items),
    { redact, keepsFolders: true, describe: (call) => describeTool(call, { redact }) },
  );
  if (files.length === 0) return "";

  const rows = files.map((file) => {
    const remarks = remarksOn(file, words).map((remark) => ` (${remark})`);
    // At the start of a list's entry, these would begin a heading or another list.
    const text = literal(file.path + remarks.join("")).replace(/(?<=^\d*)[#+.)-](?=[ #])/, "\\$&");
    return `- ${text}${figures(file)}`;
  });
  return [
    `**${literal(words.title(files.length))}**${figures(totalLines(files))}`,
    "",
    ...rows,
  ].join("\n");
}
