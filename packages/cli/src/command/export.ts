import { statSync, writeFileSync } from "node:fs";
import { redact, type Turn } from "@stepfold/core";
import {
  changesToMarkdown,
  counted,
  maskingFor,
  MISLEADING,
  sharedTurn,
  turnToMarkdown,
} from "@stepfold/core/internal";
import { viewerPage } from "../page/viewer-page.ts";
import type { Source } from "../sources/find-sources.ts";
import { fileProblem } from "../sources/file-problem.ts";
import type { Reading } from "../sources/reading.ts";
import { plain, UsageError } from "../terminal/terminal.ts";

const unread = counted(
  "# record could not be read, and is not shown",
  "# records could not be read, and are not shown",
);

function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => statSync(path, { throwIfNoEntry: false }));
  return !!a && !!b && a.isFile() && a.dev === b.dev && a.ino === b.ino;
}

/** The masking for a whole session, and the different values that it has masked so far. */
function countedMasking(turns: readonly Turn[]) {
  const values = new Set<string>();
  // A header's value is the same secret as its token.
  const onMask = (value: string) => void values.add(value.replace(/^(?:Bearer|Basic) /i, ""));
  return { masking: { ...maskingFor(turns, undefined), onMask }, values };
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

/** What the user went back on is not for others to read, so an export holds only the live version. */
function pageOf(id: string, reading: Reading, reasoning: boolean): string {
  const { turns } = reading;
  const { masking, values } = countedMasking(turns);
  const session = {
    id: redact(id, masking),
    hideReasoning: !reasoning,
    skipped: reading.skipped,
    turns: turns.map((turn, index) => ({
      ...sharedTurn(turn, { reasoning, redact: masking }),
      id: `turn-${index + 1}`,
    })),
  };
  return viewerPage({ ...session, maskCount: values.size });
}

/** Writes a page, or Markdown for a name that ends in `.md`. The output `-` is standard output. */
export function exportTurns(
  source: Source,
  reading: Reading,
  output: string,
  reasoning: boolean,
): void {
  if (isSameFile(source.path, output)) {
    throw new UsageError(`${output} is the transcript itself. Give -o another name.`);
  }

  const text = /\.(?:md|markdown)$/i.test(output)
    ? markdownOf(reading, reasoning)
    : pageOf(source.id, reading, reasoning);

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
