// Work without a screen. Each job makes its input, then returns the function that is timed.
import { readTranscript } from "stepfold/adapters";
import { groupTopics, redact, reduceEvents } from "stepfold/core";
import { claudeCodeSession } from "./claude-code-session.ts";
import { section } from "./texts.ts";
import { events } from "./turns.ts";

function expect(holds: boolean, what: string): void {
  if (!holds) throw new Error(`Expected ${what}.`);
}

const sessions = new Map<number, ReturnType<typeof claudeCodeSession>>();

function session(size: number) {
  const known = sessions.get(size) ?? claudeCodeSession(size);
  sessions.set(size, known);
  return known;
}

function reducing(shape: "many" | "one") {
  return (count: number) => {
    const batch = structuredClone(events(count, shape));
    return () => {
      const blocks = reduceEvents([], batch).flatMap(groupTopics);
      expect(blocks.length >= count / 25, "a topic and an answer for every 50 events");
    };
  };
}

export const jobs = {
  reduceMany: reducing("many"),
  reduceOne: reducing("one"),

  redact(size: number) {
    const secret = "c0rrect-h0rse-battery";
    const piece = `${section(1)}DATABASE_PASSWORD=${secret}\ncommit ${"9fceb02d".repeat(5)}\n`;
    const text = structuredClone(piece.repeat(size / piece.length));
    return () => expect(redact(text).indexOf(secret, text.length / 2) === -1, "no secret");
  },

  readTranscript(size: number) {
    const { text, turns } = session(size);
    return () => {
      const read = readTranscript(text);
      expect(read.turns.length === turns && read.diagnostics.length === 0, `${turns} sound turns`);
    };
  },

  parseLines(size: number) {
    const { text } = session(size);
    return () => text.split("\n").forEach((line) => JSON.parse(line));
  },
};
