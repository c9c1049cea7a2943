import { expect, test } from "vitest";
import { createOpenAiChatAdapter, readTranscript } from "../index.ts";

const block = (index, content_block) => [
  { type: "content_block_start", index, content_block },
  { type: "content_block_stop", index },
];

test.each(
  Object.entries({
    "openai-chat": [
      { role: "tool", tool_call_id: "1", content: "A cat" },
      { role: "assistant", tool_calls: [{ id: "1", function: { name: "look", arguments: "{}" } }] },
      { id: "r", choices: [{ delta: { content: "A cat." }, finish_reason: "stop" }] },
    ],
    anthropic: [
      ...block(0, { type: "mcp_tool_result", tool_use_id: "1", content: "A cat" }),
      ...block(1, { type: "mcp_tool_use", id: "1", name: "look", input: {} }),
      { type: "message_stop" },
      { role: "assistant", content: "A cat.", stop_reason: "end_turn" },
    ],
    "ai-sdk": [
      { type: "tool-output-available", toolCallId: "1", output: "A cat" },
      { type: "tool-input-available", toolCallId: "1", toolName: "look", input: {} },
      { type: "finish" },
      { type: "start", messageId: "next" },
      { type: "finish" },
    ],
  }),
)("in %s, a result that comes before its call leaves nothing to wait for", (format, records) => {
  const read = readTranscript(JSON.stringify(records));

  expect(read).toMatchObject({ format, diagnostics: [] });
  expect(read.turns[0].items[0]).toMatchObject({
    name: "look",
    status: "succeeded",
    output: "A cat",
  });
  expect(read.turns.at(-1).status).toBe("completed");
});

test("a response costs the same however many earlier calls got no result", () => {
  const adapter = createOpenAiChatAdapter();
  const counts = ["a", "b", "c", "d"].map((id) => {
    const message = { tool_calls: [{ id, function: { name: "look", arguments: "{}" } }] };
    return adapter.push({ id, choices: [{ message, finish_reason: "tool_calls" }] }).length;
  });

  expect(counts[3]).toBe(counts[1]);
});
