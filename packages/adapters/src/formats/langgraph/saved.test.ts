import { expect, test } from "vitest";
import { readSaved } from "../../testing/saved-file.ts";

const human = { type: "human", id: "u", content: "Add" };
const ai = (fields) => ({ type: "ai", content: "", ...fields });

test("a checkpointer's history shows its newest checkpoint", () => {
  const tuple = (ts, ...messages) => ({ checkpoint: { v: 4, ts, channel_values: { messages } } });
  const { lines } = readSaved(
    tuple("2026-01-02", human, ai({ content: "Two" })),
    tuple("2026-01-01", human),
  );
  expect(lines).toEqual([["unknown", "user Add", "text Two"]]);
});

test.each([
  { additional_kwargs: { function_call: { name: "add", arguments: '{"n":1}' } } },
  { content: [{ type: "tool_use", id: "a", name: "add", input: { n: 1 } }] },
])("the provider's own call in %j gets the result that names its function", (fields) => {
  const { calls } = readSaved({
    messages: [human, ai(fields), { type: "function", name: "add", content: "2" }],
  });
  expect(calls).toMatchObject([{ name: "add", input: { n: 1 }, output: "2", status: "succeeded" }]);
});

test("a result of no call is counted", () => {
  const { diagnostics } = readSaved(human, { type: "tool", content: "2" });
  expect(diagnostics).toMatchObject([{ code: "unread-records", count: 1 }]);
});

test("an older ToolNode's error, which has no status, is a failure", () => {
  const { calls } = readSaved(human, ai({ tool_calls: [{ id: "a", name: "add", args: {} }] }), {
    type: "tool",
    tool_call_id: "a",
    content: "Error: no sum\n Please fix your mistakes.",
  });
  expect(calls).toMatchObject([{ status: "failed" }]);
});

test("OpenAI's hosted calls are shown, from the content or from tool_outputs", () => {
  const search = {
    type: "web_search_call",
    id: "a",
    status: "completed",
    action: { query: "sum" },
  };
  const mcp = { type: "mcp_call", id: "b", name: "add", arguments: "{}", error: "Down" };
  const { calls } = readSaved(
    human,
    ai({ content: [search], additional_kwargs: { tool_outputs: [mcp] } }),
  );
  expect(calls).toMatchObject([
    { name: "add", status: "failed", error: "Down" },
    { name: "web_search_call", status: "succeeded", input: { query: "sum" } },
  ]);
});

test("a refusal keeps its words, and the provider's token counts are read", () => {
  const { lines, turns } = readSaved(
    human,
    ai({
      additional_kwargs: { refusal: "I will not" },
      response_metadata: { token_usage: { prompt_tokens: 6, completion_tokens: 3 } },
    }),
  );
  expect(lines[0].slice(0, 3)).toEqual(["refused", "user Add", "text I will not"]);
  expect(turns[0].usage).toEqual({ inputTokens: 6, outputTokens: 3 });
});
