import { expect, test } from "vitest";
import { readTranscript } from "../index.ts";
import { asTime } from "./fields.ts";

const ID = "1234567890123456789";
const text = `{"id":${ID}}`;
const ask = { role: "user", content: "Go" };

test.each([
  [
    "openai-chat",
    [
      ask,
      {
        role: "assistant",
        tool_calls: [{ id: "a", type: "function", function: { name: "get", arguments: text } }],
      },
    ],
  ],
  [
    "openai-responses",
    [ask, { type: "function_call", call_id: "a", name: "get", arguments: text }],
  ],
  [
    "ag-ui",
    [
      { type: "RUN_STARTED", threadId: "s", runId: "r" },
      { type: "TOOL_CALL_START", toolCallId: "a", toolCallName: "get" },
      { type: "TOOL_CALL_ARGS", toolCallId: "a", delta: text },
      { type: "TOOL_CALL_END", toolCallId: "a" },
    ],
  ],
  [
    "anthropic",
    [
      { type: "message_start", message: { id: "m", role: "assistant", content: [] } },
      {
        type: "content_block_start",
        index: 0,
        content_block: { type: "tool_use", id: "a", name: "get", input: {} },
      },
      {
        type: "content_block_delta",
        index: 0,
        delta: { type: "input_json_delta", partial_json: text },
      },
      { type: "content_block_stop", index: 0 },
    ],
  ],
])("in %s, a large integer in argument text keeps its digits", (expected, records) => {
  const { format, turns } = readTranscript(JSON.stringify(records));
  const { input } = turns[0].items.find(({ type }) => type === "tool");
  expect([format, String(input.id)]).toEqual([expected, ID]);
});

test("seconds that no number can hold as milliseconds are no time", () => {
  expect(asTime(-1e306, "s")).toBeUndefined();
});
