import { AIMessage } from "@langchain/core/messages";
import { interrupt, MemorySaver, MessagesAnnotation, StateGraph } from "@langchain/langgraph";
import { FetchStreamTransport, useStream as useSdkStream } from "@langchain/langgraph-sdk/react";
import { useStream as useReactStream } from "@langchain/react";
import { tool } from "langchain";
import { createElement, useEffect } from "react";
import { createRoot } from "react-dom/client";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { createActivityStore } from "../../../store/src/index.ts";
import { itemsOf, outline, watch } from "../testing/outline.ts";
import { fromUseStream } from "./from-use-stream.ts";
import { scriptedAgent } from "./testing/scripted-agent.ts";
import { serve } from "./testing/server.ts";

// A graph's interrupts need Node, so the real hooks run here, in a component that draws nothing.

const apiUrl = "http://agent.test";
const assistantId = "agent";
const SUBGRAPHS = { streamSubgraphs: true };

const HOOKS = {
  "the SDK's hook with a custom transport": (fetch, more) => {
    const options = {
      transport: new FetchStreamTransport({ apiUrl: `${apiUrl}/stream`, fetch }),
      ...more,
    };
    return () => useSdkStream(options);
  },
  "the SDK's hook with a server": (fetch, more) => {
    const options = { apiUrl, assistantId, callerOptions: { fetch, maxRetries: 0 }, ...more };
    return () => useSdkStream(options);
  },
  "the hook of @langchain/react": (fetch, more) => {
    const options = {
      apiUrl,
      assistantId,
      fetch,
      callerOptions: { fetch, maxRetries: 0 },
      ...more,
    };
    return () => useReactStream(options);
  },
};

function emptyRoot() {
  const node = { nodeType: 1, tagName: "DIV", addEventListener() {}, removeEventListener() {} };
  vi.stubGlobal("window", {
    HTMLIFrameElement: class {},
    addEventListener() {},
    removeEventListener() {},
  });
  vi.stubGlobal("document", { addEventListener() {}, removeEventListener() {} });
  return createRoot({ ...node, ownerDocument: node });
}

async function mount(hook, graph, { server = serve(graph), ...options } = {}) {
  const app = { isDown: false, renders: [] };
  const fetch = async (url, init) =>
    app.isDown
      ? new Response("Down", { status: 400, statusText: "Down" })
      : server.fetch(url, init);
  const useHook = hook(fetch, options);
  const store = createActivityStore();

  function Chat() {
    const stream = useHook();
    const props = fromUseStream(stream, { resumeOptions: SUBGRAPHS });
    useEffect(() => {
      Object.assign(app, { stream, props });
      store.observe("s", props.turns);
      app.renders.push(store.turns("s"));
    });
    return null;
  }

  const root = emptyRoot();
  root.render(createElement(Chat));
  onTestFinished(() => root.unmount());

  const until = (check) => vi.waitFor(check, { interval: 5, timeout: 10_000 });
  await until(() => expect(app.stream).toBeDefined());

  return Object.assign(
    app,
    watch(store, "s", (answer) => app.props.onApproval(answer)),
    {
      server,
      say: (content) =>
        void app.stream.submit({ messages: [{ type: "human", content }] }, SUBGRAPHS),
      expectSteps: (...steps) => until(() => expect(outline(store.turns("s"))).toEqual(steps)),
      settles: () => until(() => expect(app.stream.isLoading).toBe(false)),
    },
  );
}

const rm = (id, path) => [id, "rm", { path }];

describe.each(Object.entries(HOOKS))("%s", (name, hook) => {
  describe.each(["batched", "per_call"])("with %s approvals", (mode) => {
    // That hook drops an interrupt's schema, which alone says what a single call's review allows.
    const isNewHook = name.includes("@langchain/react");
    const knowsDecisions = !isNewHook || mode === "batched";

    async function paused(paths, { review = true, replies = [{ say: "Done." }] } = {}) {
      const calls = paths.map((path) => rm(`call-${path}`, path));
      const scripted = scriptedAgent([{ calls }, ...replies], { review, mode });
      const app = await mount(hook, scripted.agent.graph);

      app.say("Go");
      await app.expectSteps([
        "waiting",
        "user Go",
        ...paths.map(() => "tool rm awaiting-approval"),
        ...paths.map(() => "approval pending"),
      ]);
      return Object.assign(app, scripted);
    }
    const done = (...steps) => [["completed", "user Go", ...steps, "text Done."]];

    test("allow runs the tool, and counts as sent before the run has ended", async () => {
      let release;
      const hold = new Promise((resolve) => (release = resolve));
      const app = await paused(["a"], { replies: [{ say: "Done.", hold }] });

      app.renders.length = 0;
      expect(await app.answer(0, { decision: "allow" })).toBeUndefined();
      await app.expectSteps([
        "running",
        "user Go",
        "tool rm succeeded",
        "approval allowed",
        "text Done.",
      ]);
      release();

      await app.expectSteps(...done("tool rm succeeded", "approval allowed"));
      expect(app.removed).toEqual(["a"]);
      for (const turns of app.renders)
        expect(outline(turns).join()).toMatch(/^(?!interrupted).*approval (?!expired)/);
    });

    test("two at once go back together: an edit, and a rejection with its reason", async () => {
      const app = await paused(["a", "b"]);
      expect(itemsOf(app.turns(), "approval")).toMatchObject([
        { callId: "call-a", acceptsReason: true },
        { callId: "call-b" },
      ]);
      expect(itemsOf(app.turns(), "approval")[0].acceptsEdit ?? false).toBe(knowsDecisions);

      await app.answer(1, { decision: "deny", reason: "Keep b" });
      await app.expectSteps([
        "waiting",
        "user Go",
        "tool rm awaiting-approval",
        "tool rm denied",
        "approval pending",
        "approval denied",
      ]);
      expect(app.stream.isLoading).toBe(false);

      const path = knowsDecisions ? "z" : "a";
      await app.answer(0, { decision: "allow", input: knowsDecisions ? { path } : undefined });
      await app.expectSteps(
        ...done("tool rm succeeded", "tool rm denied", "approval allowed", "approval denied"),
      );
      expect(app.removed).toEqual([path]);
      expect(itemsOf(app.turns(), "tool")).toMatchObject([
        { input: { path } },
        { error: "Keep b" },
      ]);
    });

    test.runIf(knowsDecisions)("respond gives the user's words as the result", async () => {
      const app = await paused(["a"], { review: { allowedDecisions: ["respond"] } });
      const [{ questions }] = itemsOf(app.turns(), "approval");

      await app.answer(0, { decision: "respond", input: { [questions[0].id]: "I did it" } });
      await app.expectSteps(...done("tool rm succeeded", "approval allowed"));
      expect([app.removed, itemsOf(app.turns(), "tool")[0].output]).toEqual([[], "I did it"]);
    });

    test("cancel runs nothing, and the thread can go on", async () => {
      // The newer hook has to resume the graph to refuse. Only a real stop ends this model call.
      const endless = { hold: new Promise(() => {}) };
      const app = await paused(["a", "b"], { replies: isNewHook ? [endless] : [] });
      const cancelled = [
        [
          "cancelled",
          "user Go",
          "tool rm cancelled",
          "tool rm cancelled",
          "approval cancelled",
          "approval cancelled",
        ],
      ];

      await app.answer(0, { decision: "allow" });
      expect(await app.answer(1, { decision: "cancel" })).toBeUndefined();
      await app.settles();

      expect(outline(app.turns())[0].slice(0, 4)).toEqual(cancelled[0].slice(0, 4));
      await vi.waitFor(() => expect(app.server.isRunning()).toBe(false), 10_000);
      expect(app.removed).toEqual([]);
      expect(app.model.asked).toBeLessThanOrEqual(isNewHook ? 2 : 1);
      app.model.asked = 2;

      app.say("Next");
      await app.expectSteps(...cancelled, ["completed", "user Next", "text Done."]);
      const results = app.stream.messages.flatMap((message) => message.tool_call_id ?? []);
      expect(results.toSorted()).toEqual(["call-a", "call-b"]);
    });

    test("a failed send leaves the card, and a retry sends the whole batch", async () => {
      vi.spyOn(console, "error").mockImplementation(() => {});
      const app = await paused(["a", "b"]);
      await app.answer(0, { decision: "allow" });

      app.isDown = true;
      expect(await app.answer(1, { decision: "allow" })).toMatch(/Down|400/);
      await app.expectSteps([
        "waiting",
        "user Go",
        "tool rm pending",
        "tool rm awaiting-approval",
        "approval allowed",
        "approval pending",
      ]);

      app.isDown = false;
      await app.answer(1, { decision: "allow" });
      await app.expectSteps(
        ...done("tool rm succeeded", "tool rm succeeded", "approval allowed", "approval allowed"),
      );
      expect(app.removed).toHaveLength(2);
    });
  });

  test.runIf(!name.includes("SDK"))(
    "cancel stops a run that the server cannot cancel",
    async () => {
      const look = vi.fn(() => "seen");
      const tools = [tool(look, { name: "look", description: "Looks.", schema: z.object({}) })];
      const replies = [{ calls: [rm("c", "a")] }, { calls: [["l", "look", {}]] }];
      const { agent } = scriptedAgent(replies, { review: true, tools });
      const server = serve(agent.graph);
      const fetch = (url, init) =>
        new URL(url).pathname.includes("/runs")
          ? new Response("", { status: 404 })
          : server.fetch(url, init);
      const app = await mount(hook, agent.graph, { server: { fetch } });

      app.say("Go");
      await app.expectSteps([
        "waiting",
        "user Go",
        "tool rm awaiting-approval",
        "approval pending",
      ]);
      await app.answer(0, { decision: "cancel" });
      await vi.waitFor(() => expect(server.isRunning()).toBe(false), 10_000);
      expect([app.turns()[0].status, look.mock.calls]).toEqual(["cancelled", []]);
    },
  );

  test("asks a graph's question again when the graph does", async () => {
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("node", () => {
        let name = "";
        while (name.length < 2) name = interrupt("Your name?");
        return { messages: [new AIMessage(`Hello, ${name}.`)] };
      })
      .addEdge("__start__", "node")
      .compile({ checkpointer: new MemorySaver() });
    const app = await mount(hook, graph);

    app.say("Go");
    await app.expectSteps(["waiting", "user Go", "approval pending"]);
    await app.answer(0, { decision: "respond", input: { answer: "A" } });
    await app.expectSteps(["waiting", "user Go", "approval allowed", "approval pending"]);
    await app.answer(1, { decision: "respond", input: { answer: "Ada" } });
    await app.expectSteps([
      "completed",
      "user Go",
      "approval allowed",
      "approval allowed",
      "text Hello, Ada.",
    ]);
    expect(itemsOf(app.turns(), "approval").map(({ response }) => response.answer)).toEqual([
      "A",
      "Ada",
    ]);
  });

  test("streams, keeps what is unchanged, and keeps a failure on its own turn", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    let release;
    const hold = new Promise((resolve) => (release = resolve));
    const { agent } = scriptedAgent([
      { think: "Hm.", say: "One.", hold },
      { fail: "Overloaded" },
      { say: "Three." },
    ]);
    const app = await mount(hook, agent.graph);
    const first = ["user A", "reasoning Hm.", "text One."];

    app.say("A");
    await app.expectSteps(["running", ...first]);
    const [{ items }] = app.props.turns;
    expect(items.map(({ streaming }) => streaming)).toEqual([undefined, false, true]);
    release();
    await app.expectSteps(["completed", ...first]);
    const [turn] = app.props.turns;
    expect(turn.items[0]).toBe(items[0]);

    const both = [
      ["completed", ...first],
      ["error", "user B", "notice Overloaded"],
    ];
    app.say("B");
    await app.expectSteps(...both);
    app.say("C");
    await app.expectSteps(...both, ["completed", "user C", "text Three."]);
    expect(app.props.turns[0]).toBe(turn);
  });

  test.runIf(!name.includes("custom"))(
    "answers a request of a thread that was opened later",
    async () => {
      const { agent, removed } = scriptedAgent([{ calls: [rm("c", "a")] }], { review: true });
      const server = serve(agent.graph);
      await agent.invoke(
        { messages: [{ role: "user", content: "Go" }] },
        { configurable: { thread_id: server.threadId } },
      );
      const app = await mount(hook, agent.graph, { server, threadId: server.threadId });

      await app.expectSteps([
        "waiting",
        "user Go",
        "tool rm awaiting-approval",
        "approval pending",
      ]);
      await app.answer(0, { decision: "allow" });
      await app.expectSteps([
        "completed",
        "user Go",
        "tool rm succeeded",
        "approval allowed",
        "text Done.",
      ]);
      expect(removed).toEqual(["a"]);
    },
  );

  test.runIf(name.includes("SDK"))(
    "nests a subagent's messages, and answers its request",
    async () => {
      const inner = scriptedAgent([{ calls: [rm("c", "a")] }, { say: "Gone." }], {
        review: true,
        label: "inner",
        nested: true,
      });
      const task = tool(
        async ({ description }, config) =>
          (
            await inner.agent.invoke({ messages: [{ role: "user", content: description }] }, config)
          ).messages.at(-1).text,
        {
          name: "task",
          description: "Delegates.",
          schema: z.object({ description: z.string(), subagent_type: z.string() }),
        },
      );
      const { agent } = scriptedAgent(
        [{ calls: [["t", "task", { description: "Remove a", subagent_type: "cleaner" }]] }],
        { tools: [task] },
      );
      const app = await mount(hook, agent.graph, { filterSubagentMessages: true });

      app.say("Go");
      await app.expectSteps([
        "waiting",
        "user Go",
        "tool task pending",
        "tool rm awaiting-approval in t",
        "approval pending in t",
      ]);
      await app.answer(0, { decision: "allow" });
      await app.expectSteps([
        "completed",
        "user Go",
        "tool task succeeded",
        "tool rm succeeded in t",
        "approval allowed in t",
        "text Gone. in t",
        "text Done.",
      ]);
      expect(inner.removed).toEqual(["a"]);
    },
  );
});

test("an answer to a request that is not open is refused", async () => {
  const { onApproval } = fromUseStream({
    messages: [],
    values: {},
    interrupts: [],
    isLoading: false,
  });
  await expect(onApproval({ turnId: "t", requestId: "r", decision: "allow" })).rejects.toThrow(
    "no longer waiting",
  );
});
