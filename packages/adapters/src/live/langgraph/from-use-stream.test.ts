import { AIMessage } from "@langchain/core/messages";
import { interrupt, MemorySaver, MessagesAnnotation, StateGraph } from "@langchain/langgraph";
import { tool } from "langchain";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { itemsOf, outline } from "../../testing/outline.ts";
import { CUSTOM, openPage, REACT, SDK } from "./testing/page.ts";
import { scriptedAgent } from "../../formats/langgraph/testing/scripted-agent.ts";
import { fromUseStream } from "./from-use-stream.ts";

// Here the host sends its messages itself, with the hook's own `submit`.

const rm = (id, path) => [id, "rm", { path }];

describe.each([SDK, REACT, CUSTOM])("%s", (hook) => {
  describe.each(["batched", "per_call"])("with %s approvals", (mode) => {
    async function paused(paths, { review = true, replies = [{ say: "Done." }] } = {}) {
      const calls = paths.map((path) => rm(`call-${path}`, path));
      const scripted = scriptedAgent([{ calls }, ...replies], { review, mode });
      const app = await openPage(hook, scripted.agent.graph);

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
      expect(itemsOf(app.turns(), "approval")[0].acceptsEdit).toBe(true);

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

      const path = "z";
      await app.answer(0, { decision: "allow", input: { path } });
      await app.expectSteps(
        ...done("tool rm succeeded", "tool rm denied", "approval allowed", "approval denied"),
      );
      expect(app.removed).toEqual([path]);
      expect(itemsOf(app.turns(), "tool")).toMatchObject([
        { input: { path } },
        { error: "Keep b" },
      ]);
    });

    test("respond gives the user's words as the result", async () => {
      const app = await paused(["a"], { review: { allowedDecisions: ["respond"] } });
      const [{ questions }] = itemsOf(app.turns(), "approval");

      await app.answer(0, { decision: "respond", input: { [questions[0].id]: "I did it" } });
      await app.expectSteps(...done("tool rm succeeded", "approval allowed"));
      expect([app.removed, itemsOf(app.turns(), "tool")[0].output]).toEqual([[], "I did it"]);
    });

    test("cancel runs nothing, and the thread can go on", async () => {
      const app = await paused(["a", "b"]);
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
      expect([app.removed, app.model.asked]).toEqual([[], 1]);

      app.say("Next");
      await app.expectSteps(...cancelled, ["completed", "user Next", "text Done."]);
      const results = app.stream.messages.flatMap((message) => message.tool_call_id ?? []);
      expect(results.toSorted()).toEqual(["call-a", "call-b"]);
    });

    test("a failed send leaves the card, and a retry sends the whole batch", async () => {
      const app = await paused(["a", "b"]);
      await app.answer(0, { decision: "allow" });

      void app.net.failRun(400);
      expect(await app.answer(1, { decision: "allow" })).toMatch(/Bad Request|400/);
      await app.expectSteps([
        "waiting",
        "user Go",
        "tool rm pending",
        "tool rm awaiting-approval",
        "approval allowed",
        "approval pending",
      ]);

      await app.answer(1, { decision: "allow" });
      await app.expectSteps(
        ...done("tool rm succeeded", "tool rm succeeded", "approval allowed", "approval allowed"),
      );
      expect(app.removed).toHaveLength(2);
    });
  });

  test.each(["batched", "per_call"])(
    "with %s approvals, Cancel runs neither a call that needed none nor the model",
    async (mode) => {
      const look = vi.fn(() => "seen");
      const tools = [tool(look, { name: "look", description: "Looks.", schema: z.object({}) })];
      const replies = [{ calls: [rm("c", "a"), ["l", "look", {}]] }];
      const { agent, model, removed } = scriptedAgent(replies, { review: true, mode, tools });
      const app = await openPage(hook, agent.graph);

      app.say("Go");
      await app.until(() => expect(itemsOf(app.turns(), "approval")).toHaveLength(1));
      await app.expectStatuses("waiting");

      // In `per_call` mode the other call has run before the card is shown.
      const looks = look.mock.calls.length;
      expect(looks).toBe(mode === "batched" ? 0 : 1);
      expect(await app.answer(0, { decision: "cancel" })).toBeUndefined();
      await app.expectStatuses("cancelled");

      await app.send("Next");
      await app.expectStatuses("cancelled", "completed");
      expect([removed, look.mock.calls.length, model.asked]).toEqual([[], looks, 2]);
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
    const app = await openPage(hook, graph);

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
    let release;
    const hold = new Promise((resolve) => (release = resolve));
    const { agent } = scriptedAgent([
      { think: "Hm.", say: "One.", hold },
      { fail: "Overloaded" },
      { say: "Three." },
    ]);
    const app = await openPage(hook, agent.graph);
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

  test.runIf(hook !== CUSTOM)("answers a request of a thread that was opened later", async () => {
    const { agent, removed } = scriptedAgent([{ calls: [rm("c", "a")] }], { review: true });
    const app = await openPage(hook, agent.graph);
    const input = { messages: [{ role: "user", content: "Go" }] };
    app.threadId = (await app.client.threads.create()).thread_id;
    for await (const _ of app.client.runs.stream(app.threadId, app.server.assistantId, { input }));
    await app.reload();

    await app.expectSteps(["waiting", "user Go", "tool rm awaiting-approval", "approval pending"]);
    await app.answer(0, { decision: "allow" });
    await app.expectSteps([
      "completed",
      "user Go",
      "tool rm succeeded",
      "approval allowed",
      "text Done.",
    ]);
    expect(removed).toEqual(["a"]);
  });

  test.runIf(hook !== REACT)("nests a subagent's messages, and answers its request", async () => {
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
    const app = await openPage(hook, agent.graph, { filterSubagentMessages: true });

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
  });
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
