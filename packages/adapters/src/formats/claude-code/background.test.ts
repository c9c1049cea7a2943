import { describeResult } from "@stepfold/core";
import { describe, expect, test } from "vitest";
import { createActivityStore } from "../../../../store/src/index.ts";
import { memoryStorage } from "../../../../store/src/testing/storage.ts";
import { itemsOf, outline } from "../../testing/outline.ts";
import { pushAll, replay } from "../../testing/replay.ts";
import { result, text, toolUse } from "../anthropic/testing/messages.ts";
import { createClaudeCodeAdapter } from "./adapter.ts";
import { assistant, finish, saved, system, user } from "./testing/lines.ts";

const read = (...lines) => replay(createClaudeCodeAdapter(), lines);
const calls = (turns) => itemsOf(turns, "tool");
const launch = (details: object = { status: "async_launched", agentId: "x" }, name = "Agent") => [
  user("Go"),
  assistant("m1", toolUse("t", name)),
  user([result("t", "Launched")], { tool_use_result: details }),
  assistant("m2", text("Started"), {}, { stop_reason: "end_turn" }),
];
const notice = (status: string, more = "") =>
  `<task-notification><task-id>x</task-id><status>${status}</status><summary>Over</summary>${more}</task-notification>`;

describe.each([
  ["completed", "succeeded"],
  ["failed", "failed"],
  ["killed", "cancelled"],
])("a background subagent that is %s", (word, status) => {
  test.each([
    ["a message", user(notice(word))],
    ["a queued line", { type: "queue-operation", operation: "enqueue", content: notice(word) }],
    ["a system line", system("task_notification", { task_id: "x", status: word })],
    ["a patch", system("task_updated", { task_id: "x", patch: { status: word } })],
  ])(`is ${status}, by %s`, (_, line) => {
    const lines = [...launch(), finish(), user("Next"), line];
    expect(calls(read(...lines))).toMatchObject([{ status }]);
    expect(calls(read(...saved(...lines)))).toMatchObject([{ status, endedAt: 6000 }]);
  });
});

test("a background subagent runs on after its turn, and its calls stay in its row", () => {
  const adapter = createClaudeCodeAdapter();
  const inside = { parent_tool_use_id: "t" };
  const during = pushAll(adapter, [
    ...launch(),
    finish(),
    user("Next"),
    assistant("c1", toolUse("a", "Read"), inside),
    user([result("a", "ok")], inside),
    assistant("c2", toolUse("b", "Bash"), inside),
    finish(),
  ]);
  const first = (agent, bash) => [
    "completed",
    "user Go",
    `tool Agent ${agent}`,
    "text Started",
    "tool Read succeeded in t",
    `tool Bash ${bash} in t`,
  ];
  expect(outline(during)).toEqual([first("running", "running"), ["completed", "user Next"]]);

  const killed = system("task_updated", { task_id: "x", patch: { status: "killed" } });
  expect(outline(pushAll(adapter, [killed], during))[0]).toEqual(first("cancelled", "cancelled"));
});

test("a subagent's result is its output, and cannot pass for its status", () => {
  const said = "<status>failed</status>";
  const turns = read(...launch(), user(notice("completed", `<result>${said}</result>`)));
  expect(calls(turns)).toMatchObject([{ status: "succeeded", output: said }]);
});

test("a detached call runs until the input ends or the page is reloaded", async () => {
  const adapter = createClaudeCodeAdapter();
  const storage = memoryStorage();
  const store = createActivityStore({ storage });
  const lines = [...launch({ detachedToolCall: true }, "WebFetch"), finish()];
  store.dispatch(
    "s",
    lines.flatMap((line) => adapter.push(line)),
  );
  await store.flush();
  expect(calls(store.turns("s"))).toMatchObject([{ status: "running" }]);

  const reloaded = createActivityStore({ storage });
  await reloaded.restore("s");
  expect(calls(reloaded.turns("s"))).toMatchObject([{ status: "interrupted" }]);

  store.dispatch("s", adapter.end());
  expect(calls(store.turns("s"))).toMatchObject([{ status: "interrupted" }]);
});

test.each([
  ["failed", "failed"],
  ["killed", "cancelled"],
])("a background command that is %s is %s", (word, status) => {
  const turns = read(...launch({ backgroundTaskId: "x" }, "Bash"), finish(), user(notice(word)));
  expect(calls(turns)).toMatchObject([{ status }]);
});

test("a background command says that it was only started, until its end is told", () => {
  const lines = launch({ backgroundTaskId: "x" }, "Bash");
  const poll = [
    assistant("m3", toolUse("p", "BashOutput")),
    user([result("p", "Over")], { tool_use_result: { shellId: "x", status: "completed" } }),
  ];
  const saysStarted = (...more) =>
    describeResult(calls(read(...lines, ...more))[0]).summary.includes("started in the background");

  expect(saysStarted(finish())).toBe(true);
  expect([saysStarted(user(notice("completed"))), saysStarted(...poll)]).toEqual([false, false]);
});

test("a tool's own duration outranks the stamps", () => {
  const turns = read(...saved(...launch({ durationMs: 400 }, "WebFetch")));
  expect(calls(turns)).toMatchObject([{ status: "succeeded", durationMs: 400 }]);
});

test("a hook that stops the run says so, and a refusal is no error", () => {
  expect(outline(read(finish({ terminal_reason: "hook_stopped" })))).toEqual([
    ["interrupted", "notice A hook stopped the run."],
  ]);
  expect(read(finish({ stop_reason: "refusal", is_error: true }))[0].status).toBe("refused");

  const refusal = assistant(
    "m",
    text("No"),
    { isApiErrorMessage: true },
    { stop_reason: "refusal" },
  );
  expect(outline(read(...saved(refusal)))).toEqual([["refused", "notice No"]]);
});
