import { expect, test } from "vitest";
import { readSaved } from "../../testing/saved-file.ts";

const run = (role) => [
  { type: "RUN_STARTED", threadId: "t", runId: "r" },
  { type: "TEXT_MESSAGE_START", messageId: "m", role },
  { type: "TEXT_MESSAGE_CONTENT", messageId: "m", delta: "Hello" },
  { type: "RUN_FINISHED", threadId: "t", runId: "r" },
];

test("a message with an empty role is the assistant's", () => {
  expect(readSaved(...run("")).lines).toEqual([["completed", "text Hello"]]);
});

test("a message with an unknown role is counted", () => {
  expect(readSaved(...run("narrator")).diagnostics).toMatchObject([
    { code: "unread-records", count: 1 },
  ]);
});
