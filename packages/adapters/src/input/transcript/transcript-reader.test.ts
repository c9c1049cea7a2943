import fc from "fast-check";
import { expect, test } from "vitest";
import { cutAt } from "../../testing/pieces.ts";
import { readTranscript } from "./read-transcript.ts";
import { createTranscriptReader } from "./transcript-reader.ts";

const line = (record) => `${JSON.stringify(record)}\n`;
const say = (delta) => line({ type: "text-delta", id: "0", delta });

const LINES = [
  line({ type: "start", messageId: "m" }),
  ...Array.from({ length: 30 }, (_, count) => say(`é${count} `)),
  line({ type: "tool-input-available", toolCallId: "c", toolName: "ls", input: {} }),
  line({ type: "tool-output-available", toolCallId: "c", output: "😀" }),
  line({ type: "finish" }),
];

test("the turns can be looked at before the format is certain, and before the end", () => {
  const reader = createTranscriptReader();
  reader.push(LINES[0] + say("He"));
  expect(reader.turns()).toMatchObject([{ status: "running", items: [{ text: "He" }] }]);

  reader.push(say("llo") + say("!").repeat(30));
  expect(reader.turns()).toMatchObject([{ items: [{ text: `Hello${"!".repeat(30)}` }] }]);
  expect(reader.end()).toMatchObject({ format: "ai-sdk", turns: [{ status: "interrupted" }] });
});

test("live events get the time of their arrival, also those that waited for the format", () => {
  let now = 1000;
  const reader = createTranscriptReader(() => now);
  reader.push(LINES[0]);
  now = 3000;
  reader.push(LINES.slice(1).join(""));

  expect(reader.end().turns).toMatchObject([{ startedAt: 1000, endedAt: 3000 }]);
});

test("the size limit counts every part", () => {
  const reader = createTranscriptReader();
  reader.push(LINES[0]);
  expect(() => reader.push(new Uint8Array(500e6))).toThrow("the limit is 500 MB");
});

test("a damaged file reads the same in any parts as it does whole, and nothing in it runs", () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('{}[]",\\\r\n')));
  const edits = fc.array(fc.tuple(fc.nat(), byte));

  fc.assert(
    fc.property(edits, fc.array(fc.nat()), (changes, places) => {
      const bytes = Buffer.from(LINES.join(""));
      // The first two bytes say which encoding the rest has.
      for (const [at, value] of changes) bytes[2 + (at % (bytes.length - 2))] = value;

      const reader = createTranscriptReader();
      for (const part of cutAt(bytes, places)) {
        reader.push(part);
        reader.turns();
      }
      const read = reader.end();

      expect(read).toEqual(readTranscript(bytes));
      expect(read.turns.map(({ status }) => status)).not.toContain("running");
    }),
    { numRuns: 300 },
  );
});
