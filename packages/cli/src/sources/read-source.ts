import { createReadStream, statSync } from "node:fs";
import { basename } from "node:path";
import { checkSize, createTranscriptReader } from "@stepfold/adapters/internal";
import { createProgress, warn } from "../terminal/terminal.ts";
import { fileProblem, nameOf } from "./file-problem.ts";
import { STDIN, type Source } from "./find-sources.ts";
import { projectIn } from "./project.ts";
import { ended, soFar, type Fault, type Reading } from "./reading.ts";
import { bytesOf, filesOf, inReadingOrder, type SessionFiles } from "./session-files.ts";

const NEW_LINE = new Uint8Array([10]);

/** Where a subagent's file begins, among the lines of all the files. */
type Start = { readonly file: string; readonly after: number };

function countLines(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(10); at !== -1; at = bytes.indexOf(10, at + 1)) count++;
  return count;
}

function inOwnFile(fault: Fault, starts: readonly Start[]): Fault {
  const { line = 0, message, count } = fault;
  const start = starts.findLast(({ after }) => after < line);
  if (!start || count !== undefined) return fault;

  const own = line - start.after;
  const renumbered = message.replace(new RegExp(`(?<=[Ll]ine )${line}\\b`), String(own));
  return { ...fault, file: start.file, line: own, message: renumbered };
}

/**
 * The one way in which a saved session is read, its subagents' files included. `unended` is what
 * it holds if more is still to come.
 */
export async function readFiles(files: SessionFiles, onProgress?: (bytes: number) => void) {
  checkSize(files.size);

  const reader = createTranscriptReader();
  const starts: Start[] = [];
  let head: string | undefined;
  let lines = 0;
  let read = 0;

  for (const file of await inReadingOrder(files)) {
    if (file !== files.main) {
      reader.push(NEW_LINE);
      starts.push({ file: basename(file.path), after: ++lines });
    }
    for await (const bytes of bytesOf(file)) {
      // PowerShell's `>` writes UTF-16, which begins with this byte.
      head ??= bytes.toString(bytes[0] === 0xff ? "utf16le" : "utf8");
      lines += countLines(bytes);
      reader.push(bytes);
      onProgress?.((read += bytes.length));
    }
  }

  const unended = soFar(reader);
  const whole = ended(reader);
  const faults = whole.faults.map((fault) => inOwnFile(fault, starts));
  const reading: Reading = { ...whole, faults, project: projectIn(head ?? "", whole.format) };
  return { reading, unended };
}

/** Whether it can be read only once, as it arrives. */
export function isPipe({ path }: Source): boolean {
  try {
    return path === STDIN || !statSync(path).isFile();
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

export function pipedBytes({ path }: Source): AsyncIterable<Uint8Array> {
  return path === STDIN ? process.stdin : createReadStream(path);
}

/** One line on the terminal for all that was skipped or repaired. */
export function warnOfFaults(path: string, { faults }: Reading): void {
  const [first, ...others] = faults;
  if (!first) return;

  const count = others.at(-1)?.code === "too-many" ? `at least ${others.length}` : others.length;
  const more = count ? ` (and ${count} more)` : "";
  // One that sums up several records has no line of its own.
  const line = first.count === undefined && `line ${first.line ?? 1}`;
  const place = [nameOf(path), first.file, line].filter(Boolean).join(", ");
  warn(`${place}: ${first.message}${more}`);
}

async function readWithProgress(source: Source): Promise<Reading> {
  const files = isPipe(source) ? undefined : filesOf(source);
  const progress = createProgress(nameOf(source.path), files?.size ?? 0);

  try {
    if (files) return (await readFiles(files, progress.show)).reading;

    const reader = createTranscriptReader();
    let read = 0;
    for await (const bytes of pipedBytes(source)) {
      reader.push(bytes);
      progress.show((read += bytes.length));
    }
    return ended(reader);
  } finally {
    progress.clear();
  }
}

/** Reads a file or a pipe to its end for a command, with progress and warnings. Its error names the file. */
export async function readSource(source: Source): Promise<Reading> {
  const reading = await readWithProgress(source).catch((error: unknown) => {
    throw new Error(fileProblem(source.path, error), { cause: error });
  });
  warnOfFaults(source.path, reading);
  return reading;
}
