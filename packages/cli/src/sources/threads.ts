import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { checkSize, createTranscriptReader } from "@stepfold/adapters/internal";
import { warn } from "../terminal/terminal.ts";
import { STDIN, type Source } from "./find-sources.ts";
import { bytesOf, fileProblem, finish, readSource, type Reading } from "./read-source.ts";

const POLL_MS = 200;

/** A transcript that the server holds. */
export type Thread = Reading & {
  readonly id: string;
  /** More may still arrive. */
  isLive: boolean;
  /** Why following it stopped. */
  error?: string;
};

function stop(thread: Thread, path: string, error: unknown): void {
  thread.isLive = false;
  thread.error = fileProblem(path, error);
  warn(thread.error);
}

function followPipe({ id, path }: Source): Thread {
  const reader = createTranscriptReader(Date.now);
  const thread: Thread = { ...reader, id, isLive: true };

  async function read(): Promise<void> {
    for await (const bytes of bytesOf(path)) reader.push(bytes);
    finish(reader, path);
    thread.isLive = false;
  }

  read().catch((error: unknown) => stop(thread, path, error));
  return thread;
}

/** Polling sees growth on every file system, which change events do not. */
async function followFile({ id, path }: Source): Promise<Thread> {
  let reader = createTranscriptReader();
  let inode: number | undefined;
  let offset = 0;

  async function catchUp(): Promise<void> {
    // A file that is being replaced is missing for a moment.
    const file = statSync(path, { throwIfNoEntry: false });
    if (!file) return;
    checkSize(file.size);

    if (file.ino !== inode || file.size < offset) {
      reader = createTranscriptReader();
      inode = file.ino;
      offset = 0;
    }
    if (file.size === offset) return;

    for await (const bytes of bytesOf(path, offset)) {
      offset += bytes.length;
      reader.push(bytes);
    }
  }

  async function watch(): Promise<never> {
    for (;;) await sleep(POLL_MS).then(catchUp);
  }

  await catchUp();
  const thread: Thread = {
    id,
    turns: () => reader.turns(),
    allTurns: () => reader.allTurns(),
    skipped: () => reader.skipped(),
    isLive: true,
  };
  watch().catch((error: unknown) => stop(thread, path, error));
  return thread;
}

/** A pipe is always followed, and a file where `follow` asks for it. */
export async function openThread(source: Source, follow: boolean): Promise<Thread> {
  const file = source.path === STDIN ? undefined : statSync(source.path);
  if (!file || file.isFIFO()) return followPipe(source);
  if (follow) return followFile(source);

  return { ...(await readSource(source)), id: source.id, isLive: false };
}
