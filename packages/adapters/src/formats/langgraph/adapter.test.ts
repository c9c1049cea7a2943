import { describe, expect, test } from "vitest";
import { expectToSurviveMangling } from "../../testing/mangling.ts";
import { outline } from "../../testing/outline.ts";
import { turnsOf } from "../../testing/replay.ts";
import { readTranscript } from "../../input/transcript/read-transcript.ts";
import { createLangGraphAdapter as create } from "./adapter.ts";

const human = (id, more) => ({ type: "human", id, content: id, ...more });
const ai = (id, content, more) => ({ type: "ai", id, content, ...more });
const rm = (id, path = id) => ({ id, name: "rm", args: { path } });
const calling = (id, ...tool_calls) => ai(id, "", { tool_calls });
const result = (id, more) => ({
  type: "tool",
  id: `t-${id}`,
  tool_call_id: id,
  content: "ok",
  ...more,
});
const values = (...messages) => ["values", { messages }];
const chunk = (id, content, more, metadata = {}) => [
  "messages",
  [{ type: "AIMessageChunk", id, content, ...more }, metadata],
];
const paused = (value, more) => ["updates", { __interrupt__: [{ id: "i", value, ...more }] }];
const protocol = (method, data, namespace = []) => ({
  type: "event",
  method,
  params: { namespace, timestamp: 7, data },
});

const read = (records, options) => turnsOf(create, records, options);
const steps = (...records) => outline(read(records));

describe("messages", () => {
  const thread = [human("Hi"), ai("a", "Hello.")];
  const dump = (name, kwargs) => ({
    lc: 1,
    type: "constructor",
    id: ["langchain_core", name],
    kwargs,
  });

  test.each([
    ["a list", thread],
    ["a state", { messages: thread }],
    ["a thread", { thread_id: "t", status: "idle", values: { messages: thread }, interrupts: {} }],
    ["constructor dumps", [dump("HumanMessage", thread[0]), dump("AIMessage", thread[1])]],
    ["Python's dictionaries", thread.map((data) => ({ type: data.type, data }))],
    ["Python's stream parts", [{ type: "values", ns: [], data: { messages: thread } }]],
  ])("are read from %s", (name, saved) => {
    // Only a thread says that its run is over.
    const status = name === "a thread" ? "completed" : "unknown";
    const { format, turns } = readTranscript(JSON.stringify(saved, null, 2));
    expect([format, ...outline(turns)]).toEqual(["langgraph", [status, "user Hi", "text Hello."]]);
  });

  test.each([
    [{ content: [{ type: "reasoning", reasoning: "Hm" }] }],
    [{ content: [{ type: "thinking", thinking: "Hm", signature: "sig" }] }],
    [{ content: [{ type: "reasoning", summary: [{ text: "Hm" }] }] }],
    [{ content: [{ type: "reasoning_content", reasoning_content: { text: "Hm" } }] }],
    [{ additional_kwargs: { reasoning_content: "Hm" } }],
    [{ additional_kwargs: { reasoning: { summary: [{ text: "Hm" }] } } }],
    [
      {
        content: [{ type: "reasoning", reasoning: "Hm" }],
        additional_kwargs: { reasoning_content: "Hm" },
      },
    ],
  ])("give their reasoning once, from %j", (fields) => {
    expect(steps(chunk("a", "", fields), values(ai("a", "", fields)))).toEqual([
      ["completed", "reasoning Hm"],
    ]);
  });

  test("carry redactions, the provider's own calls, sources and files", () => {
    const turns = read([
      ai("a", [
        { type: "redacted_thinking", data: "cipher" },
        { type: "server_tool_use", id: "s", name: "web_search", input: {} },
        {
          type: "web_search_tool_result",
          tool_use_id: "s",
          content: [{ encrypted_content: "cipher" }],
        },
        { type: "text", text: "A ", citations: [{ url: "https://example.test" }] },
        { type: "text", text: "b." },
        { type: "image", base64: "AA", mime_type: "image/png" },
      ]),
    ]);
    expect(outline(turns).flat().slice(1)).toEqual([
      "reasoning (withheld)",
      "tool web_search succeeded",
      "text A b.",
      "source (https://example.test)",
      "file (data:image/png;base64,AA)",
    ]);
    expect(JSON.stringify(turns)).not.toContain("cipher");
  });

  test("that middleware wrote are not the user's words", () => {
    const summary = human("sum", { additional_kwargs: { lc_source: "summarization" } });
    const hidden = human("note", { additional_kwargs: { hide_from_ui: true } });
    const first = [{ type: "system", content: "Rules" }, human("Hi"), hidden, ai("a", "One.")];
    expect(steps(values(...first), values(summary, first[3], ai("b", "Two.")))).toEqual([
      ["completed", "user Hi", "text One.", "notice (compaction)", "text Two."],
    ]);
  });

  test("are not repeated when they gain an id, or change it", () => {
    const records = [
      { role: "user", content: "Hi" },
      values(human("Hi")),
      chunk("run", "Hello."),
      values(human("Hi"), ai("msg", "Hello.")),
    ];
    expect(steps(...records)).toEqual([["completed", "user Hi", "text Hello."]]);
  });

  test("follow the state when it rewrites, removes or goes back", () => {
    expect(
      steps(chunk("a", "Secret"), values(ai("a", "Secret")), values(ai("a", "[hidden]"))),
    ).toEqual([["completed", "text [hidden]"]]);
    expect(
      steps(values(...thread), ["updates", { node: { messages: [{ type: "remove", id: "a" }] } }]),
    ).toEqual([["completed", "user Hi"]]);
    expect(
      steps(
        values(...thread, human("More"), ai("b", "No.")),
        values(human("Hi")),
        values(human("Hi"), ai("c", "Hey.")),
      ),
    ).toEqual([["completed", "user Hi", "text Hey."]]);
  });

  test("grow in the server's older messages mode", () => {
    const partial = (text) => ({ event: "messages/partial", data: [ai("a", text)] });
    expect(read([partial("He"), partial("Hello")], { end: false })[0].items).toMatchObject([
      { text: "Hello", streaming: true },
    ]);
    expect(steps(partial("He"), { event: "messages/complete", data: [ai("a", "Hello.")] })).toEqual(
      [["completed", "text Hello."]],
    );
  });

  test("may live under another key", () => {
    const turns = turnsOf(() => create({ messagesKey: "chat" }), [{ chat: thread }]);
    expect(outline(turns)).toEqual([["completed", "user Hi", "text Hello."]]);
  });
});

describe("calls", () => {
  test.each([
    ["succeeded", { status: "success", content: "Error: none" }],
    ["failed", { status: "error" }],
    ["denied", { status: "error", additional_kwargs: { lc_data: { decision: "reject" } } }],
    ["denied", { status: "error", content: "User rejected the tool call for `rm` with id c" }],
  ])("end as %s", (status, fields) => {
    expect(steps(calling("a", rm("c")), result("c", fields))[0][1]).toBe(`tool rm ${status}`);
  });

  test("are pending while their arguments stream, and failed if those are invalid", () => {
    const parts = [
      { index: 1, id: "c", name: "rm", args: '{"p' },
      { index: 1, args: 'ath"' },
    ];
    const records = parts.map((part) =>
      chunk("a", "", { tool_call_chunks: [part], invalid_tool_calls: [part] }),
    );
    expect(read(records, { end: false })[0].items).toMatchObject([
      { status: "pending", inputText: '{"path"' },
    ]);

    const whole = ai("a", "", {
      invalid_tool_calls: [{ id: "c", name: "rm", args: '{"path"', error: "Malformed" }],
    });
    expect(read([...records, values(whole)])[0].items).toMatchObject([
      { status: "failed", error: "Malformed" },
    ]);
  });

  test("that use an id again get a second row", () => {
    const messages = [
      human("Go"),
      calling("a", rm("c")),
      result("c"),
      calling("b", rm("c")),
      result("c", { id: "t2", status: "error" }),
    ];
    expect(
      steps(...messages.map((_, count) => values(...messages.slice(0, count + 1))))
        .flat()
        .slice(2),
    ).toEqual(["tool rm succeeded", "tool rm failed"]);
  });

  test("of write_todos update one plan", () => {
    const plan = (id, status) => [
      calling(`a${id}`, { id, name: "write_todos", args: { todos: [{ content: "Do", status }] } }),
      result(id),
    ];
    const [{ items }] = read([...plan("1", "pending"), ...plan("2", "in_progress")]);
    expect(items.filter(({ type }) => type === "plan")).toMatchObject([
      { entries: [{ text: "Do", status: "in-progress" }] },
    ]);
  });

  test("own the subagent that was given their prompt, whichever starts first", () => {
    const task = (id) => ({ id, name: "task", args: { description: `Do ${id}` } });
    const inner = (id) => ({
      event: `values|tools:${id}x`,
      data: { messages: [human(`Do ${id}`), ai(`in-${id}`, id)] },
    });
    const [{ items }] = read([values(calling("a", task("1"), task("2"))), inner("2"), inner("1")]);
    expect(items.filter(({ type }) => type === "text")).toMatchObject([
      { text: "2", parentId: "2" },
      { text: "1", parentId: "1" },
    ]);
  });

  test("show progress, and the protocol's times", () => {
    const tools = (data) => protocol("tools", { tool_call_id: "c", ...data }, ["tools:1"]);
    const records = [
      tools({ event: "tool-started", tool_name: "rm", input: "{}" }),
      tools({ event: "tool-output-delta", delta: "50%" }),
    ];
    expect(read(records, { end: false })[0].items).toMatchObject([
      { status: "running", output: "50%", startedAt: 7 },
    ]);
  });
});

describe("interrupts", () => {
  function answered(record, choice) {
    const adapter = create();
    const card = [calling("a", rm("c1"), rm("c2")), record]
      .flatMap((each) => adapter.push(each))
      .at(-1);
    return {
      card,
      resume: () => adapter.commandFor({ requestId: card.requestId, ...choice }).resume.i,
    };
  }
  const python = (...allowed_decisions) =>
    paused({
      action_requests: [{ name: "rm", args: { path: "c2" } }],
      review_configs: [{ action_name: "rm", allowed_decisions }],
    });

  test("in Python's spelling find their call by its arguments, and take an edit", () => {
    const { card, resume } = answered(python("approve", "edit", "reject"), {
      decision: "allow",
      input: { path: "z" },
    });
    expect(card).toMatchObject({ callId: "c2", acceptsEdit: true, acceptsReason: true });
    expect(resume()).toMatchObject({
      decisions: [{ type: "edit", edited_action: { name: "rm", args: { path: "z" } } }],
    });
  });

  test("offer and accept only what the graph allows", () => {
    const { card, resume } = answered(python("approve"), { decision: "deny" });
    expect(card).toMatchObject({
      options: [{ decision: "allow" }],
      acceptsEdit: undefined,
      acceptsReason: undefined,
    });
    expect(resume).toThrow('does not accept "deny"');
  });

  test("of the older inbox kind, and with choices, are answered in their own forms", () => {
    const inbox = paused([
      {
        action_request: { action: "rm", args: { path: "c1" } },
        config: { allow_accept: true, allow_ignore: true },
      },
    ]);
    expect(answered(inbox, { decision: "allow" }).resume()).toEqual([
      { type: "accept", args: null },
    ]);

    const { card, resume } = answered(paused({ question: "Which?", options: ["a", "b"] }), {
      decision: "respond",
      input: { answer: "b" },
    });
    expect(card.questions).toMatchObject([
      { id: "answer", text: "Which?", choices: [{ value: "a" }, { value: "b" }] },
    ]);
    expect(resume()).toBe("b");
  });

  test("come as input.requested in the event protocol", () => {
    const asked = protocol("input.requested", { interrupt_id: "i", payload: "Why?" });
    expect(steps(asked, protocol("lifecycle", { event: "interrupted" }))).toEqual([
      ["waiting", "approval pending"],
    ]);
  });

  test.each([[["updates", { __interrupt__: [] }]], [paused({ type: "tool", toolCall: rm("c") })]])(
    "that ask the user nothing leave the call pending",
    (record) => {
      expect(steps(calling("a", rm("c")), record)).toEqual([["waiting", "tool rm pending"]]);
    },
  );
});

test.each([
  ["interrupted", [chunk("a", "So")]],
  ["interrupted", [values(human("Go"), calling("a", rm("c")))]],
  ["interrupted", [{ values: { messages: [human("Go"), ai("a", "So")] }, next: ["node"] }]],
  ["completed", [chunk("a", "So"), chunk("a", "", { chunk_position: "last" })]],
  ["max-tokens", [ai("a", "So", { response_metadata: { finish_reason: "length" } })]],
  [
    "max-iterations",
    [{ event: "error", data: { error: "GraphRecursionError", message: "Too many" } }],
  ],
  ["rate-limited", [{ event: "error", data: { error: "RateLimitError", message: "Slow" } }]],
  [
    "rate-limited",
    [{ event: "error", data: { lc_error_code: "MODEL_RATE_LIMIT", message: "No" } }],
  ],
  [
    "timeout",
    [{ values: { messages: [human("Go")] }, next: ["n"], tasks: [{ error: "ReadTimeout('')" }] }],
  ],
  ["error", [{ event: "error", data: { error: "ValueError", message: "Row 429 is empty" } }]],
  ["error", [{ values: { messages: [human("Go")] }, next: ["node"], tasks: [{ error: "Broke" }] }]],
])("a run ends as %s (%#)", (status, records) => {
  expect(read(records).map((turn) => turn.status)).toEqual([status]);
});

describe("a recording is called completed only on evidence", () => {
  const stopped = { response_metadata: { finish_reason: "stop" } };
  const answered = [human("Go"), ai("a", "So")];
  const between = [human("Go"), { ...calling("a", rm("c")), ...stopped }, result("c")];
  const end = (status) => ({ event: "end", data: { status } });

  test.each([
    ["completed", "the model's stop reason", [values(human("Go"), ai("a", "So", stopped))]],
    ["completed", "a state with nothing next", [{ values: { messages: answered }, next: [] }]],
    ["completed", "the server's last event", [values(...answered), end("success")]],
    ["unknown", "an answer alone", [values(...answered)]],
    ["unknown", "a result that nothing followed", [values(...between)]],
    [
      "unknown",
      "a state that someone wrote",
      [{ values: { messages: answered }, next: [], metadata: { source: "update" } }],
    ],
    ["interrupted", "a run that was cancelled", [values(...between), end("interrupted")]],
    ["interrupted", "a breakpoint", [values(...answered), ["updates", { __interrupt__: [] }]]],
    [
      "interrupted",
      "the protocol's word",
      [protocol("values", { messages: between }), protocol("lifecycle", { event: "interrupted" })],
    ],
  ])("%s after %s", (status, _name, records) => {
    const { turns } = readTranscript(records.map((each) => JSON.stringify(each)).join("\n"));
    expect(turns.map((turn) => turn.status)).toEqual([status]);
  });

  test("a message that got no reply has no ending", () => {
    const [first] = read([values(human("One"), human("Two"), ai("a", "So"))]);
    expect(first.status).toBe("unknown");
  });
});

describe("a rejection with the user's reason, which looks like any error,", () => {
  const review = { action_requests: [{ name: "rm", args: { path: "c" } }] };
  const asked = [values(human("Go"), calling("a", rm("c"))), paused(review)];
  const error = result("c", { status: "error", content: "Keep it" });
  const node = "HumanInTheLoopMiddleware.after_model";
  const verdicts = (...records) => steps(...asked, ...records)[0].slice(2, 4);

  test.each([
    ["updates", ["updates", { [node]: { messages: [error] } }]],
    ["messages", ["messages", [error, { langgraph_node: node }]]],
    ["tasks", ["tasks", { id: "t", name: node, result: { messages: [error] }, interrupts: [] }]],
  ])("is a denial where the mode %s names the node", (_mode, record) => {
    const state = values(human("Go"), calling("a", rm("c")), error);
    expect(verdicts(record, state)).toEqual(["tool rm denied", "approval denied"]);
  });

  test.each([
    [node, ["tool rm denied", "approval denied"]],
    ["tools", ["tool rm failed", "approval expired"]],
  ])("goes by the checkpoint before it, which names %s", (next, expected) => {
    const messages = [human("Go"), calling("a", rm("c"))];
    const before = ["checkpoints", { values: { messages }, next: [next] }];
    const after = ["checkpoints", { values: { messages: [...messages, error] }, next: ["model"] }];
    expect(verdicts(before, after)).toEqual(expected);
    expect(verdicts(before, values(...messages, error), after)).toEqual(expected);
  });

  test("is otherwise called allowed only if the tool was seen to start", () => {
    const start = ["tools", { event: "on_tool_start", toolCallId: "c", name: "rm" }];
    expect(verdicts(error)).toEqual(["tool rm failed", "approval expired"]);
    expect(verdicts(start, error)).toEqual(["tool rm failed", "approval allowed"]);
  });
});

test("a call of an earlier message that got no result does not leave the turn waiting", () => {
  const tool_call_chunks = [{ index: 0, id: "c", name: "transfer", args: "{}" }];
  expect(steps(chunk("a", "", { tool_call_chunks }), chunk("b", "So"), chunk("b", ""))).toEqual([
    ["completed", "tool transfer interrupted", "text So"],
  ]);
});

test("text stays one item where every chunk has a stop reason", () => {
  const stopped = { response_metadata: { finish_reason: "STOP" } };
  const chunks = [chunk("a", "He", stopped), chunk("a", "llo.", stopped)];
  expect(steps(...chunks, values(ai("a", "Hello.")))).toEqual([["completed", "text Hello."]]);
});

test("a new adapter that is given the whole thread again shows nothing twice", () => {
  const usage_metadata = { input_tokens: 3, output_tokens: 1 };
  const past = (id) => [
    human(id),
    ai(`${id}a`, "So", { tool_calls: [rm("c")], usage_metadata }),
    result("c", { id: `${id}t` }),
    ai(`${id}b`, "Done.", { response_metadata: { finish_reason: "stop" } }),
  ];
  const state = values(...past("One"), ...past("Two"));
  const before = read([state]);
  expect(before.map(({ items }) => items.length)).toEqual([4, 4]);
  expect(read([state], { before })).toEqual(before);
});

test("content that was not understood is counted once, though every state repeats it", () => {
  const diagnostics = [];
  const adapter = create({ onDiagnostic: (each) => diagnostics.push(each) });
  const state = values(
    human("Go"),
    { type: "critic", content: "No" },
    ai("a", [
      { type: "poem", text: "Roses" },
      { type: "tool_use", ...rm("c") },
    ]),
  );
  const others = [
    protocol("gossip", { text: "Psst" }),
    { event: "aside", data: { content: "Hm" } },
    { event: "metadata", data: { run_id: "r" } },
  ];
  for (const record of [state, state, ...others]) adapter.push(record);
  adapter.end();

  expect(diagnostics).toMatchObject([{ code: "unread-records", count: 4 }]);
  expect(diagnostics[0].message).toContain('"critic", "poem", "gossip", "aside"');
});

test("usage leaves out cached tokens", () => {
  const usage_metadata = {
    input_tokens: 10,
    output_tokens: 2,
    input_token_details: { cache_read: 4, cache_creation: 1 },
  };
  expect(read([ai("a", "So", { usage_metadata })])[0].usage).toEqual({
    inputTokens: 5,
    outputTokens: 2,
    cacheReadTokens: 4,
    cacheWriteTokens: 1,
  });
});

test("an earlier turn that the thread went back to does not wait once it is left", () => {
  const first = [human("Go"), ai("a", "So")];
  const turns = read([
    values(...first),
    human("Aside"),
    values(human("Go")),
    paused("Why?"),
    human("More"),
  ]);

  expect(turns.map(({ id }) => id)).toEqual(["Go", "Aside", "More"]);
  expect(turns[0]).toMatchObject({ status: "interrupted", items: [{}, { status: "expired" }, {}] });
});

test("mangled records never throw", () => {
  expectToSurviveMangling(
    create,
    [
      values(human("Go"), calling("a", rm("c")), result("c")),
      values(human("Go")),
      human("More"),
      chunk(
        "b",
        [{ type: "text", text: "a" }],
        { tool_call_chunks: [{ id: "d", name: "rm", args: "{" }] },
        { langgraph_checkpoint_ns: "tools:1|model:2" },
      ),
      paused({
        actionRequests: [rm("c")],
        reviewConfigs: [{ actionName: "rm", allowedDecisions: ["edit"] }],
      }),
      paused("Why?", { response_schema: { properties: { a: { enum: [1] } } } }),
      ["updates", { node: [["messages", [{ type: "remove", id: "Go" }]]] }],
      ["custom", { id: 1 }],
      { values: { messages: [ai("e", "So")] }, next: [], tasks: [{ interrupts: [{ value: 1 }] }] },
      protocol("messages", { event: "message-start", id: "m" }),
      protocol("messages", {
        event: "content-block-finish",
        content: { type: "tool_call", ...rm("c") },
      }),
      protocol("tools", { event: "tool-error", tool_call_id: "c", message: "No" }),
      protocol("lifecycle", { event: "completed" }),
    ],
    "unknown-id",
  );
});
