// Work without a screen. Each job makes its input, then returns the function that is timed.
import { groupTopics, redact, reduceEvents } from "stepfold/core";
import { section } from "./texts.ts";
import { events } from "./turns.ts";

function expect(holds: boolean, what: string): void {
  if (!holds) throw new Error(`Expected ${what}.`);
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
};
