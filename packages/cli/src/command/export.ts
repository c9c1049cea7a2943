import { statSync, writeFileSync } from "node:fs";
import { changesToMarkdown, counted, MISLEADING, turnToMarkdown } from "@stepfold/core/internal";
import { countedMasking, exportedPage } from "../page/exported-page.ts";
import type { Source } from "../sources/find-sources.ts";
import { fileProblem } from "../sources/file-problem.ts";
import type { Reading } from "../sources/reading.ts";
import { plain, UsageError } from "../terminal/terminal.ts";

const unread = counted(
  "# record could not be read, and is not shown",
  "# records could not be read, and are not shown",
);

export function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => statSync(path, { throwIfNoEntry: false }));
  return !!a && !!b && a.isFile() && a.dev === b.dev && a.ino === b.ino;
}

/** Each turn lists the files that it changed. Several turns get one list for them all at the top. */
function markdownOf({ turns, skipped }: Reading, reasoning: boolean): string {
  const { masking, values } = countedMasking(turns);
  const changes = turns.length > 1 && changesToMarkdown(turns, masking);
  const sections = turns.map(
    (turn, index) =>
      `## Turn ${index + 1}\n\n${turnToMarkdown(turn, { reasoning, redact: masking })}`,
  );
  const masked = `${values.size} likely ${values.size === 1 ? "secret" : "secrets"} masked`;

  return (
    [
      `_${masked}${reasoning ? "" : ", reasoning left out"}_\n`,
      ...(skipped > 0 ? [`_${unread(skipped)}_\n`] : []),
      ...(changes ? [`## What changed\n\n${changes}\n`] : []),
      ...sections,
    ]
      .join("\n")
      // People print Markdown files in terminals.
      .replace(MISLEADING, (character) => (character === "\r" ? "" : "\ufffd"))
  );
}

export const isMarkdown = (output: string) => /\.(?:md|markdown)$/i.test(output);

/** The output `-` is standard output. It refuses to write over one of the inputs. */
export function writeOutput(text: string, output: string, inputs: readonly string[]): void {
  if (inputs.some((input) => isSameFile(input, output))) {
    throw new UsageError(`${output} is the transcript itself. Give -o another name.`);
  }

  if (output === "-") {
    process.stdout.write(text);
    return;
  }

  try {
    writeFileSync(output, text);
  } catch (error) {
    throw new Error(`Cannot write ${fileProblem(output, error)}`, { cause: error });
  }
  process.stderr.write(`Wrote ${plain(output)}\n`);
}

/** Writes a page, or Markdown for a name that ends in `.md`. */
export function exportTurns(
  { id, path }: Source,
  reading: Reading,
  output: string,
  reasoning: boolean,
): void {
  const text = isMarkdown(output)
    ? markdownOf(reading, reasoning)
    : exportedPage([{ id, reading }], reasoning);
  writeOutput(text, output, [path]);
}
