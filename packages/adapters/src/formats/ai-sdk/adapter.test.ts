import { reduceEvents, type ActivityEvent, type Turn } from "@stepfold/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createAiSdkAdapter } from "./adapter.ts";

function reduce(events: ActivityEvent[], turns: readonly Turn[] = []) {
  return reduceEvents(turns, events, { onDiagnostic: ({ message }) => expect.fail(message) });
}

function eventsOf(records: unknown[], adapter = createAiSdkAdapter()) {
  return [...records.flatMap((record) => adapter.push(record)), ...adapter.end()];
}

const read = (...records: unknown[]) => reduce(eventsOf(records));
const only = (...records: unknown[]) => {
  const turns = read(...records);
  expect(turns).toHaveLength(1);
  return turns[0];
};

const start = { type: "start", messageId: "a" };
const step = { type: "start-step" };
const finish = { type: "finish", finishReason: "stop" };
const prose = (kind, id, delta, end = {}) => [
  { type: `${kind}-start`, id },
  { type: `${kind}-delta`, id, delta },
  { type: `${kind}-end`, id, ...end },
];
const call = (toolCallId, more = {}) => ({
  type: "tool-input-available",
  toolCallId,
  toolName: "rm",
  input: { path: toolCallId },
  ...more,
});
const ask = (toolCallId, more = {}) => ({
  type: "tool-approval-request",
  approvalId: `ask-${toolCallId}`,
  toolCallId,
  ...more,
});
const output = (toolCallId, more = {}) => ({
  type: "tool-output-available",
  toolCallId,
  output: "ok",
  ...more,
});
const user = (id, text) => ({ id, role: "user", parts: [{ type: "text", text }] });
const assistant = (id, ...parts) => ({ id, role: "assistant", parts });

describe("the chunk stream", () => {
  test("keeps apart parts that reuse an id in later steps", () => {
    const turn = only(
      start,
      step,
      ...prose("text", "0", "One"),
      step,
      ...prose("text", "0", "Two"),
      finish,
    );

    expect(turn.items).toMatchObject([{ text: "One" }, { text: "Two" }]);
    expect(turn).toMatchObject({ status: "completed", iterations: 2 });
  });

  test("joins adjacent texts across sources and empty reasoning, and lists a page once", () => {
    const page = { url: "https://example.test/a", title: "A" };
    const { items } = only(
      start,
      ...prose("text", "0", "It is "),
      { type: "source-url", sourceId: "s", ...page },
      ...prose("reasoning", "r", ""),
      ...prose("text", "1", "so.", { citations: [{ source: page, citedText: "so" }] }),
      finish,
    );

    expect(items).toMatchObject([
      { type: "text", text: "It is so." },
      { type: "source", ...page, quote: "so" },
    ]);
  });

  test("keeps interleaved texts of merged streams apart", () => {
    const [a, b] = [prose("text", "a", "Left"), prose("text", "b", "Right")];
    const { items } = only(start, a[0], b[0], a[1], b[1], a[2], b[2], finish);

    expect(items).toMatchObject([{ text: "Left" }, { text: "Right" }]);
  });

  test("shows partial arguments as pending, and whole ones as running", () => {
    const adapter = createAiSdkAdapter();
    const push = (turns, ...chunks) =>
      reduce(
        chunks.flatMap((chunk) => adapter.push(chunk)),
        turns,
      );

    const partial = push(
      [],
      { type: "tool-input-start", toolCallId: "c", toolName: "rm", title: "Remove" },
      { type: "tool-input-delta", toolCallId: "c", inputTextDelta: '{"pa' },
    );
    expect(partial[0].items).toMatchObject([{ status: "pending", inputText: '{"pa' }]);
    expect(push(partial, call("c"))[0].items).toMatchObject([
      { status: "running", input: { path: "c" }, title: "Remove" },
    ]);
  });

  test("tells results, failures, bad arguments, denials and preliminary output apart", () => {
    const { items } = only(
      start,
      ...["a", "b", "d", "e"].map((id) => call(id)),
      output("a"),
      { type: "tool-output-error", toolCallId: "b", errorText: "Locked" },
      { type: "tool-output-denied", toolCallId: "d" },
      output("e", { preliminary: true }),
      call("c", { type: "tool-input-error", errorText: "No such tool" }),
      finish,
    );

    expect(items).toMatchObject([
      { status: "succeeded", output: "ok" },
      { status: "failed", error: "Locked" },
      { status: "denied" },
      { status: "interrupted", output: "ok" },
      { status: "failed", error: "No such tool" },
    ]);
  });

  test("waits for a client's tool, and takes its result from the host as a chunk or an event", () => {
    const first = [start, step, call("c"), { type: "finish", finishReason: "tool-calls" }];
    const second = [start, step, ...prose("text", "0", "Done"), finish];
    expect(only(...first)).toMatchObject({ status: "waiting", items: [{ status: "pending" }] });

    const adapter = createAiSdkAdapter();
    const byEvent = reduce([
      ...eventsOf(first, adapter),
      { type: "tool-end", callId: "c", output: "ok" },
      ...eventsOf(second, adapter),
    ]);
    expect(byEvent).toMatchObject([{ status: "completed", items: [{ status: "succeeded" }, {}] }]);
    expect(read(...first, output("c"), ...second)).toEqual(byEvent);
  });

  test("batches the requests of one step, with the asker's reason", () => {
    const turn = only(
      start,
      step,
      call("a"),
      call("b"),
      ask("a", { reason: "Risky" }),
      ask("b"),
      finish,
    );
    const [first, second] = turn.items.filter(({ type }) => type === "approval");

    expect(turn.status).toBe("waiting");
    expect(first).toMatchObject({ requestId: "ask-a", message: "Risky", acceptsReason: true });
    expect(second).toMatchObject({ callId: "b", batchId: expect.any(String) });
    expect(second.batchId).toBe(first.batchId);
  });

  test("shows no card for an automatic decision", () => {
    const answer = (id, approved) => ({
      type: "tool-approval-response",
      approvalId: `ask-${id}`,
      approved,
    });
    const { items } = only(
      start,
      ...["a", "b"].flatMap((id) => [call(id), ask(id, { isAutomatic: true })]),
      answer("a", true),
      answer("b", false),
      output("a"),
      { type: "tool-output-denied", toolCallId: "b" },
      finish,
    );

    expect(items).toMatchObject([
      { status: "succeeded", approvalMethod: "auto" },
      { status: "denied", deniedBy: "policy" },
    ]);
  });

  test("completes when an approved provider call returns under a new id", () => {
    const hosted = { providerExecuted: true };
    const turn = only(
      start,
      step,
      call("a", hosted),
      ask("a"),
      finish,
      start,
      step,
      call("b", hosted),
      output("b"),
      finish,
    );

    expect(turn.status).toBe("completed");
    expect(turn.items[1]).toMatchObject({ type: "approval", status: "allowed" });
  });

  test("takes back a step that is reset, and no other", () => {
    const { items } = only(
      start,
      step,
      ...prose("text", "0", "Kept"),
      step,
      ...prose("reasoning", "0", "Dropped"),
      call("c"),
      { type: "reset-step" },
      ...prose("text", "0", "Again"),
      finish,
    );

    expect(items).toMatchObject([{ text: "Kept" }, { text: "Again" }]);
  });

  test("carries over data, files, steering, compaction and redaction, but no payload", () => {
    const anthropic = (fields) => ({ providerMetadata: { anthropic: fields } });
    const { items } = only(
      start,
      { type: "data-weather", id: "w", data: "loading" },
      { type: "data-toast", data: "gone", transient: true },
      { type: "file", url: "data:,x", mediaType: "text/plain" },
      { type: "steering-message", id: "s", parts: [{ type: "text", text: "Faster" }] },
      { type: "reasoning-start", id: "r", ...anthropic({ redactedData: "OPAQUE" }) },
      { type: "reasoning-end", id: "r" },
      { type: "text-start", id: "t", ...anthropic({ type: "compaction" }) },
      ...prose("text", "t", "So far").slice(1),
      { type: "data-weather", id: "w", data: "sunny" },
      finish,
    );

    expect(items).toMatchObject([
      { type: "custom", name: "weather", data: "sunny" },
      { type: "file", mediaType: "text/plain" },
      { type: "user", text: "Faster" },
      { type: "reasoning", redacted: true },
      { type: "notice", kind: "compaction", details: "So far" },
    ]);
    expect(JSON.stringify(items)).not.toContain("OPAQUE");
  });

  test("reads usage and model from metadata, without cached tokens in the input", () => {
    const totalUsage = {
      inputTokens: 100,
      outputTokens: 7,
      inputTokenDetails: { cacheReadTokens: 60 },
    };
    const turn = only(
      { ...start, messageMetadata: { model: "m" } },
      { ...finish, messageMetadata: { totalUsage } },
    );

    expect(turn.model).toBe("m");
    expect(turn.usage).toEqual({ inputTokens: 40, outputTokens: 7, cacheReadTokens: 60 });
  });

  test.each([
    [[{ type: "finish", finishReason: "length" }], "max-tokens"],
    [[{ type: "finish", finishReason: "content-filter" }], "refused"],
    [[{ type: "finish", finishReason: "interrupted" }], "interrupted"],
    [[{ type: "finish", finishReason: "tool-calls" }], "completed"],
    [[{ type: "abort" }], "cancelled"],
    [[{ type: "abort", reason: "TimeoutError: The operation timed out" }], "timeout"],
    [[{ type: "error", errorText: "Boom" }, { type: "finish-step" }, finish], "error"],
    [[], "interrupted"],
  ])("ends after %j as %s", (last, status) => {
    expect(only(start, step, ...prose("text", "0", "Hi"), ...last).status).toBe(status);
  });
});

describe("turns across requests", () => {
  const answer = (messageId) => [
    { type: "start", messageId },
    step,
    ...prose("text", "0", messageId),
    finish,
  ];

  test.each([
    ["one adapter", createAiSdkAdapter()],
    ["a fresh adapter each time", undefined],
  ])("with %s, each answer joins the host's turn or starts its own", (_name, adapter) => {
    const turns = reduce([
      { type: "turn-start", turnId: "mine" },
      ...eventsOf(answer("a"), adapter),
      { type: "user", id: "u", text: "More" },
      ...eventsOf(answer("b"), adapter),
      ...eventsOf(answer("c"), adapter),
    ]);

    expect(turns.map(({ items }) => items.map(({ text }) => text))).toEqual([
      ["a"],
      ["More", "b"],
      ["c"],
    ]);
    expect(turns[0].id).toBe("mine");
  });

  test("a message that starts again after its finish stays in its turn", () => {
    const turn = only(...answer("a"), start, step, call("c"), output("c"), finish);
    expect(turn).toMatchObject({
      status: "completed",
      items: [{ text: "a" }, { status: "succeeded" }],
    });
  });

  test("a fresh adapter resumes a turn that waits for an approval", () => {
    const turns = reduce([
      ...eventsOf([start, step, ...prose("text", "0", "First"), call("c"), ask("c"), finish]),
      ...eventsOf([start, output("c"), step, ...prose("text", "0", "Second"), finish]),
    ]);

    expect(turns).toMatchObject([
      {
        status: "completed",
        items: [
          { text: "First" },
          { status: "succeeded" },
          { status: "allowed" },
          { text: "Second" },
        ],
      },
    ]);
  });
});

describe("saved messages", () => {
  const part = (state, more = {}) => ({
    type: "tool-read-file",
    toolCallId: state,
    state,
    input: {},
    ...more,
  });

  test("make a turn of each user's message, with its files and without the system's", () => {
    const file = { type: "file", filename: "a.png", mediaType: "image/png", url: "data:,x" };
    const turns = read({
      messages: [
        { id: "s", role: "system", parts: [{ type: "text", text: "Be brief" }] },
        { id: "u", role: "user", parts: [file, { type: "text", text: "Look" }] },
        assistant("a", { type: "text", text: "Seen" }),
        user("v", "Thanks"),
      ],
    });

    expect(turns).toMatchObject([
      {
        status: "unknown",
        items: [{ text: "Look", attachments: [{ name: "a.png" }] }, { text: "Seen" }],
      },
      { items: [{ text: "Thanks" }] },
    ]);
  });

  test("of version 5 keep partial and unparsable arguments", () => {
    const turn = only(
      assistant(
        "a",
        part("output-error", { input: undefined, rawInput: "{oops", errorText: "Invalid" }),
        {
          ...part("input-streaming", { input: { pa: "t" } }),
          type: "dynamic-tool",
          toolName: "mcp",
        },
      ),
    );

    expect(turn.status).toBe("interrupted");
    expect(turn.items.slice(0, 2)).toMatchObject([
      { name: "read-file", status: "failed", input: "{oops" },
      { name: "mcp", status: "interrupted", input: { pa: "t" } },
    ]);
  });

  test("of versions 6 and 7 keep each decision, and both reasons", () => {
    const turn = only(
      assistant(
        "a",
        part("output-denied", {
          approval: { id: "1", approved: false, reason: "No", requestReason: "Why" },
        }),
        { type: "step-start" },
        part("approval-responded", { approval: { id: "2", approved: true } }),
      ),
    );

    expect(turn).toMatchObject({
      status: "waiting",
      items: [
        { status: "denied", deniedBy: "user" },
        { status: "denied", reason: "No", message: "Why" },
        { status: "pending" },
        { status: "allowed", method: "user" },
      ],
    });
  });

  test("let a request lapse when the user moves on", () => {
    const asking = assistant("a", part("approval-requested", { approval: { id: "1" } }));
    const turns = read(user("u", "Go"), asking, user("v", "Never mind"));

    expect(turns).toHaveLength(2);
    expect(turns[0].items[2]).toMatchObject({ status: "expired" });
  });

  test("replace an earlier state of the same message", () => {
    const states = ["He", "Hello"].map((text) =>
      assistant("a", { type: "step-start" }, { type: "text", text }),
    );
    expect(read(...states)).toEqual(read(states[1]));
  });
});

test("a mangled record is reported or ignored, and never throws", () => {
  const samples = [
    start,
    step,
    finish,
    call("c"),
    ask("c"),
    output("c"),
    ...prose("text", "0", "Hi"),
    user("u", "Hi"),
  ];
  const mangled = fc
    .tuple(fc.constantFrom(...samples), fc.nat(), fc.jsonValue({ maxDepth: 2 }))
    .map(([sample, at, value]) => {
      const keys = Object.keys(sample);
      return { ...sample, [keys[at % keys.length]]: value };
    });
  const record = fc.oneof(
    fc.constantFrom(...samples),
    mangled,
    mangled.map((each) => assistant("a", each)),
    fc.jsonValue(),
  );

  fc.assert(
    fc.property(fc.array(record, { maxLength: 20 }), (records) => {
      expect(read(...records).map(({ status }) => status)).not.toContain("running");
    }),
    { numRuns: 2000 },
  );

  const heard = [];
  createAiSdkAdapter({ onDiagnostic: (fault) => heard.push(fault.message) }).push({
    type: "text-delta",
  });
  expect(heard).toEqual(['Skipped a record: a "text-delta" chunk has no "id".']);
});
