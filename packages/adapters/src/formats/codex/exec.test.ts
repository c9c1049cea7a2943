import { reduceEvents } from "@stepfold/core";
import { expect, test } from "vitest";
import { expectToSurviveMangling } from "../../testing/mangling.ts";
import { itemsOf, outline } from "../../testing/outline.ts";
import { pushAll, replay } from "../../testing/replay.ts";
import { createCodexAdapter } from "./adapter.ts";

const start = [{ type: "thread.started", thread_id: "t" }, { type: "turn.started" }];
const read = (...events: object[]) => replay(createCodexAdapter(), [...start, ...events]);
const item = (stage: string, id: string, type: string, more: object) => ({
  type: `item.${stage}`,
  item: { id, type, ...more },
});
const command = (stage: string, more: object) =>
  item(stage, "item_1", "command_execution", { command: "ls", ...more });
const says = (text: string) => item("completed", "item_2", "agent_message", { text });
const done = (input_tokens = 0, cached_input_tokens = 0) => ({
  type: "turn.completed",
  usage: { input_tokens, cached_input_tokens },
});

const run = [
  item("completed", "item_0", "reasoning", { text: "Look" }),
  command("started", { status: "in_progress" }),
  command("updated", { status: "in_progress", aggregated_output: "a" }),
  command("completed", { status: "failed", aggregated_output: "ab", exit_code: 2 }),
  says("It failed"),
];

test("a command shows its output as it runs, and its failure does not fail the turn", () => {
  const early = pushAll(createCodexAdapter(), [...start, ...run.slice(0, 3)]);
  expect(itemsOf(early, "tool")).toMatchObject([{ status: "running", output: "a" }]);

  const turns = read(...run, done());
  expect(outline(turns)).toEqual([
    ["completed", "reasoning Look", "tool command_execution failed", "text It failed"],
  ]);
  expect(itemsOf(turns, "tool")).toMatchObject([{ output: "ab", exitCode: 2 }]);
});

test.each([
  ["command_execution", { status: "declined" }, { status: "denied" }],
  [
    "file_change",
    { status: "completed", changes: [{ path: "a", kind: "add" }] },
    { status: "succeeded", changes: [{ path: "a" }] },
  ],
  ["web_search", { query: "oslo" }, { status: "succeeded", input: { query: "oslo" } }],
  [
    "mcp_tool_call",
    { tool: "find", arguments: { q: 1 }, result: { structured_content: 7 } },
    { name: "find", input: { q: 1 }, output: 7 },
  ],
  [
    "mcp_tool_call",
    { status: "failed", error: { message: "Down" } },
    { status: "failed", error: "Down" },
  ],
])("a %s item that was never started is one finished row: %j", (type, fields, expected) => {
  expect(itemsOf(read(item("completed", "i", type, fields), done()), "tool")).toMatchObject([
    expected,
  ]);
});

test("a to-do list is one plan", () => {
  const list = (stage: string, completed: boolean) =>
    item(stage, "i", "todo_list", { items: [{ text: "Test", completed }] });
  expect(itemsOf(read(list("started", false), list("updated", true)), "plan")).toMatchObject([
    { entries: [{ text: "Test", status: "completed" }] },
  ]);
});

test("an error does not end the turn, and a failure that repeats it is shown once", () => {
  const error = { type: "error", message: "You've hit your usage limit." };
  expect(read(error, says("Back"), done())).toMatchObject([{ status: "completed" }]);
  expect(outline(read(error, { type: "turn.failed", error }))).toEqual([
    ["rate-limited", `notice ${error.message}`],
  ]);
});

test("runs that reuse item ids stay apart, and one without an ending is interrupted", () => {
  const turns = read(...run.slice(0, 2), ...start, ...run, done());
  expect(turns.map(({ status }) => status)).toEqual(["interrupted", "completed"]);
  expect(itemsOf(turns, "tool").map(({ status }) => status)).toEqual(["interrupted", "failed"]);
});

test("a turn gets its share of the thread's tokens, without the cached ones", () => {
  expect(read(done(100, 60), ...start, done(250, 160))).toMatchObject([
    { usage: { inputTokens: 40, cacheReadTokens: 60 } },
    { usage: { inputTokens: 50, cacheReadTokens: 100 } },
  ]);
});

test("the host's prompt joins the turn, whether it is dispatched or pushed", () => {
  const events = [...start, says("Hi"), done()];
  const begun = reduceEvents([], [{ type: "user", id: "u", text: "Go" }]);
  const first = replay(createCodexAdapter(), events, begun);
  const both = replay(createCodexAdapter(), [{ role: "user", content: "Go" }, ...events], first);

  const turn = ["completed", "user Go", "text Hi"];
  expect(outline(both)).toEqual([turn, turn]);
});

test("it survives mangled events", () => {
  expectToSurviveMangling(createCodexAdapter, [
    ...start,
    ...run,
    done(9, 3),
    { type: "error", message: "No" },
  ]);
});
