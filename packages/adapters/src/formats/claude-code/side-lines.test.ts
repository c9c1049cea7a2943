import { expect, test } from "vitest";
import { readSaved } from "../../testing/saved-file.ts";

const prompt = { type: "user", sessionId: "s", message: { role: "user", content: "Go" } };

test("version 1's warnings are shown, and its news of a running hook is not", () => {
  const { lines, diagnostics } = readSaved(
    prompt,
    { type: "system", level: "info", toolUseID: "a", content: "Running a hook" },
    { type: "system", level: "warning", content: "Switched models" },
  );
  expect(lines[0].slice(1, 3)).toEqual(["user Go", "notice Switched models"]);
  expect(diagnostics).toEqual([]);
});

test("a message that left the queue is counted, unless a line shows it", () => {
  const removed = { type: "queue-operation", operation: "remove", content: "Faster" };
  const sent = { type: "attachment", attachment: { type: "queued_command", prompt: "Faster" } };
  expect(readSaved(prompt, removed).diagnostics).toMatchObject([
    { code: "unread-records", count: 1 },
  ]);
  expect(readSaved(prompt, removed, sent).diagnostics).toEqual([]);
  expect(readSaved(prompt, sent, removed).diagnostics).toEqual([]);
});

test("a result's errors may be objects", () => {
  const { lines } = readSaved({
    type: "result",
    subtype: "error_during_execution",
    errors: [{ message: "Broken" }],
  });
  expect(lines).toEqual([["error", "notice Broken"]]);
});
