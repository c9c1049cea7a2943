import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { createActivityStore } from "../../../../store/src/index.ts";
import { answerApproval } from "../../../../store/src/internal.ts";
import { readStream } from "../../input/stream/read-stream.ts";
import { expectToSurviveMangling } from "../../testing/mangling.ts";
import { itemsOf, outline } from "../../testing/outline.ts";
import { turnsOf } from "../../testing/replay.ts";
import { readTranscript } from "../../input/transcript/read-transcript.ts";
import { createOpenAiResponsesAdapter as create } from "./adapter.ts";

const event = (type, fields, output_index = 0) => ({
  type: `response.${type}`,
  output_index,
  ...fields,
});
const created = event("created", { response: { id: "r", model: "m", created_at: 10 } });
const completed = (response = {}) => event("completed", { response });
const added = (item, index) => event("output_item.added", { item }, index);
const done = (item, index) => event("output_item.done", { item }, index);
const streamOf = (...output) => [
  created,
  ...output.flatMap((item, index) => [added(item, index), done(item, index)]),
  completed({ output }),
];

const message = (text, more) => ({
  type: "message",
  id: "msg",
  role: "assistant",
  content: [{ type: "output_text", text, ...more }],
});
const call = {
  type: "function_call",
  id: "fc",
  call_id: "c1",
  name: "add",
  arguments: '{"a":1}',
  status: "completed",
};
const result = { type: "function_call_output", call_id: "c1", output: "2" };
const request = (id) => ({
  type: "mcp_approval_request",
  id,
  name: "send",
  server_label: "mail",
  arguments: "{}",
});
const approved = {
  type: "mcp_call",
  id: "mcp",
  approval_request_id: "q1",
  name: "send",
  arguments: "{}",
  output: "Sent",
};

const read = (records, options) => turnsOf(create, records, options);
const steps = (...records) => outline(read(records.flat()));
const firstItem = (...output) => read(streamOf(...output))[0].items[0];

describe("prose", () => {
  test("is routed by index, shown once, and replaced by its final form", () => {
    const deltas = ["He", "lo"].map((delta) =>
      event("output_text.delta", { delta, item_id: delta }),
    );
    const final = message("Hello");
    const ending = [
      event("output_text.done", { text: "Hello" }),
      done({ ...final, id: "other" }),
      completed({ output: [final] }),
    ];
    expect(steps(created, added(message("")), deltas, ending)).toEqual([
      ["completed", "text Hello"],
    ]);
  });

  test("joins a message's parts, and lists a source once", () => {
    const annotations = [
      { type: "url_citation", url: "https://example.test" },
      { type: "file_citation", filename: "a.pdf" },
    ];
    const content = [
      ...message("A ", { annotations }).content,
      ...message("b.", { annotations }).content,
    ];
    expect(steps(streamOf({ ...message(""), content }))).toEqual([
      ["completed", "text A b.", "source (https://example.test)", "source (a.pdf)"],
    ]);
  });

  test("keeps each reasoning part, and never ciphertext", () => {
    const reasoning = (fields) => ({ type: "reasoning", summary: [], ...fields });
    const turns = read(
      streamOf(
        reasoning(),
        reasoning({ encrypted_content: "cipher" }),
        reasoning({
          summary: [{ text: "A" }, { text: "B" }],
          content: [{ text: "C" }],
          encrypted_content: "cipher",
        }),
        { type: "compaction", encrypted_content: "cipher" },
      ),
    );
    expect(outline(turns).flat().slice(1)).toEqual([
      "reasoning (withheld)",
      "reasoning A",
      "reasoning B",
      "reasoning C",
      "notice (compaction)",
    ]);
    expect(JSON.stringify(turns)).not.toContain("cipher");
  });
});

describe("calls", () => {
  test("of the client stream their arguments, wait, and take a pushed result", () => {
    const start = [
      created,
      added({ ...call, arguments: "" }),
      event("function_call_arguments.delta", { delta: '{"a' }),
    ];
    expect(read(start, { end: false })[0].items).toMatchObject([
      { callId: "c1", status: "pending", inputText: '{"a' },
    ]);
    expect(steps(streamOf(call))).toEqual([["waiting", "tool add pending"]]);
    expect(steps(streamOf(call), result, streamOf(message("Two.")))).toEqual([
      ["completed", "tool add succeeded", "text Two."],
    ]);
  });

  const shell = {
    type: "shell_call",
    call_id: "s",
    action: { commands: ["a", "b"] },
    environment: { type: "container_reference" },
  };
  const ran = (...outcomes) => ({
    type: "shell_call_output",
    call_id: "s",
    output: outcomes.map((outcome) => ({ stdout: "out", stderr: "", outcome })),
  });

  test.each([
    [
      [shell, ran({ exit_code: 0 }, { exit_code: 2 })],
      { status: "failed", exitCode: 2, output: "out\nout" },
    ],
    [[shell, ran({ type: "timeout" })], { status: "failed" }],
    [[{ ...shell, environment: null }], { status: "pending" }],
    [
      [
        {
          type: "apply_patch_call",
          call_id: "p",
          status: "completed",
          operation: { path: "a", diff: "+x" },
        },
      ],
      { status: "pending", changes: [{ path: "a", patch: "+x" }] },
    ],
    [
      [
        {
          type: "web_search_call",
          id: "w",
          status: "completed",
          action: { type: "open_page", url: "u" },
        },
      ],
      { status: "succeeded", kind: "fetch", input: { url: "u" } },
    ],
    [
      [{ type: "file_search_call", id: "f", status: "failed", queries: ["q"] }],
      { status: "failed", input: { queries: ["q"] } },
    ],
    [
      [{ type: "code_interpreter_call", id: "i", code: "1", outputs: [{ logs: "1" }] }],
      { input: { code: "1" }, output: "1" },
    ],
    [
      [{ ...approved, error: { type: "http_error", message: "Gone" } }],
      { status: "failed", error: "Gone" },
    ],
    [
      [{ type: "custom_tool_call", call_id: "x", name: "sql", input: "select 1" }],
      { input: "select 1" },
    ],
    [
      [
        { type: "tool_search_call", id: "t", call_id: null, arguments: {} },
        { type: "tool_search_output", call_id: null, tools: [] },
      ],
      { status: "succeeded" },
    ],
  ])("of each kind carry their facts (%#)", (output, facts) => {
    expect(firstItem(...output)).toMatchObject(facts);
  });

  test("show a hosted shell's output as it comes", () => {
    const delta = event("shell_call_output_content.delta", { delta: { stdout: "a" } }, 1);
    const [turn] = read([created, done(shell), added(ran(), 1), delta], { end: false });
    expect(turn.items).toMatchObject([{ status: "running", output: "a" }]);
  });

  test("make files of images, and nest in the program that made them", () => {
    expect(
      steps(streamOf({ type: "image_generation_call", id: "g", result: "AA" }))
        .flat()
        .at(-1),
    ).toBe("file (data:image/png;base64,AA)");
    expect(
      steps(
        streamOf(
          { type: "program", call_id: "p", code: "add()" },
          { ...call, caller: { type: "program", caller_id: "p" } },
        ),
      ),
    ).toEqual([["waiting", "tool program pending", "tool add pending in p"]]);
  });
});

describe("a response's end", () => {
  const incomplete = (reason) =>
    event("incomplete", { response: { incomplete_details: { reason } } });
  const error = { code: "server_error", message: "Broke" };

  test.each([
    [[], [["interrupted", "notice (interrupted)"]]],
    [[incomplete("max_output_tokens")], [["max-tokens", "notice (max-tokens)"]]],
    [[incomplete("content_filter")], [["refused", "notice (refused)"]]],
    [[incomplete("steered"), ...streamOf(message("So."))], [["completed", "text So."]]],
    [
      [{ type: "error", error }, event("failed", { response: { error } })],
      [["error", "notice Broke"]],
    ],
    [
      [{ type: "error", code: "rate_limit_exceeded", message: "Slow" }],
      [["rate-limited", "notice Slow"]],
    ],
    [
      [event("refusal.delta", { delta: "No." }), completed()],
      [["refused", "text No.", "notice (refused)"]],
    ],
    [[event("not_yet_invented.started", {}), completed()], [["completed"]]],
  ])("is reported once (%#)", (records, expected) => {
    expect(steps(created, records)).toEqual(expected);
  });

  test("gives times, the model, and usage without cached tokens", () => {
    const usage = {
      input_tokens: 10,
      output_tokens: 2,
      input_tokens_details: { cached_tokens: 4, cache_write_tokens: 1 },
    };
    expect(read([created, completed({ usage, completed_at: 12 })])).toMatchObject([
      {
        model: "m",
        iterations: 1,
        startedAt: 10_000,
        endedAt: 12_000,
        usage: { inputTokens: 5, outputTokens: 2, cacheReadTokens: 4, cacheWriteTokens: 1 },
      },
    ]);
  });
});

const ITEMS = [
  { role: "developer", content: "Be brief." },
  { role: "user", content: "Add" },
  call,
  result,
  message("Two."),
  { type: "message", role: "user", content: [{ type: "input_text", text: "Mail it" }] },
  request("q1"),
  request("q2"),
  { type: "mcp_approval_response", approval_request_id: "q1", approve: true },
  { type: "mcp_approval_response", approval_request_id: "q2", approve: false, reason: "Once" },
  approved,
  { role: "assistant", content: "Sent once." },
];

describe("saved input", () => {
  test.each([[ITEMS], [{ input: ITEMS }], [{ object: "list", data: ITEMS }]])(
    "is read as a list of items, however wrapped",
    (saved) => {
      const { format, turns, diagnostics } = readTranscript(JSON.stringify(saved, null, 2));
      expect([format, diagnostics]).toEqual(["openai-responses", []]);
      expect(outline(turns)).toEqual([
        ["unknown", "user Add", "tool add succeeded", "text Two."],
        [
          "unknown",
          "user Mail it",
          "tool send succeeded",
          "approval allowed",
          "tool send denied",
          "approval denied",
          "text Sent once.",
        ],
      ]);
      expect(turns.map(({ iterations }) => iterations)).toEqual([2, 2]);
    },
  );

  test("that stops at a result is interrupted", () => {
    expect(read(ITEMS.slice(0, 4))[0].status).toBe("interrupted");
  });

  test("that has an incomplete message was cut off there", () => {
    const cut = [ITEMS[1], { ...message("Tw"), status: "incomplete" }];
    expect(read([...cut, ...cut]).map(({ status }) => status)).toEqual([
      "interrupted",
      "interrupted",
    ]);
  });

  test("may be a whole response, which continues the saved items before it", () => {
    const response = (status, ...output) => ({ object: "response", status, output });
    expect(steps(ITEMS.slice(0, 4), response("completed", message("Two.")))).toEqual([
      ["completed", "user Add", "tool add succeeded", "text Two."],
    ]);
    expect(read([response("cancelled")])[0].status).toBe("cancelled");
    expect(read([response("in_progress")])[0].status).toBe("interrupted");
  });
});

describe("a background response", () => {
  const poll = (status, ...output) => ({ object: "response", id: "r", status, output });
  const thought = { type: "reasoning", id: "rs", summary: [{ text: "Hm" }] };
  const search = (status) => ({ type: "web_search_call", id: "w", status });
  const usage = { input_tokens: 3, output_tokens: 2 };
  const last = { ...poll("completed", thought, search("completed"), message("Two.")), usage };
  const polls = [
    poll("queued"),
    poll("in_progress", thought),
    poll("in_progress", thought, search("searching")),
    poll("in_progress", thought, search("completed"), { ...message("Tw"), status: "in_progress" }),
    last,
    last,
  ];
  const whole = ["reasoning Hm", "tool web_search_call succeeded", "text Two."];

  test("is one turn, which runs from poll to poll", async () => {
    const store = createActivityStore();
    const adapter = create();
    const seen = [];
    for (const each of polls) {
      await readStream(Response.json(each), { adapter, store, sessionId: "s" });
      seen.push(...outline(store.turns("s")));
    }

    expect(seen).toEqual([
      ["running"],
      ["running", "reasoning Hm"],
      ["running", "reasoning Hm", "tool web_search_call running"],
      ["running", ...whole.slice(0, 2), "text Tw"],
      ["completed", ...whole],
      ["completed", ...whole],
    ]);
    expect(store.turns("s")).toMatchObject([{ iterations: 1, usage: { outputTokens: 2 } }]);
  });

  test("is one turn in a log of its polls, and is interrupted by the next message", () => {
    expect(steps(polls)).toEqual([["completed", ...whole]]);
    expect(steps(polls[1], ITEMS[1]).map(([status]) => status)).toEqual([
      "interrupted",
      "interrupted",
    ]);
  });
});

test.each([false, true])(
  "MCP approvals go round through the official client (a fresh adapter each time: %s)",
  async (isFresh) => {
    const replies = [
      streamOf(request("q1"), request("q2")),
      streamOf(approved, message("Sent once.")),
    ];
    const fetch = async () =>
      new Response(
        replies
          .shift()
          .map((each) => `data: ${JSON.stringify(each)}\n\n`)
          .join(""),
      );
    const client = new OpenAI({ apiKey: "unused", fetch });
    const store = createActivityStore();
    const adapter = create();
    const run = () =>
      readStream(client.responses.create({ model: "m", stream: true }), {
        adapter: isFresh ? create() : adapter,
        store,
        sessionId: "s",
      });

    await run();
    const [turn] = store.turns("s");
    const cards = turn.items.filter(({ type }) => type === "approval");
    expect(turn.status).toBe("waiting");
    expect(cards).toMatchObject(
      ["q1", "q2"].map((requestId) => ({ requestId, batchId: "r", acceptsReason: true })),
    );

    for (const [position, decision] of ["allow", "deny"].entries())
      await answerApproval(
        store,
        { sessionId: "s", turnId: turn.id, itemId: cards[position].id },
        { decision },
        () => {},
      );
    await run();

    expect(outline(store.turns("s")).flat().toSorted()).toEqual([
      "approval allowed",
      "approval denied",
      "completed",
      "text Sent once.",
      "tool send denied",
      "tool send succeeded",
    ]);
  },
);

test("mangled records never throw", () => {
  expectToSurviveMangling(
    create,
    [
      ...ITEMS,
      ...streamOf(call, message("a"), approved),
      { input: ITEMS },
      event("output_text.delta", { delta: "a" }),
      { type: "error", error: { code: "x" } },
    ],
    "unknown-id",
  );
});

test("a spoken answer is shown as its transcript, and its audio is counted", () => {
  const spoken = ["Hel", "lo."].map((delta) => event("audio.transcript.delta", { delta }));
  const audio = [event("audio.delta", { delta: "AAAA" }), event("audio.done", {})];
  const read = readTranscript(JSON.stringify([created, ...spoken, ...audio, completed()]));

  expect(outline(read.turns)).toEqual([["completed", "text Hello."]]);
  expect(read.diagnostics).toMatchObject([{ code: "unread-records", count: 1 }]);
});

test("approvals that the model went past expire, so a response costs the same however many there were", () => {
  const responses = ["a", "b", "c", "d"].map((id) => ({
    object: "response",
    id,
    status: "completed",
    output: [{ type: "mcp_approval_request", id: `ask-${id}`, name: "send", arguments: "{}" }],
  }));
  const adapter = create();
  const counts = responses.map((response) => adapter.push(response).length);
  expect(counts[3]).toBe(counts[1]);

  const turns = turnsOf(create, responses);
  expect(turns).toMatchObject([{ status: "waiting" }]);
  expect(itemsOf(turns, "approval").map(({ status }) => status)).toEqual([
    "expired",
    "expired",
    "expired",
    "pending",
  ]);
});
