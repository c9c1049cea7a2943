import { reduceEvents } from "@stepfold/core";
import { expect, test } from "vitest";
import {
  blockEvents,
  messageEnd,
  messageStart,
  result,
  text,
  thinking,
  toolUse,
} from "../anthropic/testing/messages.ts";
import { expectToSurviveMangling } from "../../testing/mangling.ts";
import { itemsOf, outline } from "../../testing/outline.ts";
import { pushAll, replay } from "../../testing/replay.ts";
import { readTranscript } from "../../input/transcript/read-transcript.ts";
import { createClaudeCodeAdapter } from "./adapter.ts";
import { assistant, finish, partial, REFUSED, system, user } from "./testing/lines.ts";

const init = system("init");
const read = (...lines: object[]) => replay(createClaudeCodeAdapter(), [init, ...lines]);
const call = () => assistant("m1", toolUse("a", "Bash", { command: "ls" }));

/** Each whole block comes just before the stop of its pieces. */
function withPartials(id: string, blocks: { type: string }[], reason: string) {
  const lines = blocks.flatMap((block, index) => {
    const events: object[] = blockEvents(block, index).map(partial);
    return events.toSpliced(-1, 0, assistant(id, block));
  });
  return [partial(messageStart(id)), ...lines, ...messageEnd(reason).map(partial)];
}

const run = [
  ...withPartials(
    "m1",
    [thinking("Check"), text("Looking"), toolUse("a", "Bash", { command: "ls" })],
    "tool_use",
  ),
  user([result("a", "ok")]),
  ...withPartials("m2", [text("Done")], "end_turn"),
  finish({ result: "Done", usage: { input_tokens: 4, output_tokens: 576 }, total_cost_usd: 0.5 }),
];

test("partial messages change nothing in the finished turn", () => {
  const turns = read(...run);
  expect(outline(turns)).toEqual([
    ["completed", "reasoning Check", "text Looking", "tool Bash succeeded", "text Done"],
  ]);
  expect(turns[0]).toMatchObject({
    iterations: 2,
    usage: { inputTokens: 4, outputTokens: 576, cost: 0.5 },
  });
  expect(read(...run.filter((line) => !("event" in line)))[0]?.items).toEqual(turns[0]?.items);
});

test("a call is pending while its arguments stream, and then runs", () => {
  const adapter = createClaudeCodeAdapter();
  const lines = withPartials("m", [toolUse("a", "Bash", { command: "ls" })], "tool_use");

  const early = pushAll(adapter, lines.slice(0, 3));
  expect(itemsOf(early, "tool")).toMatchObject([{ status: "pending", inputText: '{"c' }]);
  expect(itemsOf(pushAll(adapter, lines.slice(3), early), "tool")).toMatchObject([
    { status: "running", input: { command: "ls" } },
  ]);
});

test("a retried request abandons its unfinished call, and its attempts share a notice", () => {
  const retry = (attempt: number) =>
    system("api_retry", { attempt, max_retries: 3, error_status: 529 });
  const broken = withPartials("m1", [toolUse("a", "Bash", { command: "ls" })], "tool_use").slice(
    0,
    3,
  );

  expect(
    outline(read(...broken, retry(1), retry(2), assistant("m2", text("Done")), finish())),
  ).toEqual([["completed", "tool Bash interrupted", "notice HTTP 529 · 2/3", "text Done"]]);
});

test("each run is a turn, with its own share of the running cost", () => {
  const second = [
    user("More"),
    init,
    user("More", { isReplay: true }),
    assistant("m3", text("Yes")),
  ];
  const turns = read(...run, ...second, finish({ total_cost_usd: 0.75 }));

  expect(outline(turns)[1]).toEqual(["completed", "user More", "text Yes"]);
  expect(turns.map(({ usage }) => usage?.cost)).toEqual([0.5, 0.25]);
});

const spent = (outputTokens) => ({ inputTokens: 4, outputTokens, cacheReadInputTokens: 900 });
const began = (how) => [system("hook_started", { hook_name: `SessionStart:${how}` })];

test.each([
  ["only this run's tokens", [], { big: spent(10) }, 0.5],
  ["those and a title's", [], { big: spent(10), small: { inputTokens: 50, outputTokens: 5 } }, 0.5],
  ["more tokens than this run's", [], { big: spent(90) }, undefined],
  ["another model's conversation", [], { big: spent(10), old: spent(80) }, undefined],
  ["more tokens, in a new session", began("startup"), { big: spent(90) }, 0.5],
  ["unknown tokens, in a resumed session", began("resume"), undefined, undefined],
])("a first cost for %s is shown only if it is that turn's", (_, hooks, modelUsage, cost) => {
  const usage = { input_tokens: 4, output_tokens: 10 };
  const turns = read(
    ...hooks,
    assistant("m1", text("One")),
    finish({ usage, modelUsage, total_cost_usd: 0.5 }),
    assistant("m2", text("Two")),
    finish({ usage, total_cost_usd: 0.75 }),
  );
  expect(turns.map((turn) => turn.usage.cost)).toEqual([cost, 0.25]);
});

test("it continues the turn that its host began, and a fresh adapter begins the next", () => {
  const begun = reduceEvents([], [{ type: "user", turnId: "mine", id: "u", text: "Go" }]);
  const first = replay(createClaudeCodeAdapter(), [init, ...run], begun);
  const both = replay(createClaudeCodeAdapter(), [init, ...run], first);

  expect(first).toMatchObject([{ id: "mine", status: "completed" }]);
  expect(both).toMatchObject([{ id: "mine" }, { status: "completed" }]);
});

test.each([
  [
    "cancelled",
    { subtype: "error_during_execution", is_error: true, terminal_reason: "aborted_tools" },
  ],
  ["max-iterations", { subtype: "error_max_turns" }],
  ["rate-limited", { is_error: true, api_error_status: 429, result: "Slow down" }],
  ["error", { subtype: "error_max_budget_usd", errors: ["Over budget"] }],
  ["refused", { stop_reason: "refusal" }],
  ["waiting", { terminal_reason: "tool_deferred", deferred_tool_use: { id: "a" } }],
])("a result ends its turn as %s", (status, fields) => {
  expect(read(call(), finish(fields))).toMatchObject([{ status }]);
});

test("a stream that stops in mid-call is interrupted, also when another run follows", () => {
  expect(outline(read(call(), init, ...run))[0]).toEqual([
    "interrupted",
    "tool Bash interrupted",
    "notice (interrupted)",
  ]);
});

test("a denial is known by any of its three marks, whatever its words", () => {
  const said = (more?: object) => user([result("a", "Try the other folder", true)], more);
  const meta = (kind: string) => ({ tool_result_meta: [{ id: "a", non_execution_kind: kind }] });
  const callIn = (...lines: object[]) => itemsOf(read(call(), ...lines), "tool");

  expect(callIn(said())).toMatchObject([{ status: "failed" }]);
  expect(callIn(said(meta("permission-rule")))).toMatchObject([{ status: "denied" }]);
  expect(callIn(said(), finish({ permission_denials: [{ tool_use_id: "a" }] }))).toMatchObject([
    { status: "denied" },
  ]);
  expect(
    callIn(system("permission_denied", { tool_use_id: "a" }), said(meta("user-rejected"))),
  ).toMatchObject([{ status: "denied", deniedBy: "policy" }]);
});

test("a call that the host interrupted is cancelled, although it is worded as a refusal", () => {
  const interrupt = { type: "control_request", request_id: "i", request: { subtype: "interrupt" } };
  const turns = read(
    call(),
    interrupt,
    user([result("a", REFUSED, true)]),
    finish({ subtype: "error_during_execution" }),
  );
  expect(outline(turns)).toEqual([["cancelled", "tool Bash cancelled"]]);
});

test("a subagent's lines go inside its call, without its prompt or its model", () => {
  const inside = { parent_tool_use_id: "t" };
  const turns = read(
    assistant("m1", toolUse("t", "Agent")),
    user("Count the files", inside),
    assistant("c1", toolUse("c", "Bash"), inside, { model: "small" }),
    user([result("c", "21")], inside),
    system("task_notification", { tool_use_id: "t", summary: "Counted" }),
    user([result("t", "21")]),
    finish(),
  );
  expect(outline(turns)).toEqual([
    ["completed", "tool Agent succeeded", "tool Bash succeeded in t"],
  ]);
  expect(turns[0]).toMatchObject({ model: "scripted", iterations: 1 });
});

test("a rate limit is shown only when it is near or reached", () => {
  const noticesAt = (status: string) =>
    itemsOf(
      read({ type: "rate_limit_event", rate_limit_info: { status, resetsAt: 0 } }, finish()),
      "notice",
    );

  expect(noticesAt("allowed")).toEqual([]);
  expect(noticesAt("rejected")).toMatchObject([
    { level: "warning", kind: "limit-reached", resetsAt: 0 },
  ]);
});

test("a message that supersedes another takes its place", () => {
  const refused = assistant("m1", text("I cannot"));
  const turns = read(
    refused,
    assistant("m2", text("Here"), { supersedes: [refused.uuid] }),
    finish(),
  );
  expect(outline(turns)).toEqual([["completed", "text Here"]]);
});

test("what a slash command printed is a notice, and appears once", () => {
  const printed = assistant("s", text("Cost: 1"), {
    local_command_source: "<local-command-stdout>",
  });
  expect(outline(read(printed, finish({ result: "Cost: 1" })))).toEqual([
    ["completed", "notice Cost: 1"],
  ]);
});

test("a result alone, as --output-format json prints it, gives its answer", () => {
  const { format, turns } = readTranscript(JSON.stringify(finish({ result: "Four" })));
  expect([format, outline(turns)]).toEqual(["claude-code", [["completed", "text Four"]]]);
});

test("a malformed line is reported, and a line of an unknown type is not", () => {
  const messages: string[] = [];
  const adapter = createClaudeCodeAdapter({
    onDiagnostic: ({ message }) => messages.push(message),
  });

  expect(replay(adapter, [{ type: "user" }, { type: "new-kind" }])).toEqual([]);
  expect(messages).toEqual([expect.stringContaining("has no message")]);
});

test("it survives mangled lines", () => {
  const request = { subtype: "can_use_tool", tool_name: "Bash", tool_use_id: "a", input: {} };
  expectToSurviveMangling(createClaudeCodeAdapter, [
    init,
    ...run,
    { type: "control_request", request_id: "r", request },
    { type: "control_response", response: { request_id: "r", response: { behavior: "allow" } } },
    { type: "control_cancel_request", request_id: "r" },
    { type: "rate_limit_event", rate_limit_info: { status: "rejected", resetsAt: 0 } },
  ]);
});

test("what carries content and is not understood is counted, once", () => {
  const diagnostics = [];
  replay(createClaudeCodeAdapter({ onDiagnostic: (each) => diagnostics.push(each) }), [
    { type: "aside", content: "Psst" },
    system("whisper", { content: "Psst" }),
    assistant("m", { type: "song", text: "La" }),
    system("bookkeeping"),
  ]);
  expect(diagnostics).toMatchObject([{ code: "unread-records", count: 3 }]);
});
