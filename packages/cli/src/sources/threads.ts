import { setTimeout as sleep } from "node:timers/promises";
import { createTranscriptReader } from "@stepfold/adapters/internal";
import { warn } from "../terminal/terminal.ts";
import { fileProblem } from "./file-problem.ts";
import type { Source } from "./find-sources.ts";
import { isPipe, pipedBytes, readFiles, warnOfFaults } from "./read-source.ts";
import { ended, NOTHING_READ, soFar, type Reading } from "./reading.ts";
import { filesOf } from "./session-files.ts";
import { stillGoing } from "./still-going.ts";

const POLL_MS = 200;

/** A transcript that the server holds. */
export type Thread = {
  readonly id: string;
  reading: Reading;
  /** More may still arrive. */
  isLive: boolean;
  /** Why following it stopped. */
  error?: string;
};

function follow({ id, path }: Source, read: (thread: Thread) => Promise<void>): Thread {
  const thread: Thread = { id, reading: NOTHING_READ, isLive: true };
  void read(thread)
    .catch((error: unknown) => warn((thread.error = fileProblem(path, error))))
    .finally(() => (thread.isLive = false));
  return thread;
}

async function readPipe(source: Source, thread: Thread): Promise<void> {
  const reader = createTranscriptReader(Date.now);
  for await (const bytes of pipedBytes(source)) {
    reader.push(bytes);
    thread.reading = soFar(reader);
  }
  warnOfFaults(source.path, (thread.reading = ended(reader)));
}

async function watchFiles(source: Source, thread: Thread): Promise<never> {
  for (let stamp = ""; ; await sleep(POLL_MS)) {
    const files = filesOf(source);
    if (files.stamp === stamp) continue;

    stamp = files.stamp;
    thread.reading = await readFiles(files).then(
      ({ reading, unended }) => stillGoing(reading, unended),
      () => NOTHING_READ,
    );
  }
}

/** A pipe is always followed, and a file where `follows` asks for it. */
export async function openThread(source: Source, follows: boolean): Promise<Thread> {
  if (isPipe(source)) return follow(source, (thread) => readPipe(source, thread));
  if (follows) return follow(source, (thread) => watchFiles(source, thread));

  const { reading } = await readFiles(filesOf(source));
  warnOfFaults(source.path, reading);
  return { id: source.id, reading, isLive: false };
}
