import { reduceEvents, type ActivityEvent, type Turn } from "@stepfold/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mangled } from "../../testing/mangling.ts";
import { itemsOf, outlineByCallId as outline } from "../../testing/outline.ts";
import { describeRecordings } from "../../testing/recordings.ts";
import { agUiFormat, createAgUiAdapter } from "./adapter.ts";
import {
  asks,
  assistant,
  calls,
  finished,
  paused,
  result,
  says,
  snapshot,
  started,
  thinks,
  tool,
  user,
} from "./testing/events.ts";
import { read, transcriptOf } from "./testing/read.ts";

describeRecordings("ag-ui");

const resumed = (...resume: unknown[]) => started("r2", { input: { messages: [], resume } });

describe("streams", () => {
  test("chunks need an id only once, and each subagent has its own", () => {
    const turns = read(
      started(),
      { type: "REASONING_MESSAGE_CHUNK", messageId: "m", delta: "Hm" },
      { type: "REASONING_MESSAGE_CHUNK", delta: "m." },
      { type: "TOOL_CALL_CHUNK", toolCallId: "c", toolCallName: "task", delta: '{"n"' },
      { type: "TOOL_CALL_CHUNK", delta: ":1}" },
      { type: "SUBAGENT_STARTED", subagentRunId: "s", name: "scout", parentToolCallId: "c" },
      { type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: "Out" },
      { type: "TEXT_MESSAGE_CHUNK", messageId: "n", delta: "In", subagentRunId: "s" },
      { type: "TEXT_MESSAGE_CHUNK", delta: "er" },
      { type: "TEXT_MESSAGE_CHUNK", delta: "ner", subagentRunId: "s" },
      { type: "SUBAGENT_FINISHED", subagentRunId: "s" },
      result("c"),
      finished(),
    );
    expect(outline(turns)).toEqual([
      ["completed", "reasoning Hmm.", "tool c succeeded", "text Outer", "text Inner in c"],
    ]);
    expect(itemsOf(turns, "tool")).toMatchObject([{ input: { n: 1 }, kind: "agent" }]);
  });

  test("a call is pending while its arguments arrive, and runs once they are whole", () => {
    const adapter = createAgUiAdapter();
    let turns: readonly Turn[] = [];
    const seen = calls("c").map((event) => {
      turns = reduceEvents(turns, adapter.push(event));
      return itemsOf(turns, "tool")[0];
    });
    expect(seen[1]).toMatchObject({ status: "pending", inputText: '{"path":' });
    expect(seen[3]).toMatchObject({ status: "running", input: { path: "a.txt" } });
  });

  test("system and developer messages are not shown, and a streamed user message is", () => {
    const turns = read(
      started(),
      says("s", "Rules", { role: "system" }),
      says("u", "Hi", { role: "user" }),
      says("m", "Hello"),
      finished(),
    );
    expect(outline(turns)).toEqual([["completed", "user Hi", "text Hello"]]);
  });

  test("an encrypted value is withheld reasoning only where no reasoning is visible", () => {
    const sealed = (entityId: string) => ({
      type: "REASONING_ENCRYPTED_VALUE",
      subtype: "message",
      entityId,
      encryptedValue: "SEALED",
    });
    const span = (messageId: string, ...inner: unknown[]) => [
      { type: "REASONING_START", messageId },
      ...inner,
      { type: "REASONING_END", messageId },
    ];
    const turns = read(
      started(),
      span("a", sealed("a"), ...thinks("a1", "Seen")),
      span("b", sealed("b")),
      span("c"),
      finished(),
    );

    expect(itemsOf(turns, "reasoning")).toMatchObject([{ text: "Seen" }, { redacted: true }]);
    expect(JSON.stringify(turns)).not.toContain("SEALED");
  });

  test("a subagent without a call gets a notice, and its failure does not end the turn", () => {
    const turns = read(
      started(),
      { type: "SUBAGENT_STARTED", subagentRunId: "s", name: "scout" },
      { type: "SUBAGENT_ERROR", subagentRunId: "s", message: "Lost" },
      says("m", "Never mind"),
      finished(),
    );
    expect(outline(turns)).toEqual([
      ["completed", "notice scout", "notice scout: Lost", "text Never mind"],
    ]);
    expect(turns[0].items[0].kind).toBe("subagent");
  });

  test("an activity message is patched in place, and a bad patch costs only itself", () => {
    const activity = { messageId: "a", activityType: "progress" };
    const { turns, diagnostics } = transcriptOf(
      started(),
      { type: "ACTIVITY_SNAPSHOT", ...activity, content: { steps: ["a"] } },
      { type: "ACTIVITY_SNAPSHOT", ...activity, content: {}, replace: false },
      { type: "ACTIVITY_DELTA", ...activity, patch: [{ op: "remove", path: "/none" }] },
      { type: "ACTIVITY_DELTA", ...activity, patch: [{ op: "add", path: "/steps/-", value: "b" }] },
      { type: "CUSTOM", name: "chart", value: 1 },
      finished(),
    );
    expect(turns[0].items).toMatchObject([
      { name: "progress", data: { steps: ["a", "b"] } },
      { name: "chart", data: 1 },
    ]);
    expect(diagnostics).toMatchObject([{ line: 4, message: expect.stringContaining('"none"') }]);
  });

  test("usage leaves the cache out of the input, and times in seconds are understood", () => {
    const usage = [
      {
        model: "m",
        inputTokens: 100,
        outputTokens: 5,
        cachedInputTokens: 60,
        cacheWriteInputTokens: 10,
      },
    ];
    expect(
      read(started("r", { timestamp: 1.7e9 }), finished({ usage, timestamp: 1.7e12 + 5 })),
    ).toMatchObject([
      {
        model: "m",
        startedAt: 1.7e12,
        endedAt: 1.7e12 + 5,
        usage: { inputTokens: 30, outputTokens: 5, cacheReadTokens: 60, cacheWriteTokens: 10 },
      },
    ]);
  });

  test("images are attachments of a user message, and files of a result", () => {
    const parts = [
      { type: "text", text: "See" },
      { type: "image", source: { type: "data", value: "AA==", mimeType: "image/png" } },
    ];
    const turns = read(
      started("r", { input: { messages: [user("u", parts)] } }),
      calls("c"),
      result("c", parts),
      finished(),
    );
    const image = { url: "data:image/png;base64,AA==" };
    expect(turns[0].items).toMatchObject([
      { text: "See", attachments: [image] },
      { output: "See" },
      image,
    ]);
  });
});

test("events and messages that are not understood are counted in one diagnostic", () => {
  const { turns, diagnostics } = transcriptOf(
    started(),
    { type: "VOICE_CHUNK", delta: "a" },
    { type: "VOICE_CHUNK", delta: "b" },
    snapshot({ id: "c", role: "critic", content: "No" }, assistant("m", "Hi")),
    finished(),
  );
  expect(outline(turns)).toEqual([["completed", "text Hi"]]);
  expect(diagnostics).toMatchObject([{ code: "unread-records", count: 3 }]);
  expect(diagnostics[0].message).toMatch(/"VOICE_CHUNK", "critic"/);
});

describe("endings", () => {
  test.each([
    [{ type: "RUN_ERROR", message: "Boom" }, ["error", "tool c interrupted", "notice Boom"]],
    [
      { type: "RUN_ERROR", message: "Slow", code: "rate_limit" },
      ["rate-limited", "tool c interrupted", "notice Slow"],
    ],
    [
      { type: "RUN_ERROR", message: "Too many requests" },
      ["rate-limited", "tool c interrupted", "notice Too many requests"],
    ],
    [{ type: "RUN_ERROR", message: "Aborted", code: "abort" }, ["cancelled", "tool c cancelled"]],
    [finished({ outcome: { type: "cancelled" } }), ["cancelled", "tool c cancelled"]],
    [finished(), ["waiting", "tool c pending"]],
    [[], ["interrupted", "tool c interrupted", "notice (interrupted)"]],
  ])("%j", (ending, expected) => {
    expect(outline(read(started(), calls("c"), ending))).toEqual([expected]);
  });

  test("only the calls that the outcome names are left for the client", () => {
    const turns = read(
      started(),
      calls("a"),
      calls("b"),
      finished({ outcome: { type: "success", pendingToolCallIds: ["b"] } }),
    );
    expect(outline(turns)).toEqual([["waiting", "tool a interrupted", "tool b pending"]]);
  });

  test("runs that share an id are separate turns", () => {
    const run = [started(), ...says("m", "Hi"), finished()];
    expect(outline(read(run, run))).toEqual([
      ["completed", "text Hi"],
      ["completed", "text Hi"],
    ]);
  });
});

describe("interrupts", () => {
  const firstRun = [started(), ...calls("c"), paused(asks("c"))];

  test("a denied call keeps its row and its status, though it is sent again with a result", () => {
    const denial = { interruptId: "ask-c", status: "resolved", payload: { approved: false } };
    const turns = read(firstRun, resumed(denial), calls("c"), result("c", "Rejected"), finished());
    expect(outline(turns)).toEqual([["completed", "tool c denied", "approval denied"]]);
    expect(itemsOf(turns, "tool")[0].input).toEqual({ path: "a.txt" });
  });

  test("an answer that the stream does not show leaves nothing waiting", () => {
    expect(outline(read(firstRun, started("r2"), says("m", "Fine"), finished()))).toEqual([
      ["completed", "tool c interrupted", "approval expired", "text Fine"],
    ]);
  });

  test("a call that was denied, and is asked about again, can still succeed", () => {
    const answer = (approved) =>
      resumed({ interruptId: "ask-c", status: "resolved", payload: { approved } });
    const again = [answer(false), ...calls("c"), paused(asks("c"))];
    expect(outline(read(firstRun, again, answer(true), result("c"), finished()))).toEqual([
      ["completed", "tool c succeeded", "approval denied", "approval allowed"],
    ]);
  });

  test("a suspended subagent's call waits with its request", () => {
    const turns = read(
      started(),
      calls("task"),
      { type: "SUBAGENT_STARTED", subagentRunId: "s", name: "scout", parentToolCallId: "task" },
      calls("c", { subagentRunId: "s" }),
      { type: "SUBAGENT_FINISHED", subagentRunId: "s", outcome: { type: "suspended" } },
      paused(asks("c", { subagentRunId: "s" })),
    );
    expect(outline(turns)).toEqual([
      [
        "waiting",
        "tool task pending",
        "tool c awaiting-approval in task",
        "approval pending in task",
      ],
    ]);
  });
});

describe("a host that dispatches events itself", () => {
  function request(turns: readonly Turn[], own: ActivityEvent[], ...records: unknown[]) {
    const adapter = createAgUiAdapter();
    const events = [
      ...own,
      ...records.flat().flatMap((record) => adapter.push(record)),
      ...adapter.end(),
    ];
    return reduceEvents(turns, events, { onDiagnostic: ({ message }) => expect.fail(message) });
  }

  test("has its turn continued, with a fresh adapter for each request", () => {
    const own: ActivityEvent[] = [
      { type: "turn-start", turnId: "mine" },
      { type: "user", id: "u", text: "Go" },
    ];
    let turns = request([], own, started(), calls("c"), finished());
    turns = request(
      turns,
      [{ type: "tool-end", callId: "c", output: "ok" }],
      started(),
      says("m", "Done"),
      finished(),
    );
    turns = request(turns, [], started(), says("m", "More"), finished());
    expect(outline(turns)).toEqual([
      ["completed", "user Go", "tool c succeeded", "text Done"],
      ["completed", "text More"],
    ]);
  });

  test.each([
    ["a permission", asks("c"), "approval expired"],
    ["a question", asks("c", { reason: "input_required", message: "Sure?" }), "approval allowed"],
  ])("takes a payload with no verdict for %s as no more than it is", (_, interrupt, expected) => {
    const resume = [{ interruptId: "ask-c", status: "resolved", payload: { confirmed: false } }];

    let turns = request([], [], started(), calls("c"), paused(interrupt));
    turns = request(turns, [], { runId: "2", messages: [], resume }, started(), finished());
    expect(outline(turns).flat()).toContain(expected);
  });

  test("can push each request's body, and sees no history twice", () => {
    const history = [user("u", "Go"), assistant("a", "", "c")];
    const denial = { interruptId: "ask-c", status: "resolved", payload: { approved: false } };
    const all = [...history, tool("c", "No"), assistant("m", "Kept"), user("v", "Bye")];

    let turns = request(
      [],
      [],
      { runId: "1", messages: history.slice(0, 1) },
      started(),
      calls("c"),
      paused(asks("c")),
    );
    turns = request(
      turns,
      [],
      { runId: "2", messages: history, resume: [denial] },
      started(),
      calls("c"),
      result("c"),
      says("m", "Kept"),
      finished(),
    );
    turns = request(
      turns,
      [],
      { runId: "3", messages: all },
      started(),
      says("n", "Bye"),
      snapshot(...all, assistant("n", "Bye!")),
      finished(),
    );

    expect(outline(turns)).toEqual([
      ["completed", "user Go", "tool c denied", "approval denied", "text Kept"],
      ["completed", "user Bye", "text Bye!"],
    ]);
  });
});

test("mangled records never throw, and give only events that the reducer accepts", () => {
  const responseSchema = { properties: { size: { enum: ["s"] } } };
  const records = [
    started(),
    started("r", { input: { messages: [user("u", "Go")] } }),
    resumed({ interruptId: "ask-c", status: "resolved", payload: { approved: true } }),
    ...calls("c"),
    ...says("m", "Hi"),
    ...thinks("t", "Hm"),
    result("c"),
    finished({ usage: [{ inputTokens: 1 }] }),
    paused(asks("c"), { id: "q", reason: "input_required", responseSchema }),
    { type: "RUN_ERROR", message: "x" },
    snapshot(user("u", "Go"), assistant("m", "Hi", "c"), tool("c", "ok")),
    snapshot(user("v", "Other")),
    user("w", "Next"),
    { type: "TEXT_MESSAGE_CHUNK", delta: "x" },
    { type: "SUBAGENT_STARTED", subagentRunId: "s", parentToolCallId: "c" },
    { type: "ACTIVITY_SNAPSHOT", messageId: "a", content: { n: [] } },
    { type: "ACTIVITY_DELTA", messageId: "a", patch: [{ op: "add", path: "/n/0", value: 1 }] },
  ];
  fc.assert(
    fc.property(mangled(records), fc.boolean(), (list, isFile) => {
      const adapter = (isFile ? agUiFormat.createAdapter : createAgUiAdapter)({
        onDiagnostic: ({ code }) => expect(code).not.toBe("format-error"),
      });
      const events = [...list.flatMap((record) => adapter.push(record)), ...adapter.end()];
      const faults: string[] = [];
      const turns = reduceEvents([], events, {
        onDiagnostic: ({ code, message }) => code === "bad-event" && faults.push(message),
      });

      expect(faults).toEqual([]);
      expect(turns.map(({ status }) => status)).not.toContain("running");
    }),
    { numRuns: 300 },
  );
});
