import { expect, test } from "vitest";
import { readSaved } from "../../testing/saved-file.ts";

test("a repeated message_start counts its tokens once", () => {
  const start = {
    type: "message_start",
    message: { id: "m", content: [], usage: { input_tokens: 9 } },
  };
  const end = {
    type: "message_delta",
    delta: { stop_reason: "end_turn" },
    usage: { output_tokens: 4 },
  };
  expect(readSaved(start, start, end).turns[0].usage).toEqual({ inputTokens: 9, outputTokens: 4 });
});

test.each([
  [undefined, "failed"],
  [false, "succeeded"],
])("an error in words, with is_error %s, has %s", (flag, status) => {
  const result = {
    type: "tool_result",
    tool_use_id: "a",
    content: "TypeError: no sum",
    is_error: flag,
  };
  const { calls } = readSaved(
    { role: "assistant", content: [{ type: "tool_use", id: "a", name: "add", input: {} }] },
    { role: "user", content: [result] },
  );
  expect(calls).toMatchObject([{ status }]);
});
