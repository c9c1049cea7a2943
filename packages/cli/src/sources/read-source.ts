import { createReadStream, statSync } from "node:fs";
import {
  checkSize,
  createTranscriptReader,
  type TranscriptReader,
} from "@stepfold/adapters/internal";
import { createProgress, warn } from "../terminal/terminal.ts";
import { STDIN, type Source } from "./find-sources.ts";

/** What has been read of a transcript. */
export type Reading = Pick<TranscriptReader, "turns" | "allTurns" | "skipped">;

const CAUSES = new Map([
  ["ENOENT", "no such file or folder"],
  ["ENOTDIR", "no such file or folder"],
  ["EACCES", "permission denied"],
  ["EPERM", "permission denied"],
  ["EISDIR", "it is a folder, not a file"],
  ["ENOSPC", "the disk is full"],
]);

function nameOf(path: string): string {
  return path === STDIN ? "standard input" : path;
}

/** What went wrong with a file, in one line. */
export function fileProblem(path: string, error: unknown): string {
  if (!(error instanceof Error)) return `${nameOf(path)}: ${String(error)}`;
  const known = "code" in error ? CAUSES.get(String(error.code)) : undefined;
  return `${nameOf(path)}: ${known ?? error.message}`;
}

export function bytesOf(path: string, start?: number): AsyncIterable<Uint8Array> {
  return path === STDIN ? process.stdin : createReadStream(path, { start, highWaterMark: 1 << 18 });
}

/** Ends the reader, with a warning if it skipped anything. */
export function finish(reader: TranscriptReader, path: string): Reading {
  const { diagnostics } = reader.end();
  const [first, ...others] = diagnostics;
  const count = others.at(-1)?.code === "too-many" ? `at least ${others.length}` : others.length;
  const more = count ? ` (and ${count} more)` : "";
  if (first) warn(`${nameOf(path)}, line ${first.line ?? 1}: ${first.message}${more}`);
  return reader;
}

/** Reads a source to its end, with progress if it is large. */
export async function readSource({ path, appended }: Source): Promise<Reading> {
  const files = [path, ...appended];
  const size = path === STDIN ? 0 : files.reduce((sum, file) => sum + statSync(file).size, 0);
  checkSize(size);

  const reader = createTranscriptReader();
  const progress = createProgress(nameOf(path), size);
  let read = 0;

  try {
    for (const file of files) {
      if (file !== path) reader.push(new TextEncoder().encode("\n"));

      for await (const bytes of bytesOf(file)) {
        reader.push(bytes);
        progress.show((read += bytes.length));
      }
    }
  } finally {
    progress.clear();
  }
  return finish(reader, path);
}
