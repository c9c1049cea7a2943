import { expect, test } from "vitest";
import { readTranscript } from "../../input/transcript/read-transcript.ts";
import { itemsOf, outline } from "../../testing/outline.ts";
import { turnsOf } from "../../testing/replay.ts";
import { createOpencodeAdapter } from "./adapter.ts";

const read = (...records) => outline(turnsOf(createOpencodeAdapter, records.flat()));
const open = (value) => readTranscript(JSON.stringify(value));
const raw = (type, more) => ({
  type,
  created: 1_800_000_000_000,
  data: { sessionID: "ses_1", ...more },
});
const event = (name, more) => raw(`session.${name}`, more);
const inA = (name, more) => event(name, { assistantMessageID: "msg_a", ...more });
const inB = (name, more) => event(name, { assistantMessageID: "msg_b", ...more });
const prompt = (inboxID, text, more) => [
  event("inbox.enqueued", { inboxID, item: { type: "user", payload: { text } }, ...more }),
  event("inbox.delivered", { inboxID, ...more }),
];
const tokens = { input: 10, output: 2, cache: { read: 3, write: 0 } };
const content = [{ type: "text", text: "a.txt" }];
const input = { command: "ls" };
const aborted = { type: "aborted", message: "Stopped" };
const called = [
  ...prompt("msg_u", "Go"),
  inA("step.started", { model: { id: "scripted" } }),
  inA("tool.input.started", { id: "c", name: "shell" }),
  inA("tool.called", { id: "c", input }),
];
const run = [
  ...called,
  inA("tool.success", { id: "c", content, metadata: { exit: 0 } }),
  inA("step.ended", { finish: "tool-calls", tokens }),
  inB("step.started"),
  inB("text.started", { ordinal: 0 }),
  inB("text.delta", { ordinal: 0, delta: "Do" }),
  inB("text.ended", { ordinal: 0, text: "Done" }),
  inB("step.ended", { finish: "stop", tokens }),
  event("execution.succeeded"),
];
const shown = ["completed", "user Go", "tool shell succeeded", "text Done"];

const saved = (id, type, second, more) => {
  const created = 1_800_000_000_000 + second * 1000;
  return { id: `msg_${id}`, type, time: { created, completed: created + 500 }, ...more };
};
const step = (state) =>
  saved("a", "assistant", 1, {
    content: [{ type: "tool", id: "c", name: "shell", state: { input, ...state } }],
    finish: "tool-calls",
    tokens,
  });
const messages = [
  saved("u", "user", 0, { text: "Go" }),
  step({ status: "completed", content }),
  saved("b", "assistant", 2, { content: [{ type: "text", text: "Done" }], finish: "stop", tokens }),
  saved("i", "idle", 3, { outcome: "succeeded" }),
];

test.each([
  ["events", run],
  ["an export", { info: { id: "ses_1" }, messages }],
  ["the server's export", { data: { info: { id: "ses_1" }, messages } }],
  ["a list", messages],
  ["a page with the newest first", { data: messages.toReversed(), cursor: {} }],
])("a run is read from %s", (_, file) => {
  const { format, turns, diagnostics } = open(file);
  expect([format, outline(turns), diagnostics]).toEqual(["opencode", [shown], []]);
  expect(turns[0].usage).toMatchObject({ inputTokens: 20, outputTokens: 4, cacheReadTokens: 6 });
  expect(itemsOf(turns, "tool")).toMatchObject([{ input, output: "a.txt" }]);
  expect(turns[0].startedAt).toBe(1_800_000_000_000);
});

test("a text shows as it streams", () => {
  expect(read(run.slice(0, -3))[0]).toContain("text Do");
});

test.each([
  [{ status: "completed", content, metadata: { exit: 2 } }, "failed"],
  [{ status: "error", error: { type: "tool.execution", message: "No" } }, "failed"],
  [{ status: "error", error: { type: "permission.rejected", message: "Use git" } }, "denied"],
  [
    { status: "error", error: { ...aborted, message: "The user declined this tool call" } },
    "denied",
  ],
  [{ status: "error", error: aborted }, "interrupted"],
  [{ status: "streaming", input: "{" }, "interrupted"],
])("the state %j is read", (state, status) => {
  expect(read(messages[0], step(state))[0][2]).toBe(`tool shell ${status}`);
});

test.each([
  [event("execution.interrupted", { reason: "user" }), "cancelled"],
  [event("execution.interrupted", { reason: "shutdown" }), "interrupted"],
  [event("execution.failed", { error: { type: "provider.rate-limit" } }), "rate-limited"],
])("a run ends as its execution does: %#", (last, status) => {
  const failed = inA("step.failed", { error: aborted });
  expect(read(called, failed, event("idle"), last)[0][0]).toBe(status);
});

test("a permission waits, and its rejection is no stop", () => {
  const asked = raw("permission.asked", { id: "r", action: "shell", source: { id: "c" } });
  expect(read(called, asked)).toEqual([
    ["waiting", "user Go", "tool shell awaiting-approval", "approval pending"],
  ]);
  const [turn] = read(called, asked, [
    raw("permission.replied", { requestID: "r", reply: "reject" }),
    inA("tool.failed", { id: "c", error: aborted }),
    event("execution.interrupted", { reason: "user" }),
  ]);
  expect(turn.slice(0, 4)).toEqual([
    "tool-denied",
    "user Go",
    "tool shell denied",
    "approval denied",
  ]);
});

test("a subagent works inside its call, and its ending is its own", () => {
  const child = { sessionID: "ses_2", assistantMessageID: "msg_s" };
  const inner = [
    event("created", { ...child, parentID: "ses_1" }),
    inA("tool.progress", { id: "c", metadata: { sessionID: "ses_2" } }),
    ...prompt("msg_t", "Look", child),
    event("step.started", child),
    event("text.ended", { ...child, ordinal: 0, text: "Found" }),
    event("execution.failed", child),
  ];
  expect(read(called, inner, run.slice(called.length))).toEqual([
    shown.toSpliced(3, 0, "text Found in c"),
  ]);
});

test("an undo takes its turn away, and a redo brings it back", () => {
  const staged = event("revert.staged", { revert: { messageID: "msg_u" } });
  expect(read(run, staged)).toEqual([]);
  expect(read(run, staged, event("revert.cleared"))).toEqual([shown]);
  expect(read(run, staged, event("revert.committed"), event("revert.cleared"))).toEqual([]);
});

test("the previews' events are read, unless they repeat those of version 1", () => {
  const old = (type, more) => ({ type, properties: { sessionID: "ses_1", ...more } });
  const next = (name, more) =>
    old(`session.next.${name}`, { assistantMessageID: "msg_a", ...more });
  const events = [
    next("prompted", { messageID: "msg_u", prompt: { text: "Go" } }),
    next("step.started"),
    next("tool.called", { callID: "c", tool: "shell", input }),
    next("tool.success", { callID: "c", content, structured: {} }),
    next("text.ended", { textID: "t", text: "Done" }),
    next("step.ended", { finish: "stop", tokens }),
  ];
  expect(outline(open(events).turns)).toEqual([shown]);

  const part = { id: "p", messageID: "msg_u", type: "text", text: "Go" };
  const first = [
    old("message.updated", { info: { id: "msg_u", role: "user" } }),
    old("message.part.updated", { part }),
  ];
  expect(read(next("agent.switched"), first, events)).toEqual(read(first));
});

test("a bare list of messages reads the same from either end", () => {
  expect(outline(open(messages.toReversed()).turns)).toEqual([shown]);
});

test.each([
  [{ status: "exited", exit: 0 }, "succeeded"],
  [{ status: "exited", exit: 2 }, "failed"],
  [{ status: "running" }, "interrupted"],
])("the user's own command with %j has %s, in a turn of its own", (facts, status) => {
  const output = { output: "a.txt" };
  const ended = event("shell.ended", { shell: { command: "ls", ...facts }, output });
  const turns = turnsOf(createOpencodeAdapter, [...run, ended]);
  expect(outline(turns)).toEqual([shown, ["unknown", `tool shell ${status}`]]);
  expect(turns[1].items[0]).toMatchObject({ input, output: "a.txt" });

  const message = saved("msg_s", "shell", 9, { command: "ls", output, ...facts });
  expect(read(messages, message)).toEqual(outline(turns));
});

test("a compaction that failed says so", () => {
  const failed = event("compaction.failed", { error: { message: "Too long" } });
  expect(read(run, failed)[0].at(-1)).toBe("notice (compaction-failed)");
});
