import { expect, test } from "vitest";
import { readSaved } from "../../testing/saved-file.ts";

const whole = (message) => ({ choices: [{ message, finish_reason: "stop" }] });
const chunk = (delta, reason) => ({ id: "c", choices: [{ delta, finish_reason: reason }] });
const block = { type: "thinking", thinking: "Hm" };

test.each([
  { reasoning_text: "Hm" },
  { thinking: "Hm" },
  { thinking_blocks: [block] },
  { reasoning_content: "Hm", thinking_blocks: [block] },
  { reasoning_content: "Hm", content: [block, { type: "text", text: "Yes" }] },
])("the reasoning in %j is read once", (fields) => {
  expect(readSaved(whole({ content: "Yes", ...fields })).lines).toEqual([
    ["completed", "reasoning Hm", "text Yes"],
  ]);
});

test("the older Completions API gives its text", () => {
  const piece = (text, reason) => ({ id: "c", choices: [{ text, finish_reason: reason }] });
  expect(readSaved(piece("Os", null), piece("lo", "stop")).lines).toEqual([
    ["completed", "text Oslo"],
  ]);
});

test("a tool that Groq ran is one call, with its output", () => {
  const tool = { index: 0, type: "python", arguments: '{"code":"1+1"}' };
  const { calls } = readSaved(
    chunk({ executed_tools: [tool] }),
    chunk({ executed_tools: [{ ...tool, output: "2" }] }),
    chunk({ content: "Two" }, "stop"),
  );
  expect(calls).toMatchObject([
    { name: "python", input: { code: "1+1" }, output: "2", status: "succeeded" },
  ]);
});

test("a response in camel case keeps its calls and its usage", () => {
  const toolCalls = [{ id: "a", function: { name: "add", arguments: "{}" } }];
  const { lines, turns } = readSaved({
    choices: [{ message: { toolCalls }, finishReason: "tool_calls" }],
    usage: { promptTokens: 8, completionTokens: 3 },
  });
  expect(lines).toEqual([["waiting", "tool add pending"]]);
  expect(turns[0].usage).toEqual({ inputTokens: 8, outputTokens: 3 });
});

test.each([{ status: "error" }, { isError: true }])("a framework's call with %j failed", (flag) => {
  const { calls } = readSaved(
    { role: "assistant", content: "", tool_calls: [{ id: "a", name: "add", args: { n: 1 } }] },
    { role: "tool", tool_call_id: "a", content: "No", ...flag },
  );
  expect(calls).toMatchObject([{ name: "add", input: { n: 1 }, status: "failed" }]);
});

test.each([
  ["a quiz", { question: "Which?", choices: ["This", "That"] }],
  [
    "a list of mostly unknown roles",
    {
      messages: ["user", "action", "observation"].map((role) => ({
        id: role,
        role,
        content: "Hi",
      })),
    },
  ],
])("%s is refused, and blamed on no format", (_, record) => {
  expect(() => readSaved(record)).toThrow("found JSON of another kind");
});
