import { expect, test } from "vitest";
import { readTranscript } from "../index.ts";

test("a result that comes before its call leaves nothing to wait for", () => {
  const records = [
    { role: "tool", tool_call_id: "1", content: "A cat" },
    { role: "assistant", tool_calls: [{ id: "1", function: { name: "look", arguments: "{}" } }] },
    { id: "r", choices: [{ delta: { content: "A cat." }, finish_reason: "stop" }] },
  ];
  const { turns, diagnostics } = readTranscript(JSON.stringify(records));

  expect(diagnostics).toEqual([]);
  expect(turns[0].items[0]).toMatchObject({ name: "look", status: "succeeded", output: "A cat" });
});
