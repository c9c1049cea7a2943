import { createOpencodeClient } from "@opencode-ai/sdk/v2/client";
import { expect, onTestFinished, test, vi } from "vitest";
import { createActivityStore } from "../../../../store/src/index.ts";
import { itemsOf, watch } from "../../testing/outline.ts";
import { ScriptedRun } from "../../testing/scripted-run.ts";
import { connectOpencode } from "./connect.ts";
import { startScriptedServer } from "./testing/scripted-server.ts";

const until = (check) => vi.waitFor(check, { interval: 1, timeout: 20_000 });

async function start(intercept, settings) {
  const script = new ScriptedRun();
  const server = await startScriptedServer(script, "s", intercept);
  const store = createActivityStore();
  const onDiagnostic = vi.fn();
  const client = createOpencodeClient({ baseUrl: server.url, ...settings });
  const link = connectOpencode(client, { store, sessionId: "s", onDiagnostic });
  onTestFinished(() => {
    link.disconnect();
    server.close();
  });

  const page = watch(store, "s", link.onApproval);
  const cards = () => itemsOf(page.turns(), "approval").map(({ status }) => status);
  async function pause() {
    await link.send("refund");
    await until(() => expect(cards()).toEqual(["pending"]));
  }
  const answer = (...choice) => page.answer(...choice);
  return { turns: page.turns, answer, link, client, server, script, cards, pause, onDiagnostic };
}

test("Cancel leaves no request behind that could still run the call", async () => {
  const { pause, answer, server, cards, script } = await start();
  await pause();
  await answer(0, { decision: "cancel" });
  expect([server.permissions.size, script.runs, cards()]).toEqual([0, [], ["cancelled"]]);
});

test("an answer takes its option and its reason, and a question its choices", async () => {
  const posted = [];
  const { pause, answer, server, cards } = await start(async (path, request) => {
    if (!path.endsWith("/reply")) return undefined;
    posted.push([path, await request.json()]);
    return Response.json(true);
  });
  await pause();
  server.emit("permission.asked", { id: "p", permission: "edit" });
  server.emit("question.asked", {
    id: "q",
    questions: [{ question: "Who?" }, { question: "Why?" }],
  });
  await until(() => expect(cards()).toHaveLength(3));

  await answer(0, { decision: "allow", optionId: "always" });
  await answer(1, { decision: "deny", optionId: "reject", reason: "Not that" });
  await answer(2, { decision: "respond", input: { 0: ["Ann", "Bo"], 1: "Because" } });
  expect(posted).toEqual([
    [expect.stringMatching(/^\/permission\/per_/), { reply: "always" }],
    ["/permission/p/reply", { reply: "reject", message: "Not that" }],
    ["/question/q/reply", { answers: [["Ann", "Bo"], ["Because"]] }],
  ]);
});

test("an Allow of unknown fate may have run, until the server says that it did", async () => {
  let isDown = true;
  const failing = (path) => path.endsWith("/reply") && isDown && new Response("", { status: 502 });
  const { pause, answer, server, client, turns, cards } = await start(failing);
  await pause();
  expect(await answer(0, { decision: "allow" })).toBeUndefined();
  expect([turns()[0].status, ...cards()]).toEqual(["interrupted", "allowed"]);

  isDown = false;
  await client.permission.reply({ requestID: [...server.permissions.keys()][0], reply: "once" });
  await until(() => expect(turns()[0].status).toBe("completed"));
  expect(itemsOf(turns(), "tool")[0].status).toBe("succeeded");
});

test("a client that throws its errors gets the card again after a refusal", async () => {
  const refusing = (path) =>
    path.endsWith("/reply") && Response.json({ message: "No" }, { status: 403 });
  const { pause, answer, cards } = await start(refusing, { throwOnError: true });
  await pause();
  expect(await answer(0, { decision: "allow" })).toContain("No (HTTP 403)");
  expect(cards()).toEqual(["pending"]);
});

test("while the server cannot be reached nothing spins, and afterwards the card is back", async () => {
  let isDown = false;
  const { pause, server, cards, link, onDiagnostic } = await start(
    () => isDown && new Response("", { status: 503 }),
  );
  await pause();
  isDown = true;
  server.drop();
  await until(() => expect(cards()).toEqual(["expired"]));
  await expect(link.send("hello")).rejects.toThrow("503");

  isDown = false;
  await until(() => expect(cards()).toEqual(["pending"]));
  expect(onDiagnostic).toHaveBeenCalledOnce();
});
