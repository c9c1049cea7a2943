import { reduceEvents } from "@stepfold/core";
import { describe, expect, test } from "vitest";
import { expectToSurviveMangling } from "../../testing/mangling.ts";
import { itemsOf, outline } from "../../testing/outline.ts";
import { pushAll, replay } from "../../testing/replay.ts";
import { readTranscript } from "../../input/transcript/read-transcript.ts";
import { createAnthropicAdapter } from "./adapter.ts";
import {
  blockEvents,
  messageEnd,
  messageStart,
  result,
  streamed,
  text,
  thinking,
  toolUse,
} from "./testing/messages.ts";

const read = (...records: unknown[]) => replay(createAnthropicAdapter(), records.flat());
const user = (content: unknown) => ({ role: "user", content });
const assistant = (content: unknown) => ({ role: "assistant", content });
const server = (id: string, name: string) => toolUse(id, name, { q: 1 }, "server_tool_use");
const served = (id: string, content: unknown) => ({
  type: "any_tool_result",
  tool_use_id: id,
  content,
});

describe("a stream", () => {
  test("shows arguments as they arrive, and leaves two client calls for the host to run", () => {
    const adapter = createAnthropicAdapter();
    const events = streamed(
      "m1",
      [toolUse("a", "read", { path: "x" }), toolUse("b", "list")],
      "tool_use",
    );

    const early = pushAll(adapter, events.slice(0, 3));
    expect(itemsOf(early, "tool")).toMatchObject([{ status: "pending", inputText: '{"p' }]);

    const turns = replay(adapter, events.slice(3), early);
    expect(outline(turns)).toEqual([["waiting", "tool read pending", "tool list pending"]]);
    expect(itemsOf(turns, "tool").map(({ input }) => input)).toEqual([{ path: "x" }, {}]);
  });

  test("keeps a server call open until its result comes in a later message", () => {
    const first = streamed("m1", [toolUse("a", "mine"), server("s", "theirs")], "tool_use");
    expect(outline(read(first))).toEqual([["waiting", "tool mine pending", "tool theirs pending"]]);

    const turns = read(
      first,
      user([result("a", "ok")]),
      streamed("m2", [served("s", []), text("Done")]),
    );
    expect(outline(turns)).toEqual([
      ["completed", "tool mine succeeded", "tool theirs succeeded", "text Done"],
    ]);
    expect(turns[0]).toMatchObject({
      iterations: 2,
      model: "scripted",
      usage: { inputTokens: 20, cacheReadTokens: 200, outputTokens: 10 },
    });
  });

  test("continues one turn after pause_turn", () => {
    const turns = read(
      streamed("m1", [server("s", "web_search")], "pause_turn"),
      streamed("m2", [served("s", []), text("More")], "pause_turn"),
      streamed("m3", [text("Done")]),
    );
    expect(outline(turns)).toEqual([
      ["completed", "tool web_search succeeded", "text More", "text Done"],
    ]);
  });

  test("nests a call that came whole from executed code, and completes without its result", () => {
    const turns = read(
      streamed("m1", [server("s", "code_execution")], "tool_use"),
      messageStart("m2", [{ ...toolUse("a", "roll"), caller: { tool_id: "s" } }]),
      { type: "message_stop" },
      streamed("m3", [served("s", { return_code: 0 }), text("Six")]),
    );
    expect(outline(turns)).toEqual([
      ["completed", "tool code_execution succeeded", "tool roll interrupted in s", "text Six"],
    ]);
  });

  test.each([
    [{ content: { return_code: 2, stderr: "" } }, { exitCode: 2 }],
    [
      { content: { type: "x_tool_result_error", error_code: "unavailable" } },
      { error: "unavailable" },
    ],
    [{ is_error: true, content: [text("No such page")] }, { error: "No such page" }],
  ])("reads %j as a failure", (fields, expected) => {
    const turns = read(streamed("m", [server("s", "run"), { ...served("s", 0), ...fields }]));
    expect(itemsOf(turns, "tool")).toMatchObject([{ status: "failed", ...expected }]);
  });

  test("joins cited blocks into one answer, and keeps nothing encrypted", () => {
    const citation = { url: "https://a.test", title: "A", cited_text: "q", encrypted_index: "SIG" };
    const cite = {
      type: "content_block_delta",
      index: 6,
      delta: { type: "citations_delta", citation },
    };
    const events = streamed("m", [
      thinking("Look"),
      thinking(""),
      { type: "redacted_thinking", data: "SIG" },
      server("s", "web_search"),
      served("s", [{ url: "https://a.test", encrypted_content: "SIG" }]),
      text("It is "),
      text("sunny."),
    ]);
    const turns = read(events.toSpliced(-5, 0, cite, cite));

    expect(outline(turns)).toEqual([
      [
        "completed",
        "reasoning Look",
        "reasoning (withheld)",
        "tool web_search succeeded",
        "text It is sunny.",
        "source (https://a.test)",
      ],
    ]);
    expect(itemsOf(turns, "reasoning")[1]?.redacted).toBe(true);
    expect(itemsOf(turns, "source")).toMatchObject([
      { url: "https://a.test", title: "A", quote: "q" },
    ]);
    expect(JSON.stringify(turns)).not.toContain("SIG");
  });

  test("keeps each passage that is quoted from one page", () => {
    const cited = (quote: string) => ({
      ...text("So."),
      citations: [{ url: "https://a.test", cited_text: quote }],
    });
    const turns = read([{ role: "assistant", content: [cited("a"), cited("b"), cited("a")] }]);

    expect(itemsOf(turns, "source")).toMatchObject([
      { id: "source:https://a.test", quote: "a" },
      { url: "https://a.test", quote: "b" },
    ]);
  });

  test("shows a compaction with its summary, and the files that code made", () => {
    const made = served("s", { return_code: 0, content: [{ file_id: "file_1" }] });
    const turns = read(
      streamed("m", [{ type: "compaction", content: "So far" }, server("s", "run"), made]),
    );

    expect(itemsOf(turns, "notice")).toMatchObject([{ kind: "compaction", details: "So far" }]);
    expect(itemsOf(turns, "file")).toMatchObject([{ name: "file_1" }]);
  });

  test.each([
    ["a block", [{ type: "fallback", from: { model: "scripted" }, to: { model: "second" } }], []],
    ["its usage alone", [], [{ type: "fallback_message", model: "second" }]],
  ])("names the model that took over, from %s", (_sign, blocks, iterations) => {
    const events = streamed("m", [...blocks, text("Hello")]);
    const turns = read(events.toSpliced(-1, 0, { type: "message_delta", usage: { iterations } }));
    expect(turns).toMatchObject([{ status: "completed", model: "second" }]);
  });

  test("counts a compaction's tokens once, however often they are reported", () => {
    const own = { input_tokens: 10, output_tokens: 5 };
    const iterations = [
      { type: "compaction", input_tokens: 900, output_tokens: 40, cache_read_input_tokens: 7 },
      { type: "message", ...own },
    ];
    const deltas = [{ ...own, iterations }, { iterations }, { output_tokens: 6 }].map((usage) => ({
      type: "message_delta",
      usage,
    }));
    const turns = read(streamed("m", [text("Hello")]).toSpliced(-1, 0, ...deltas));
    expect(turns[0]?.usage).toEqual({ inputTokens: 910, outputTokens: 46, cacheReadTokens: 107 });
  });

  test("keeps the text of arguments that max_tokens cut short", () => {
    const cut = blockEvents(toolUse("a", "write", { text: "long" }), 0).slice(0, 2);
    const turns = read(messageStart("m"), cut, messageEnd("max_tokens"));

    expect(turns[0]?.status).toBe("max-tokens");
    expect(itemsOf(turns, "tool")).toMatchObject([{ status: "interrupted", inputText: '{"t' }]);
  });

  test.each([
    ["refused", messageEnd("refusal", { explanation: "Unsafe" }), "notice Unsafe"],
    [
      "error",
      { type: "error", error: { type: "overloaded_error", message: "Busy" } },
      "notice Busy",
    ],
    [
      "rate-limited",
      { type: "error", error: { type: "rate_limit_error", message: "Slow" } },
      "notice Slow",
    ],
    ["interrupted", [], "notice (interrupted)"],
  ])("ends as %s and keeps the text before", (status, ending, card) => {
    const turns = read(messageStart("m"), blockEvents(text("Hello"), 0), ending);
    expect(outline(turns)).toEqual([[status, "text Hello", card]]);
  });

  test("still reads text whose start was lost", () => {
    expect(outline(read(streamed("m", [text("Hello")]).slice(2)))).toEqual([
      ["completed", "text Hello"],
    ]);
  });
});

describe("a host", () => {
  const asks = streamed("m1", [toolUse("a", "read")], "tool_use");
  const answers = streamed("m2", [text("Done")]);

  test("may dispatch its own events, and make an adapter for each request", () => {
    let turns = reduceEvents(
      [],
      [
        { type: "turn-start", turnId: "mine" },
        { type: "user", id: "u", text: "Go" },
      ],
    );
    turns = replay(createAnthropicAdapter(), asks, turns);
    turns = reduceEvents(turns, [{ type: "tool-end", callId: "a", output: "ok" }]);
    turns = replay(createAnthropicAdapter(), answers, turns);
    turns = replay(createAnthropicAdapter(), streamed("m3", [text("Again")]), turns);

    expect(turns[0]?.id).toBe("mine");
    expect(outline(turns)).toEqual([
      ["completed", "user Go", "tool read succeeded", "text Done"],
      ["completed", "text Again"],
    ]);
  });

  test("keeps its denial when it reports the refusal to the model", () => {
    const adapter = createAnthropicAdapter();
    let turns = replay(adapter, asks);
    turns = reduceEvents(turns, [{ type: "tool-end", callId: "a", status: "denied" }]);
    turns = replay(adapter, [user([result("a", "Not allowed")]), ...answers], turns);
    expect(outline(turns)).toEqual([["completed", "tool read denied", "text Done"]]);
  });

  test("begins no turn with a result that comes after it stopped the run", () => {
    const adapter = createAnthropicAdapter();
    let turns = reduceEvents(replay(adapter, asks), [{ type: "turn-end", reason: "cancelled" }]);
    turns = replay(adapter, [user([result("a", "ok")])], turns);
    expect(outline(turns)).toEqual([["cancelled", "tool read succeeded"]]);
  });
});

describe("a saved conversation", () => {
  const image = { type: "image", source: { type: "base64", media_type: "image/png", data: "AA" } };
  const messages = [
    user([image, text("What is it?")]),
    assistant([thinking("Zoom"), toolUse("a", "zoom"), toolUse("b", "crop")]),
    user([result("b", "Too small", true), result("a", "ok"), text("Be brief")]),
    assistant("A cat."),
    user("Sure?"),
    assistant([toolUse("c", "zoom")]),
    user("Never mind"),
  ];

  test.each([[messages], [{ system: "Be kind", messages }]])(
    "is read as a list or a request",
    (saved) => {
      const { format, turns, diagnostics } = readTranscript(JSON.stringify(saved, null, 2));

      expect({ format, diagnostics }).toEqual({ format: "anthropic", diagnostics: [] });
      expect(outline(turns)).toEqual([
        [
          "unknown",
          "user What is it?",
          "reasoning Zoom",
          "tool zoom succeeded",
          "tool crop failed",
          "user Be brief",
          "text A cat.",
        ],
        ["interrupted", "user Sure?", "tool zoom interrupted", "notice (interrupted)"],
        ["interrupted", "user Never mind", "notice (interrupted)"],
      ]);
      expect(itemsOf(turns, "user")[0]?.attachments?.[0]?.url).toBe("data:image/png;base64,AA");
    },
  );

  test("gives the same items as the stream of the same message", () => {
    const content = [
      thinking("Hm"),
      text("One "),
      text("two"),
      toolUse("a", "read", { path: "x" }),
    ];
    const whole = { ...messageStart("m", content).message, stop_reason: "tool_use" };
    expect(read(whole)[0]?.items).toEqual(read(streamed("m", content, "tool_use"))[0]?.items);
  });

  test("survives mangled records", () => {
    const blocks = [
      thinking("Hm"),
      toolUse("a", "read"),
      server("s", "run"),
      served("s", { return_code: 1 }),
      text("Hello"),
    ];
    expectToSurviveMangling(createAnthropicAdapter, [
      ...messages,
      ...streamed("m", blocks, "tool_use"),
    ]);
  });
});
