import { spawn } from "node:child_process";
import { Readable, Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import * as v1 from "@agentclientprotocol/sdk";
import * as v2 from "@agentclientprotocol/sdk/experimental/v2";
import { describe, expect, onTestFinished, test } from "vitest";
import { createActivityStore } from "../../../../store/src/index.ts";
import { itemsOf, watch } from "../../testing/outline.ts";
import { connectAcp } from "./connect.ts";

const AGENT = fileURLToPath(new URL("testing/scripted-agent.mjs", import.meta.url));
const WAITING = ["running", "user one", "tool a awaiting-approval", "approval pending"];

describe.each([
  ["v1", v1, { protocolVersion: 1 }],
  ["v2", v2, { protocolVersion: 2, info: { name: "test", version: "1" } }],
])("the official %s client and a scripted agent, over stdio", (version, acp, greeting) => {
  async function start(earlier?) {
    const child = spawn(process.execPath, [AGENT, version], { stdio: ["pipe", "pipe", "inherit"] });
    const diagnostics = [];
    onTestFinished(() => {
      child.kill();
      expect(diagnostics).toEqual([]);
    });

    const onDiagnostic = (diagnostic) => diagnostics.push(diagnostic);
    const store = earlier ?? createActivityStore({ onDiagnostic });
    const stream = acp.ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout));
    const link = connectAcp({ store, stream, onDiagnostic });

    const { agent } = acp.client({ name: "test" }).connect(link.stream);
    const place = { cwd: "/", mcpServers: [] };
    await agent.request("initialize", greeting);
    const { sessionId } = await agent.request("session/new", place);

    const prompt = (text) =>
      void agent
        .request("session/prompt", { sessionId, prompt: [{ type: "text", text }] })
        .catch(() => {});
    const load = () =>
      version === "v1"
        ? agent.request("session/load", { sessionId, ...place })
        : agent.request("session/resume", { sessionId, ...place, replayFrom: { type: "start" } });
    return { child, agent, store, link, prompt, load, ...watch(store, sessionId, link.onApproval) };
  }

  test("the card has the agent's own options, and two requests are answered one by one", async () => {
    const app = await start();
    app.prompt("two");
    await expect.poll(() => itemsOf(app.turns(), "approval"), { timeout: 20_000 }).toHaveLength(2);
    expect(itemsOf(app.turns(), "approval")[0].options).toEqual([
      { id: "yes", label: "Yes", decision: "allow", scope: "once" },
      { id: "forever", label: "Yes, and don't ask again", decision: "allow", scope: "always" },
      { id: "cancel", label: "No, do something else", decision: "deny", scope: "once" },
    ]);

    await app.answer(1, { decision: "allow" });
    await app.shows([
      "running",
      "user two",
      "tool a awaiting-approval",
      "tool b succeeded",
      "approval pending",
      "approval allowed",
    ]);

    await app.answer(0, { decision: "deny", optionId: "cancel" });
    await app.shows([
      "completed",
      "user two",
      "tool a denied",
      "tool b succeeded",
      "approval denied",
      "approval allowed",
      "text cancel,yes",
    ]);
    expect(itemsOf(app.turns(), "tool")[0].deniedBy).toBe("user");
  });

  test("always reaches the agent, which stops asking", async () => {
    const app = await start();
    app.prompt("one");
    await app.shows(WAITING);
    expect(await app.answer(0, { decision: "allow", optionId: "cancel" })).toContain(
      "did not offer",
    );
    await app.answer(0, { decision: "allow", optionId: "forever", scope: "always" });

    const first = ["completed", "user one", "tool a succeeded", "approval allowed", "text forever"];
    await app.shows(first);
    app.prompt("again");
    await app.shows(first, ["completed", "user again", "tool b succeeded", "text remembered"]);
  });

  test.each(["a card", "the host"])(
    "a cancel from %s stops the run and answers every request",
    async (who) => {
      const app = await start();
      app.prompt("two");
      await expect
        .poll(() => itemsOf(app.turns(), "approval"), { timeout: 20_000 })
        .toHaveLength(2);

      if (who === "a card") await app.answer(0, { decision: "cancel" });
      else await app.agent.notify("session/cancel", { sessionId: "s" });
      await app.shows([
        "cancelled",
        "user two",
        "tool a cancelled",
        "tool b cancelled",
        "approval cancelled",
        "approval cancelled",
        "text cancelled,cancelled, stopped",
      ]);
    },
  );

  test("a failed send decides nothing, and the card expires when the agent is gone", async () => {
    const app = await start();
    app.prompt("one");
    await app.shows(WAITING);

    app.child.stdin.destroy();
    expect(await app.answer(0, { decision: "allow" })).toContain("Could not reach the agent");
    expect(await app.answer(0, { decision: "deny" })).toContain("Could not reach the agent");
    await app.shows(WAITING);

    app.child.kill();
    await app.shows([
      "interrupted",
      "user one",
      "tool a interrupted",
      "approval expired",
      "notice (interrupted)",
    ]);
  });

  test("a request that the agent withdraws expires", async () => {
    const app = await start();
    app.prompt("withdraw");
    await app.shows([
      "completed",
      "user withdraw",
      "tool a interrupted",
      "approval expired",
      "text error -32800",
    ]);
    expect(app.turns()).toHaveLength(1);
  });

  test("an elicitation is a question, which can be answered or declined", async () => {
    const app = await start();
    app.prompt("question");
    await app.shows(["running", "user question", "approval pending"]);
    expect(itemsOf(app.turns(), "approval")[0]).toMatchObject({
      message: "Which?",
      questions: [
        { text: "Colour", choices: [{ value: "r", label: "Red" }] },
        { id: "count", optional: true },
      ],
    });

    expect(
      await app.answer(0, { decision: "respond", input: { colour: "r", count: "4" } }),
    ).toContain("at most 3");
    await app.answer(0, { decision: "respond", input: { colour: "r", count: "2" } });
    const first = [
      "completed",
      "user question",
      "approval allowed",
      expect.stringContaining('{"colour":"r","count":2}'),
    ];
    await app.shows(first);

    app.prompt("question");
    await app.shows(first, ["running", "user question", "approval pending"]);
    await app.answer(1, { decision: "deny" });
    await app.shows(first, [
      "completed",
      "user question",
      "approval denied",
      'text {"action":"decline"}',
    ]);
  });

  test("a loaded session is shown once, and a later connection adds to it", async () => {
    const history = [
      ["unknown", "user First", "text Done"],
      ["unknown", "user Second", "text Done"],
    ];
    const first = await start();
    await first.load();
    await first.shows(...history);

    const second = await start(first.store);
    await second.load();
    second.prompt("one");
    await second.shows(...history, WAITING);
    expect(new Set(second.turns().map(({ id }) => id)).size).toBe(3);
  });
});
