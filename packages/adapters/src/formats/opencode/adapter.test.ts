import { describe, expect, test } from "vitest";
import { readTranscript } from "../../input/transcript/read-transcript.ts";
import { outline } from "../../testing/outline.ts";
import { hasRecordings, recordingsOf } from "../../testing/recordings.ts";
import { turnsOf } from "../../testing/replay.ts";
import { createOpencodeAdapter } from "./adapter.ts";

const read = (...records) => outline(turnsOf(createOpencodeAdapter, records.flat()));
const event = (type, more) => ({ type, properties: { sessionID: "ses_1", ...more } });
const message = (id, role) => event("message.updated", { info: { id, role, sessionID: "ses_1" } });
const part = (messageID, id, more) =>
  event("message.part.updated", { part: { id, messageID, ...more } });
const tool = (state) => part("a", "t", { type: "tool", tool: "bash", callID: "c", state });
const begin = [
  message("u", "user"),
  part("u", "p", { type: "text", text: "Go" }),
  message("a", "assistant"),
];
const idle = event("session.idle");

test("a permission holds its call until the reply, and an exit code fails it", () => {
  const asked = [
    tool({ status: "pending", input: {} }),
    event("permission.asked", { id: "r", permission: "bash", tool: { callID: "c" } }),
    tool({ status: "running", input: { command: "false" } }),
  ];
  expect(read(begin, asked)).toEqual([
    ["waiting", "user Go", "tool bash awaiting-approval", "approval pending"],
  ]);

  const reply = event("permission.replied", { requestID: "r", reply: "once" });
  const done = tool({ status: "completed", output: "", metadata: { exit: 1 } });
  expect(read(begin, asked, reply, done, idle)).toEqual([
    ["unknown", "user Go", "tool bash failed", "approval allowed"],
  ]);
});

test("what is sent again after the end begins no turn", () => {
  const text = part("a", "x", { type: "text", text: "Hi", time: { end: 1 } });
  const stop = part("a", "f", { type: "step-finish", reason: "stop" });
  expect(read(begin, text, stop, idle, begin, text, idle)).toEqual([
    ["completed", "user Go", "text Hi"],
  ]);
});

test("an error ends the turn by its kind", () => {
  const error = { name: "APIError", data: { message: "Slow down", statusCode: 429 } };
  expect(read(begin, event("session.error", { error }), idle)[0][0]).toBe("rate-limited");
});

test("a stopped run is given no duration, since its end has no time", () => {
  const prompt = event("message.part.updated", {
    time: 1.8e12,
    part: { id: "p", messageID: "u", type: "text", text: "Go" },
  });
  const stop = event("session.error", { error: { name: "MessageAbortedError" } });
  const [turn] = turnsOf(createOpencodeAdapter, [begin[0], prompt, begin[2], stop, idle]);
  expect([turn.status, turn.startedAt, turn.endedAt]).toEqual(["cancelled", 1.8e12, undefined]);
});

test("only the chosen session is shown", () => {
  const create = (options) => createOpencodeAdapter({ ...options, session: "ses_2" });
  expect(turnsOf(create, begin)).toEqual([]);
});

describe.skipIf(!hasRecordings)("the recordings", () => {
  test("end as their runs did", () => {
    const endings = recordingsOf("opencode").map((file) => [
      file.name,
      readTranscript(file.read()).turns.map(({ status }) => status),
    ]);
    expect(Object.fromEntries(endings)).toEqual({
      "events-aborted.jsonl": ["cancelled"],
      "events-denied-then-pending.sse": ["waiting"],
      "events-subagent.jsonl": ["completed"],
      "export-many-tools.json": ["completed", "completed"],
      "run-json-command.jsonl": ["completed"],
    });
  });
});

describe("an undo", () => {
  const second = [message("u2", "user"), part("u2", "p2", { type: "text", text: "More" })];
  const stop = part("a", "f", { type: "step-finish", reason: "stop" });
  const run = [...begin, tool({ status: "completed", output: "" }), stop, idle, ...second, idle];
  const reverted = (revert) => event("session.updated", { info: { id: "ses_1", revert } });
  const prompts = (...records) => read(run, records).map((turn) => turn[1]);

  test("takes its turns away, and a redo brings them back", () => {
    expect(prompts(reverted({ messageID: "u2" }))).toEqual(["user Go"]);
    expect(prompts(reverted({ messageID: "u" }))).toEqual([]);
    expect(prompts(reverted({ messageID: "u" }), reverted({ messageID: "u2" }))).toEqual([
      "user Go",
    ]);
    expect(read(run, reverted({ messageID: "u" }), reverted())[0]).toEqual(read(run)[0]);
  });

  test("is final once its messages are removed", () => {
    const removed = event("message.removed", { messageID: "u2" });
    expect(prompts(reverted({ messageID: "u2" }), removed, reverted())).toEqual(["user Go"]);
    expect(prompts(removed)).toEqual(["user Go"]);
    expect(read(run, event("message.part.removed", { messageID: "a", partID: "t" }))[0]).toEqual([
      "completed",
      "user Go",
    ]);
  });

  test("holds in an export", () => {
    const saved = (id) => ({
      info: { id, role: "user", sessionID: "ses_1" },
      parts: [{ id: `p${id}`, messageID: id, type: "text", text: id }],
    });
    expect(read({ info: { revert: { messageID: "u" } }, messages: [saved("u")] })).toEqual([]);
  });
});

test.each([
  ["User aborted the command", "cancelled"],
  ["shell tool terminated command after exceeding timeout 5 ms", "failed"],
])("a command that ends with %j did not succeed", (note, status) => {
  const output = `(no output)\n\n<shell_metadata>\n${note}\n</shell_metadata>`;
  const killed = tool({ status: "completed", output, metadata: { exit: null } });
  expect(read(begin, killed)[0][2]).toBe(`tool bash ${status}`);
});

test("a result that follows a stop is shown, and the turn stays cancelled", () => {
  const stop = event("session.error", { error: { name: "MessageAbortedError" } });
  const done = tool({ status: "completed", output: "" });
  expect(read(begin, tool({ status: "running" }), stop, idle, done)).toEqual([
    ["cancelled", "user Go", "tool bash succeeded"],
  ]);
});

test("a run that stops at a denial says so", () => {
  const denied = tool({ status: "error", error: "The user rejected permission to use it." });
  const info = { id: "a", role: "assistant", finish: "tool-calls", time: { completed: 1 } };
  expect(read(begin, denied, event("message.updated", { info }), idle)[0][0]).toBe("tool-denied");
});

test("an error with a type and a status, and no name, keeps its message", () => {
  const error = { type: "provider.quota", message: "Slow down", status: 429 };
  const failed = tool({ status: "error", input: {}, error: { message: "No file" } });
  const records = [...begin, failed, { type: "error", sessionID: "ses_1", error }];
  const [{ status, items }] = turnsOf(createOpencodeAdapter, records);
  expect(status).toBe("rate-limited");
  expect(items.slice(1)).toMatchObject([{ error: "No file" }, { text: "Slow down" }]);
});

test.each([
  [{ status: "completed", metadata: { metadata: { exit: 0 } } }, "succeeded"],
  [{ status: "completed", metadata: { metadata: { exit: 1 } } }, "failed"],
  [{ status: "completed", metadata: { metadata: { signal: "SIGTERM" } } }, "failed"],
  [{ status: "error", error: "Permission denied: shell" }, "denied"],
  [{ status: "error", error: "Permission denied: /etc" }, "failed"],
])("version 2's call %j is %s", (state, status) => {
  // A provider may give two calls the same id.
  const used = (partID) => ({
    type: "tool_use",
    sessionID: "ses_1",
    part: { partID, id: "c", messageID: partID, type: "tool", tool: "shell", state },
  });
  expect(read(used("p"), used("q"))[0].slice(1, 3)).toEqual(Array(2).fill(`tool shell ${status}`));
});

test("a call that opencode hands to its tool for invalid calls has failed", () => {
  const state = { status: "completed", input: { tool: "Nope" }, output: "No such tool" };
  expect(read(begin, part("a", "t", { type: "tool", tool: "invalid", state }), idle)).toEqual([
    ["unknown", "user Go", "tool invalid failed"],
  ]);
});

test("parts without ids are kept apart", () => {
  const call = (name) =>
    part("a", undefined, { type: "tool", tool: name, state: { status: "completed" } });
  expect(read(begin, call("read"), call("list"), idle)).toEqual([
    ["unknown", "user Go", "tool read succeeded", "tool list succeeded"],
  ]);
});

describe("what a client saves", () => {
  const saved = {
    info: { id: "a", role: "assistant", sessionID: "ses_1", finish: "stop" },
    parts: [{ id: "x", messageID: "a", type: "text", text: "Hi" }],
  };
  const events = [event("message.updated", saved), part("a", "x", saved.parts[0])];

  test.for([
    ["the SDK's response with one message", [{ data: saved, response: {} }]],
    ["the SDK's response with a list", [{ data: [saved], response: {} }]],
    ["events with their direction", events.map((each) => ({ dir: "in", msg: { event: each } }))],
    ["events with the name of their hook", events.map((each) => ["event", each])],
  ] as const)("it reads %s", ([, lines]) => {
    const { format, turns } = readTranscript(lines.map((line) => JSON.stringify(line)).join("\n"));
    expect([format, outline(turns)]).toEqual(["opencode", [["completed", "text Hi"]]]);
  });
});
