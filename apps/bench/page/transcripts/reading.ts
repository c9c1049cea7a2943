import { readTranscript, type Format } from "stepfold/adapters";
import { FILES } from "./files.ts";
import { CALLS_IN_A_TURN } from "./script.ts";

/** Makes a file, and gives the two pieces of work that are timed on it. */
function open(format: Format, size: number) {
  const { text, turns } = FILES[format](size);

  return {
    read() {
      const read = readTranscript(text);
      let calls = 0;
      for (const { items } of read.turns)
        for (const item of items) if (item.type === "tool") calls++;

      const found = [read.format, read.turns.length, calls, read.diagnostics[0]?.message].join();
      const expected = [format, turns, turns * CALLS_IN_A_TURN, undefined].join();
      if (found !== expected)
        throw new Error(`Expected format, turns and calls of ${expected} but read ${found}`);
    },

    parse() {
      for (const line of text.split("\n")) {
        if (line.startsWith("{")) JSON.parse(line);
        else if (line.startsWith("data: ")) JSON.parse(line.slice("data: ".length));
      }
    },
  };
}

export const reading = { formats: () => Object.keys(FILES), open };
