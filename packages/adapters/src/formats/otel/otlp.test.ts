import { expect, test } from "vitest";
import { readTranscript } from "../../input/transcript/read-transcript.ts";
import { itemsOf, outline } from "../../testing/outline.ts";

// OTLP JSON as a collector's file exporter writes it: one document on each line.

const json = (value) => JSON.stringify(value);
const read = (...documents) => readTranscript(documents.map(json).join("\n"));
const pairs = (fields) => Object.entries(fields).map(([key, each]) => ({ key, value: wrap(each) }));

function wrap(value) {
  if (Array.isArray(value)) return { arrayValue: { values: value.map(wrap) } };
  if (typeof value === "object") return { kvlistValue: { values: pairs(value) } };
  return typeof value === "number" ? { intValue: `${value}` } : { stringValue: value };
}

function span(start, attributes, more?) {
  const times = {
    startTimeUnixNano: `${1_800_000_000 + start}000000000`,
    endTimeUnixNano: `${1_800_000_000 + start}500000000`,
  };
  const spans = [
    {
      traceId: "t",
      spanId: `s${start}`,
      name: "span",
      ...times,
      attributes: pairs(attributes),
      ...more,
    },
  ];
  return { resourceSpans: [{ scopeSpans: [{ spans }] }] };
}

function log(name, body, ids?) {
  const logRecords = [{ eventName: `gen_ai.${name}`, body: wrap(body), ...ids }];
  return { resourceLogs: [{ scopeLogs: [{ logRecords }] }] };
}

const within = (spanId) => ({ traceId: "t", spanId });
const under = (parentSpanId, more?) => ({ parentSpanId, ...more });
const kind = (word) => ({ "openinference.span.kind": word });
const chat = { "gen_ai.operation.name": "chat" };
const content = (role, text) => ({ role, parts: [{ text }] });
const tools = (turns) => itemsOf(turns, "tool");
const answered = [["completed", "user Go", "text Done"]];

test("ADK's logged answer is in `content`", () => {
  const { turns } = read(
    span(0, chat),
    log("user.message", { content: content("user", "Go") }, within("s0")),
    log("choice", { content: content("model", "Done"), finish_reason: "STOP" }, within("s0")),
  );
  expect(outline(turns)).toEqual(answered);
});

test("logs with no content do not hide what the span around them has", () => {
  const { turns } = read(
    span(0, {
      ...chat,
      "gcp.vertex.agent.llm_request": json({ contents: [content("user", "Go")] }),
      "gcp.vertex.agent.llm_response": json({
        content: content("model", "Done"),
        finish_reason: "STOP",
      }),
    }),
    span(1, chat, under("s0")),
    log("user.message", { content: "<elided>" }, within("s1")),
    log("choice", { content: "<elided>", finish_reason: "STOP" }, within("s1")),
  );
  expect(outline(turns)).toEqual(answered);
});

test.for([
  ["with the ids of spans", within("a"), within("b")],
  ["with no ids", {}, {}],
])("a file of logs alone opens, %s", ([, first, second]) => {
  const choice = (text) => ({ finish_reason: "stop", message: { content: text } });
  const { format, turns, diagnostics } = read(
    log("user.message", { content: "Go" }, first),
    log("choice", choice("Done"), first),
    log("user.message", { content: "Go" }, second),
    log("assistant.message", { content: "Done" }, second),
    log("user.message", { content: "More" }, second),
    log("choice", choice("No"), second),
  );
  expect(format).toBe("otel");
  expect(outline(turns)).toEqual([...answered, ["completed", "user More", "text No"]]);
  expect(diagnostics).toEqual([]);
});

test("a log record of a whole request gives its messages and its tokens", () => {
  const attributes = pairs({
    "gen_ai.input.messages": [content("user", "Go")],
    "gen_ai.output.messages": [{ ...content("assistant", "Done"), finish_reason: "stop" }],
    "gen_ai.usage.input_tokens": 3,
  });
  const { turns } = read(log("client.inference.operation.details", {}, { attributes }));
  expect(outline(turns)).toEqual(answered);
  expect(turns[0].usage).toEqual({ inputTokens: 3 });
});

test.for([
  [0, "succeeded"],
  [2, "failed"],
])("Spring AI's tool span with the status %i is a call that %s", ([code, status]) => {
  const attributes = {
    "gen_ai.operation.name": "framework",
    "spring.ai.tool.definition.name": "add",
    "spring.ai.tool.call.arguments": '{"a":1}',
    "spring.ai.tool.call.result": "two",
  };
  const { turns } = read(span(0, attributes, { status: { code } }));
  expect(tools(turns)).toMatchObject([{ name: "add", input: { a: 1 }, output: "two", status }]);
});

test("a retriever's documents are its result, and its inner span is no second call", () => {
  const found = { ...kind("RETRIEVER"), "retrieval.documents.0.document.content": "A page" };
  const { turns } = read(
    span(0, found, { name: "BaseRetriever.retrieve" }),
    span(1, found, under("s0", { name: "VectorIndexRetriever._retrieve" })),
  );
  expect(tools(turns)).toMatchObject([{ output: [{ content: "A page" }] }]);
});

const said = (response) => ({
  ...kind("LLM"),
  "llm.output_messages.0.message.content": "Done",
  "output.value": json(response),
});

test.for([
  [{ status: "completed", incomplete_details: null }, "completed"],
  [{ status: "failed", incomplete_details: null }, "error"],
  [{ status: "incomplete", incomplete_details: { reason: "max_output_tokens" } }, "max-tokens"],
  [{ status: "queued", incomplete_details: null }, "unknown"],
  [{ choices: [{ finish_reason: "content_filter" }] }, "refused"],
])("the raw response %j ends its turn as %s", ([response, status]) => {
  expect(read(span(0, said(response))).turns[0].status).toBe(status);
});

const thought = { reasoning_content: "Hm" };

test.for([
  { choices: [{ message: thought }] },
  [thought],
  { output: [{ type: "reasoning", summary: [{ type: "summary_text", text: "Hm" }] }] },
  { generations: [[{ message: { kwargs: { additional_kwargs: thought } } }]] },
])("reasoning that only the raw response %j has is shown", (response) => {
  const { turns } = read(span(0, said(response)));
  expect(turns[0].items.map(({ text }) => text)).toEqual(["Hm", "Done"]);
});

test("reasoning that only the next request has is shown ahead of its answer", () => {
  const history = [
    { role: "assistant", content: [{ type: "reasoning", text: "Hm" }] },
    { role: "tool", content: [{ type: "tool-result", toolCallId: "c", output: "1" }] },
  ];
  const { turns } = read(
    span(0, chat),
    span(1, { ...chat, "ai.response.text": "First" }, under("s0")),
    span(
      2,
      { ...chat, "ai.prompt.messages": json(history), "ai.response.text": "Done" },
      under("s0"),
    ),
  );
  expect(turns[0].items.flatMap(({ text }) => text ?? [])).toEqual(["Hm", "First", "Done"]);
});

const thinks = (id) => ({
  role: "assistant",
  parts: [
    { type: "reasoning", content: "Hm" },
    { type: "tool_call", id, name: "f" },
  ],
});
test.for([
  ["the same trace", "t", "c", ["Hm"]],
  ["a later trace", "u", "c", ["Hm"]],
  ["the history of other calls", "t", "other", []],
] as const)(
  "reasoning in a request of %s goes only to its own answer",
  ([, traceId, id, shown]) => {
    const asks = { role: "assistant", parts: thinks("c").parts.slice(1) };
    const result = { role: "tool", parts: [{ type: "tool_call_response", id, response: "1" }] };
    const { turns } = read(
      span(0, { ...chat, "gen_ai.output.messages": json([asks]) }),
      span(1, { ...chat, "gen_ai.input.messages": json([thinks(id), result]) }, { traceId }),
    );
    expect(turns[0].items.map(({ text, name }) => text ?? name)).toEqual([...shown, "f"]);
  },
);

test("a request that is tried again does not repeat the reasoning in its history", () => {
  const result = { role: "tool", parts: [{ type: "tool_call_response", id: "c", response: "1" }] };
  const request = { ...chat, "gen_ai.input.messages": json([thinks("c"), result]) };
  const { turns } = read(
    span(0, { ...chat, "gen_ai.output.messages": json([thinks("c")]) }),
    span(1, { ...request, "error.type": "Timeout" }),
    span(2, request),
  );
  expect(itemsOf(turns, "reasoning")).toHaveLength(1);
});

test("the items of the Responses API, packed into one text, are a prompt, reasoning, calls and results", () => {
  const request = (items, text) => ({
    ...chat,
    "gen_ai.response.id": "resp_1",
    "gen_ai.usage.total_tokens": 1,
    "gen_ai.input.messages": json([
      { role: "user", parts: [{ type: "text", content: json(items) }] },
    ]),
    "gen_ai.output.messages": json([content("assistant", text)]),
  });
  const prompt = { role: "user", content: "Go" };
  const call = (id) => ({
    type: "function_call",
    id: "item",
    call_id: id,
    name: id,
    arguments: "{}",
  });
  const result = (id, output) => ({ type: "function_call_output", call_id: id, output });
  const thought = { type: "reasoning", summary: [{ type: "summary_text", text: "Hm" }] };
  const history = [
    prompt,
    thought,
    call("a"),
    call("b"),
    result("a", "1"),
    result("b", "Error: No"),
  ];

  const { turns } = read(
    span(0, request([prompt], "First")),
    span(1, request(history, "Done"), { traceId: "u" }),
  );
  expect(turns[0].items.map(({ text, name }) => text ?? name)).toEqual([
    "Go",
    "Hm",
    "First",
    "a",
    "b",
    "Done",
  ]);
  expect(tools(turns)).toMatchObject([{ output: "1", isUnconfirmed: true }, { status: "failed" }]);
});

test("Strands' error at the limit of tokens ends the turn as that limit", () => {
  const { turns } = read(span(0, { ...chat, "error.type": "MaxTokensReachedException" }));
  expect(turns[0].status).toBe("max-tokens");
});

test("each agent of a crew gives its answer", () => {
  const agent = (raw) => ({ ...kind("AGENT"), "output.value": json({ raw }) });
  const { turns } = read(span(0, agent("Notes")), span(1, agent("Report")));
  expect(turns[0].items.map(({ text }) => text)).toEqual(["Notes", "Report"]);
});

test("what smolagents' code printed is counted in a diagnostic", () => {
  const { diagnostics } = read(
    span(0, { ...kind("CHAIN"), "output.value": "Execution logs:\n4" }, { name: "Step 1" }),
    span(1, said({}), under("s0")),
  );
  expect(diagnostics[0].message).toContain("output of a code step");
});
