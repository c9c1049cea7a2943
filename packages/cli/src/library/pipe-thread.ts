import { createTranscriptReader } from "@stepfold/adapters/internal";
import { fileProblem } from "../sources/file-problem.ts";
import type { Source } from "../sources/find-sources.ts";
import { pipedBytes, warnOfFaults } from "../sources/read-source.ts";
import { ended, soFar, type Reading } from "../sources/reading.ts";
import { warn } from "../terminal/terminal.ts";
import type { Look, Thread } from "./thread.ts";

/** A pipe can be read only once, so it is always followed and always kept. */
export function pipeThread(source: Source): Thread {
  const reader = createTranscriptReader(Date.now);
  let size = 0;
  let modifiedAt = Date.now();
  let ending: Pick<Look, "reading" | "state" | "problem"> | undefined;

  async function read(): Promise<Reading> {
    for await (const bytes of pipedBytes(source)) {
      reader.push(bytes);
      size += bytes.length;
      modifiedAt = Date.now();
    }
    return ended(reader);
  }

  read().then(
    (reading) => {
      ending = { reading, state: "read" };
      warnOfFaults(source.path, reading);
    },
    (error: unknown) => {
      const problem = fileProblem(source.path, error);
      ending = { reading: soFar(reader), state: "stopped", problem };
      warn(problem);
    },
  );

  const status = () => ({ stamp: ending ? "ended" : String(size), size, modifiedAt });

  return {
    status,
    look: async () => ({
      ...(ending ?? { reading: soFar(reader), state: "following" }),
      ...status(),
      generation: 0,
    }),
    progress: () => 1,
    isLive: () => !ending,
  };
}
