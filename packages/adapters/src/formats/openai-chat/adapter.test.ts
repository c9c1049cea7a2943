import { reduceEvents } from "@stepfold/core";
import fc from "fast-check";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { createActivityStore } from "../../../../store/src/index.ts";
import { readStream } from "../../input/stream/read-stream.ts";
import { cutAt } from "../../testing/pieces.ts";
import { expectToSurviveMangling } from "../../testing/mangling.ts";
import { outline } from "../../testing/outline.ts";
import { turnsOf } from "../../testing/replay.ts";
import { readTranscript } from "../../input/transcript/read-transcript.ts";
import { createOpenAiChatAdapter as create } from "./adapter.ts";

const chunk = (delta, finish_reason = null, more = {}) => ({
  id: "r1",
  model: "m",
  choices: [{ index: 0, delta, finish_reason }],
  ...more,
});
const call = (id, name, args, index = 0) => ({ index, id, function: { name, arguments: args } });
const calls = (...tool_calls) => chunk({ tool_calls });
const stop = chunk({}, "stop");
const wantsTools = chunk({}, "tool_calls");
const answer = (content, id = "r2") => chunk({ content }, "stop", { id });

const read = (records, options) => turnsOf(create, records, options);
const steps = (...records) => outline(read(records));
const inputs = (...records) => read(records)[0].items.map(({ name, input }) => [name, input]);

describe("reasoning", () => {
  test.each([
    ["reasoning_content", (text) => ({ reasoning_content: text, content: null })],
    ["reasoning", (text) => ({ reasoning: text, content: "" })],
    ["reasoning_details", (text) => ({ reasoning_details: [{ type: "reasoning.text", text }] })],
    [
      "two names at once",
      (text) => ({ reasoning: text, reasoning_details: [{ text, signature: "sig" }] }),
    ],
    [
      "thinking parts",
      (text) => ({ content: [{ type: "thinking", thinking: [{ type: "text", text }] }] }),
    ],
  ])("is read once from %s, streamed or saved", (_name, spell) => {
    expect(steps(chunk(spell("Let me ")), chunk(spell("see.")), answer("Yes.", "r1"))).toEqual([
      ["completed", "reasoning Let me see.", "text Yes."],
    ]);
    expect(steps({ role: "assistant", ...spell("Hm.") })).toEqual([["unknown", "reasoning Hm."]]);
  });

  test("in tags gives the same turn for any cutting", () => {
    const text = "<think>One `</think>`</think>A `<think>`.<think>Two</think>B <";
    const whole = read([chunk({ content: text }), stop]);
    expect(outline(whole)).toEqual([
      ["completed", "reasoning One `</think>`", "text A `<think>`.", "reasoning Two", "text B <"],
    ]);

    fc.assert(
      fc.property(fc.array(fc.nat(), { maxLength: 30 }), (cuts) => {
        expect(read([...cutAt(text, cuts).map((content) => chunk({ content })), stop])).toEqual(
          whole,
        );
      }),
    );
  });

  test("without its opening tag needs the option, which spares replies that have no tags", () => {
    const eager = (...records) =>
      outline(turnsOf(() => create({ startsInReasoning: true }), records))
        .flat()
        .slice(1);
    expect(steps(answer("a</think>b"))).toEqual([["completed", "text a</think>b"]]);
    expect(eager(answer("a</think>b"))).toEqual(["reasoning a", "text b"]);
    expect(eager(chunk({ reasoning: "a" }), answer("b", "r1"))).toEqual(["reasoning a", "text b"]);
    expect(eager({ role: "assistant", content: "b" })).toEqual(["text b"]);
  });

  test("that is encrypted is a note without its payload, and each summary is an item", () => {
    const turns = read([
      chunk({ reasoning_details: [{ type: "reasoning.encrypted", data: "cipher" }] }),
      stop,
    ]);
    expect(outline(turns)).toEqual([["completed", "reasoning (withheld)"]]);
    expect(JSON.stringify(turns)).not.toContain("cipher");

    const summary = (text, index) =>
      chunk({ reasoning_details: [{ type: "reasoning.summary", summary: text, index }] });
    expect(steps(summary("A", 0), summary("a", 0), summary("B", 1), stop).flat().slice(1)).toEqual([
      "reasoning Aa",
      "reasoning B",
    ]);
  });
});

describe("tool calls", () => {
  const both = [
    ["f", { a: 1 }],
    ["g", { b: 2 }],
  ];

  test.each([
    [
      "interleaved by index",
      [
        calls(call("1", "f", '{"a"', 1), call("2", "g", "", 2)),
        calls(call("", "", '{"b":2}', 2), call(null, null, ":1}", 1)),
      ],
    ],
    [
      "all at index 0",
      [calls(call("1", "f", '{"a":1}')), wantsTools, calls(call("2", "g", '{"b":2}'))],
    ],
    [
      "without an index",
      [
        calls(call("1", "f", '{"a"', null)),
        calls({ function: { arguments: ":1}" } }),
        calls(call("2", "g", '{"b":2}', null)),
      ],
    ],
    [
      "without ids",
      [calls(call("", "f", '{"a"')), calls(call("", "f", ":1}")), calls(call("", "g", '{"b":2}'))],
    ],
    [
      "with the id on every chunk",
      [
        calls(call("1", "f", '{"a"')),
        calls(call("1", "f", ":1}")),
        calls(call("2", "g", { b: 2 })),
      ],
    ],
  ])("are told apart when %s", (_name, records) => {
    expect(inputs(...records, wantsTools)).toEqual(both);
  });

  test("show their arguments as they stream, and then wait for the host", () => {
    const start = calls(call("1", "f", '{"a'));
    expect(read([start], { end: false })[0].items).toMatchObject([
      { status: "pending", inputText: '{"a' },
    ]);
    expect(steps(calls(call("1", "f", "")), wantsTools)).toEqual([["waiting", "tool f pending"]]);
    expect(read([start, chunk({}, "length")])[0]).toMatchObject({
      status: "max-tokens",
      items: [{ status: "interrupted", inputText: '{"a' }, {}],
    });
  });

  test.each([
    [
      "one adapter and a tool message",
      false,
      (adapter) => adapter.push({ role: "tool", tool_call_id: "1", content: "ok" }),
    ],
    ["one adapter and an event", false, () => [{ type: "tool-end", callId: "1", output: "ok" }]],
    [
      "fresh adapters and a tool message",
      true,
      () => create().push({ role: "tool", tool_call_id: "1", content: "ok" }),
    ],
    ["fresh adapters and an event", true, () => [{ type: "tool-end", callId: "1", output: "ok" }]],
  ])("and their results stay in the host's turn, with %s", (_name, isFresh, report) => {
    const shared = create();
    const run = (...records) => {
      const adapter = isFresh ? create() : shared;
      return [...records.flatMap((record) => adapter.push(record)), ...adapter.end()];
    };
    const turns = reduceEvents(
      [],
      [
        { type: "turn-start", turnId: "mine" },
        { type: "user", id: "u", text: "Go" },
        ...run(calls(call("1", "f", "{}")), wantsTools),
        ...report(shared),
        ...run(answer("Done.")),
        ...run({ role: "user", content: "Again" }, answer("No.", "r3")),
        ...run(answer("Unasked.", "r4")),
      ],
    );

    expect(outline(turns)).toEqual([
      ["completed", "user Go", "tool f succeeded", "text Done."],
      ["completed", "user Again", "text No."],
      ["completed", "text Unasked."],
    ]);
    expect(turns[0]).toMatchObject({ id: "mine", iterations: 2, model: "m" });
  });

  test("whose results are never reported do not keep an answered turn waiting", () => {
    expect(steps(calls(call("1", "f", "{}")), wantsTools, answer("Done."))).toEqual([
      ["completed", "tool f interrupted", "text Done."],
    ]);
  });
});

describe("a stream's end", () => {
  const text = chunk({ content: "So" });

  test.each([
    ["interrupted", [text]],
    ["max-tokens", [text, chunk({}, "length")]],
    ["refused", [text, chunk({}, "content_filter")]],
    ["refused", [chunk({ refusal: "No." }), stop]],
    ["error", [text, chunk({}, "stop", { error: { code: 502, message: "Bad" } })]],
    ["error", [text, stop, { error: "Bad" }]],
    ["rate-limited", [{ error: { code: "rate_limit_exceeded", message: "Slow down" } }]],
    ["completed", [{ id: "", choices: [] }, text, stop, stop]],
  ])("is %s", (status, records) => {
    expect(read(records).map((turn) => turn.status)).toEqual([status]);
  });

  test("counts the last usage once, without the cached tokens", () => {
    const usage = {
      prompt_tokens: 100,
      completion_tokens: 7,
      cost: 0.5,
      prompt_tokens_details: { cached_tokens: 60, cache_write_tokens: 10 },
    };
    const [turn] = read([
      text,
      chunk({}, "stop", { usage: { prompt_tokens: 1 } }),
      { choices: [], usage },
    ]);
    expect(turn.usage).toEqual({
      inputTokens: 30,
      outputTokens: 7,
      cacheReadTokens: 60,
      cacheWriteTokens: 10,
      cost: 0.5,
    });
  });

  test("is not taken from a proxy's changing ids, or from another choice", () => {
    const other = { choices: [{ index: 1, delta: { content: "x" }, finish_reason: "length" }] };
    const records = [text, other, chunk({ content: " on" }, null, { id: "b" }), answer(".", "c")];
    const { turns, diagnostics } = readTranscript(JSON.stringify(records));

    expect(outline(turns)).toEqual([["completed", "text So on."]]);
    expect(diagnostics).toMatchObject([{ code: "unread-records", count: 1 }]);
  });
});

const HISTORY = [
  { role: "system", content: "Be brief." },
  {
    role: "user",
    content: [
      { type: "text", text: "What is it?" },
      { type: "image_url", image_url: { url: "https://example.test/a.png" } },
    ],
  },
  { role: "assistant", content: null, tool_calls: [call("1", "look", '{"at":"a"}')] },
  { role: "tool", tool_call_id: "1", content: "A cat" },
  { role: "assistant", content: "<think>Easy.</think>A cat." },
  { role: "user", content: "Age?" },
  { role: "assistant", function_call: { name: "guess", arguments: "{}" } },
  { role: "function", name: "guess", content: "3" },
  { role: "assistant", content: "Three." },
];

describe("saved input", () => {
  test.each([[HISTORY], [{ model: "m", messages: HISTORY }]])(
    "is read as a list or as a request",
    (saved) => {
      const { format, turns, diagnostics } = readTranscript(JSON.stringify(saved, null, 2));
      expect([format, diagnostics]).toEqual(["openai-chat", []]);
      expect(outline(turns)).toEqual([
        ["unknown", "user What is it?", "tool look succeeded", "reasoning Easy.", "text A cat."],
        ["unknown", "user Age?", "tool guess succeeded", "text Three."],
      ]);
      expect(turns[0].items[0].attachments).toEqual([{ url: "https://example.test/a.png" }]);
    },
  );

  test("may be a plain history, with repeats", () => {
    const pair = [
      { role: "user", content: "Hi" },
      { role: "assistant", content: "Yes?" },
    ];
    const { format, turns } = readTranscript(JSON.stringify([...pair, ...pair, pair[0]]));
    expect(format).toBe("openai-chat");
    expect(turns.map(({ status }) => status)).toEqual(["unknown", "unknown", "interrupted"]);
  });

  test("may be a whole response, with sources and images", () => {
    const cited = {
      type: "url_citation",
      url_citation: { url: "https://example.test", title: "Page" },
    };
    const message = {
      content: "See.",
      annotations: [cited, cited],
      images: [{ type: "image_url", image_url: { url: "data:," } }],
    };
    const turns = read([{ created: 5, choices: [{ message, finish_reason: "stop" }] }], {
      end: false,
    });
    expect(outline(turns)).toEqual([
      ["completed", "text See.", "file (data:,)", "source (https://example.test)"],
    ]);
    expect(turns[0].startedAt).toBe(5000);
  });

  test("that moves on from an unanswered call begins a new turn", () => {
    expect(
      read([HISTORY[1], HISTORY[2], HISTORY[5], HISTORY[8]]).map(({ status }) => status),
    ).toEqual(["interrupted", "unknown"]);
  });
});

test("the official client's stream reaches the store", async () => {
  const body = [chunk({ reasoning_content: "Hm." }), answer("Hello.", "r1")]
    .map((each) => `data: ${JSON.stringify(each)}\n\n`)
    .join("");
  const client = new OpenAI({
    apiKey: "unused",
    fetch: async () => new Response(`${body}data: [DONE]\n\n`),
  });
  const store = createActivityStore();

  await readStream(client.chat.completions.create({ model: "m", messages: [], stream: true }), {
    adapter: create(),
    store,
    sessionId: "s",
  });
  expect(outline(store.turns("s"))).toEqual([["completed", "reasoning Hm.", "text Hello."]]);
});

test("a record of another kind is reported, and mangled ones never throw", () => {
  const faults = [];
  expect(create({ onDiagnostic: ({ code }) => faults.push(code) }).push({ level: "info" })).toEqual(
    [],
  );
  expect(faults).toEqual(["bad-record"]);

  expectToSurviveMangling(create, [
    ...HISTORY,
    { messages: HISTORY },
    calls(call("1", "f", "{")),
    chunk({ content: "<think>", reasoning_details: [{ text: "a" }] }),
    chunk({}, "stop", { usage: { prompt_tokens: 1 }, error: { code: 1 } }),
    wantsTools,
  ]);
});

test("a finish reason that is not known does not make the turn completed", () => {
  const choices = [{ delta: { content: "Hi" }, finish_reason: "something_new" }];
  const adapter = create();
  const events = [...adapter.push({ choices }), ...adapter.end()];
  expect(events.at(-1)).toMatchObject({ type: "turn-end", reason: "unknown" });
});
