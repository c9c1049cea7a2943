import { describe, expect, test } from "vitest";
import { readTranscript } from "../../input/transcript/read-transcript.ts";
import { outline } from "../../testing/outline.ts";
import { hasRecordings, recordingsOf } from "../../testing/recordings.ts";
import { turnsOf } from "../../testing/replay.ts";
import { createOpencodeAdapter } from "./adapter.ts";

const read = (...records) => outline(turnsOf(createOpencodeAdapter, records.flat()));
const event = (type, more) => ({ type, properties: { sessionID: "ses_1", ...more } });
const message = (id, role) => event("message.updated", { info: { id, role } });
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
