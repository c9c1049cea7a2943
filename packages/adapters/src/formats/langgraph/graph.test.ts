import { AIMessage } from "@langchain/core/messages";
import {
  Command,
  interrupt,
  MemorySaver,
  MessagesAnnotation,
  StateGraph,
} from "@langchain/langgraph";
import { tool } from "langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { createActivityStore } from "../../../../store/src/index.ts";
import { answerApproval } from "../../../../store/src/internal.ts";
import { readStream } from "../../input/stream/read-stream.ts";
import { outline } from "../../testing/outline.ts";
import { readTranscript } from "../../input/transcript/read-transcript.ts";
import { createLangGraphAdapter } from "./adapter.ts";
import { scriptedAgent } from "./testing/scripted-agent.ts";

const configurable = { thread_id: "thread" };
const ask = (content, id = content) => ({ messages: [{ role: "user", content, id }] });
const rm = (id, path) => [id, "rm", { path }];

const SOURCES = {
  values: { streamMode: "values" },
  updates: { streamMode: "updates" },
  messages: { streamMode: "messages" },
  tasks: { streamMode: "tasks" },
  checkpoints: { streamMode: "checkpoints" },
  debug: { streamMode: "debug" },
  "all modes": { streamMode: ["values", "updates", "messages", "tools", "tasks", "debug"] },
  "server-sent events": {
    streamMode: ["values", "messages", "tools"],
    encoding: "text/event-stream",
  },
  "the event protocol": { version: "v3" },
  callbacks: { version: "v2" },
};

/** A host that reads a real graph into the real store. */
function host(graph, options, { fresh = false } = {}) {
  const diagnostics = [];
  const onDiagnostic = (diagnostic) => diagnostics.push(diagnostic);
  const store = createActivityStore({ onDiagnostic });
  let adapter = createLangGraphAdapter({ onDiagnostic });
  let running;

  function run(input, config) {
    if (fresh) adapter = createLangGraphAdapter({ onDiagnostic });
    const start = options.version ? graph.streamEvents : graph.stream;
    const source = start.call(graph, input, { configurable, ...options, ...config });
    return (running = readStream(source, { adapter, store, sessionId: "s" }));
  }

  const turns = () => store.turns("s");
  const cards = () =>
    turns()
      .at(-1)
      .items.filter((item) => item.type === "approval" && item.status === "pending");

  async function answer(choice) {
    const at = { sessionId: "s", turnId: turns().at(-1).id, itemId: cards()[0].id };
    await answerApproval(store, at, choice, (given) => {
      const command = adapter.commandFor(given);
      if (command) void run(new Command(command));
    });
    await running;
  }

  const lines = () => (expect(diagnostics).toEqual([]), outline(turns()));
  const steps = () => lines().map((turn) => turn.filter((line) => !line.startsWith("user")));
  return { store, run, turns, cards, answer, lines, steps };
}

describe.each(Object.entries(SOURCES))("a real graph, read through %s", (_name, options) => {
  test("shows each step once, with its usage", async () => {
    const { agent } = scriptedAgent([
      { think: "Two files to go.", say: "On it.", calls: [rm("c1", "a"), rm("c2", "locked")] },
      { say: "One was locked." },
    ]);
    const { run, steps, turns } = host(agent, options);
    await run(ask("Clean up"));

    expect(steps()).toEqual([
      [
        "completed",
        "reasoning Two files to go.",
        "text On it.",
        "tool rm succeeded",
        "tool rm failed",
        "text One was locked.",
      ],
    ]);
    expect(turns()[0]).toMatchObject({
      iterations: 2,
      usage: { inputTokens: 20, outputTokens: 10 },
    });
    expect(turns()[0].items.find(({ type }) => type === "tool")).toMatchObject({
      input: { path: "a" },
      output: "removed a",
    });
  });

  test.each([false, true])(
    "keeps two requests apart (a fresh adapter for each: %s)",
    async (fresh) => {
      const { agent } = scriptedAgent([
        { calls: [rm("c1", "a")] },
        { say: "One." },
        { say: "Two." },
      ]);
      const { run, steps } = host(agent, options, { fresh });
      await run(ask("First"));
      await run(ask("Second"));

      expect(steps()).toEqual([
        ["completed", "tool rm succeeded", "text One."],
        ["completed", "text Two."],
      ]);
    },
  );

  test("nests a subagent's work in the call that started it", async () => {
    const inner = scriptedAgent([{ calls: [rm("c1", "a")] }, { say: "Gone." }], {
      label: "inner",
      nested: true,
    });
    const task = tool(
      async ({ job }, config) => (await inner.agent.invoke(ask(job), config)).messages.at(-1).text,
      { name: "task", description: "Delegates.", schema: z.object({ job: z.string() }) },
    );
    const replies = [
      { calls: [rm("c0", "b"), ["t1", "task", { job: "Remove a" }]] },
      { say: "Done." },
    ];
    const { run, lines, steps, turns } = host(scriptedAgent(replies, { tools: [task] }).agent, {
      ...options,
      subgraphs: true,
    });
    await run(ask("Delegate"));

    expect(steps()).toEqual([
      [
        "completed",
        "tool rm succeeded",
        "tool task succeeded",
        "tool rm succeeded in t1",
        "text Gone. in t1",
        "text Done.",
      ],
    ]);
    expect(lines().join()).not.toContain("Remove a");
    expect(turns()[0].items.find(({ callId }) => callId === "c1").parentId).toBe("t1");
  });
});

test.each([[["checkpoints"]], [["debug"]], [["values", "checkpoints"]]])(
  "a rejection that has lost its marker, as Python's has none, is a denial in %j",
  async (streamMode) => {
    const script = [{ calls: [rm("c", "a")] }, { say: "Done." }];
    const { agent } = scriptedAgent(script, { review: true, mode: "batched" });
    const resume = { decisions: [{ type: "reject", message: "Keep it" }] };
    const lines = [];
    for (const input of [ask("Clean up"), new Command({ resume })])
      for await (const record of await agent.stream(input, { configurable, streamMode }))
        lines.push(
          JSON.stringify(record, (key, value) =>
            /^lc_(data|source)$/.test(key) ? undefined : value,
          ),
        );

    expect(outline(readTranscript(lines.join("\n")).turns)[0]).toContain("tool rm denied");
  },
);

const WITH_INTERRUPTS = [
  "values",
  "updates",
  "all modes",
  "server-sent events",
  "the event protocol",
];

describe.each(
  WITH_INTERRUPTS.flatMap((name) => [
    [name, "batched"],
    [name, "per_call"],
  ]),
)("approvals through %s, %s", (name, mode) => {
  async function paused(calls = [rm("c1", "a"), rm("c2", "b")]) {
    const scripted = scriptedAgent([{ calls }, { say: "Done." }], { review: true, mode });
    const app = host(scripted.agent, SOURCES[name]);
    await app.run(ask("Clean up"));
    return { ...app, ...scripted };
  }

  test("an edit and a rejection go back together", async () => {
    const { answer, cards, steps, removed, turns } = await paused();
    expect(turns()[0].status).toBe("waiting");
    expect(cards().map(({ callId }) => callId)).toEqual(["c1", "c2"]);

    await answer({ decision: "allow", input: { path: "z" } });
    expect(removed).toEqual([]);
    await answer({ decision: "deny", reason: "Keep it" });

    expect(removed).toEqual(["z"]);
    expect(steps()).toEqual([
      [
        "completed",
        "tool rm succeeded",
        "tool rm denied",
        "approval allowed",
        "approval denied",
        "text Done.",
      ],
    ]);
    expect(turns()[0].items.find(({ type }) => type === "tool").input).toEqual({ path: "z" });
  });

  test("a cancellation runs nothing, and leaves a thread that can go on", async () => {
    const { answer, run, steps, removed, model, agent } = await paused();
    await answer({ decision: "cancel" });
    expect([removed, model.asked]).toEqual([[], 1]);

    await run(ask("Never mind"));
    expect(steps()).toEqual([
      [
        "cancelled",
        "tool rm cancelled",
        "tool rm cancelled",
        "approval cancelled",
        "approval cancelled",
      ],
      ["completed", "text Done."],
    ]);
    const { values } = await agent.graph.getState({ configurable });
    expect(values.messages.map(({ type }) => type)).toEqual([
      "human",
      "ai",
      "tool",
      "tool",
      "human",
      "ai",
    ]);
  });

  test("after a cancellation, an answer that is made again gets its card", async () => {
    const replies = [{ calls: [rm("c1", "a")] }, { calls: [rm("c2", "b")] }];
    const { agent } = scriptedAgent(replies, { review: true, mode });
    const { run, answer, cards, turns } = host(agent, SOURCES[name]);
    await run(ask("Clean up"));
    await answer({ decision: "cancel" });

    let before;
    for await (const state of agent.graph.getStateHistory({ configurable }))
      if (state.values.messages?.length === 1) before ??= state.config;
    await run(null, before);
    expect([turns().at(-1).status, cards().map(({ callId }) => callId)]).toEqual([
      "waiting",
      ["c2"],
    ]);
  });

  test("a cancellation leaves every call with a result, also one that needed no approval", async () => {
    let looks = 0;
    const look = tool(() => `seen ${++looks}`, {
      name: "look",
      description: "Looks.",
      schema: z.object({}),
    });
    const calls = [["l1", "look", {}], rm("c1", "a")];
    const { agent } = scriptedAgent([{ calls }], { review: true, mode, tools: [look] });
    const { run, answer } = host(agent, SOURCES[name]);
    await run(ask("Clean up"));
    await answer({ decision: "cancel" });
    await run(ask("Never mind"));
    expect(looks).toBe(mode === "batched" ? 0 : 1);

    const { values } = await agent.graph.getState({ configurable });
    expect(values.messages.flatMap((message) => message.tool_call_id ?? []).sort()).toEqual([
      "c1",
      "l1",
    ]);
  });
});

function graphOf(node) {
  return new StateGraph(MessagesAnnotation)
    .addNode("node", node)
    .addEdge("__start__", "node")
    .compile({ checkpointer: new MemorySaver() });
}

test("a node's questions are asked in turn, and answered in the types of their schemas", async () => {
  const form = z.object({ seats: z.number(), class: z.enum(["first", "second"]) });
  const graph = graphOf(() => {
    const answers = [
      interrupt("Where to?"),
      interrupt("Tickets", { responseSchema: form }),
      interrupt("Pay now?", { responseSchema: z.boolean() }),
    ];
    return { messages: [new AIMessage(JSON.stringify(answers))] };
  });
  const { run, cards, answer, steps } = host(graph, SOURCES.values);
  await run(ask("Book"));

  expect(cards()).toMatchObject([{ questions: [{ id: "answer", text: "Where to?" }] }]);
  await answer({ decision: "respond", input: { answer: "Oslo" } });
  expect(cards()).toMatchObject([
    { message: "Tickets", questions: [{ id: "seats" }, { choices: [{ value: "first" }, {}] }] },
  ]);
  await answer({ decision: "respond", input: { seats: "2", class: "first" } });
  await answer({ decision: "deny" });

  expect(steps()).toEqual([
    [
      "completed",
      "approval allowed",
      "approval allowed",
      "approval denied",
      'text ["Oslo",{"seats":2,"class":"first"},false]',
    ],
  ]);
});

test("a skipped question gives its node null", async () => {
  const graph = graphOf(() => ({ messages: [new AIMessage(`Got ${interrupt("Why?")}`)] }));
  const { run, answer, steps } = host(graph, SOURCES.values);
  await run(ask("Go"));
  await answer({ decision: "deny" });
  expect(steps()).toEqual([["completed", "approval denied", "text Got null"]]);
});

test("a graph's custom data becomes an item", async () => {
  const graph = graphOf((_state, { writer }) => {
    writer({ type: "progress", done: 1 });
    return { messages: [new AIMessage("Done.")] };
  });
  const { run, turns } = host(graph, { streamMode: ["values", "custom"] });
  await run(ask("Go"));
  expect(turns()[0].items[1]).toMatchObject({
    type: "custom",
    name: "progress",
    data: { done: 1 },
  });
});

test.each(["server-sent events", "the event protocol"])(
  "a model's failure through %s ends the turn with one card",
  async (name) => {
    const { run, lines } = host(
      scriptedAgent([{ say: "So", fail: "Overloaded" }]).agent,
      SOURCES[name],
    );
    await run(ask("Go"));
    expect(lines()).toEqual([["error", "user Go", "text So", "notice Overloaded"]]);
  },
);

test("a turn that the host began is continued", async () => {
  const { run, store, lines } = host(scriptedAgent([{ say: "Hello." }]).agent, SOURCES.messages);
  store.dispatch("s", [
    { type: "turn-start", turnId: "mine" },
    { type: "user", id: "u", text: "Hi" },
  ]);
  await run(ask("Hi"));
  expect(lines()).toEqual([["completed", "user Hi", "text Hello."]]);
});

test("a saved state, and a saved history, show what the graph waits for", async () => {
  const { agent } = scriptedAgent([{ calls: [rm("c1", "a")] }], { review: true });
  await agent.invoke(ask("Clean up"), { configurable });

  const history = [];
  for await (const state of agent.graph.getStateHistory({ configurable })) history.push(state);

  for (const saved of [history[0], history]) {
    const { format, turns } = readTranscript(JSON.stringify(saved, null, 2));
    expect(format).toBe("langgraph");
    expect(outline(turns)).toEqual([
      ["waiting", "user Clean up", "tool rm awaiting-approval", "approval pending"],
    ]);
  }
});
