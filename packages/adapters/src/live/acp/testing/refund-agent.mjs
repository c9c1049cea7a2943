// An agent on the official SDK, over a scripted model, that listens on loopback. Its one session
// outlives a connection, and is replayed to the next.

import { once } from "node:events";
import { createServer } from "node:net";
import { Duplex } from "node:stream";
import { callIdOf, isGreeting } from "../../../testing/scripted-run.ts";

const sessionId = "s";
const options = [
  { optionId: "yes", name: "Yes", kind: "allow_once" },
  { optionId: "no", name: "No", kind: "reject_once" },
];

export function streamOf(acp, socket) {
  const { readable, writable } = Duplex.toWeb(socket.on("error", () => {}));
  return acp.ndJsonStream(writable, readable);
}

export async function startRefundAgent(acp, isV2, script) {
  const log = [];
  const sockets = new Set();
  let stopping = new AbortController();
  let count = 0;

  const notify = (client, update) =>
    client.notify("session/update", { sessionId, update }).catch(() => {});
  const chunk = (kind, text) => ({
    sessionUpdate: `${kind}_chunk`,
    messageId: `m${++count}`,
    content: { type: "text", text },
  });

  async function play(client, prompt) {
    const { signal } = stopping;
    const pass = (moment) => script.pass(moment, signal);
    const show = (update) => log.push(update) && notify(client, update);
    const toolCallId = callIdOf(prompt);
    const patch = (fields) => show({ sessionUpdate: "tool_call_update", toolCallId, ...fields });

    await pass("before the first byte");
    if (isGreeting(prompt)) return show(chunk("agent_message", "Hello"));

    await show(chunk("agent_thought", "A refund"));
    await pass("in reasoning");
    await show(chunk("agent_message", "On it"));
    await pass("in text");
    // Arguments do not stream here: a call is announced first, and given them later.
    await patch({ title: "Refund", ...(isV2 ? {} : { sessionUpdate: "tool_call" }) });
    await pass("in arguments");
    await patch({ rawInput: { amount: 5 } });

    const toolCall = { toolCallId };
    const about = isV2
      ? { title: "Refund?", subject: { type: "tool_call", toolCall } }
      : { toolCall };
    const { outcome } = await client.request("session/request_permission", {
      sessionId,
      options,
      ...about,
    });
    if (outcome.outcome === "cancelled")
      throw Object.assign(new Error("Stopped"), { order: "quit" });
    await pass("just after Allow");

    if (outcome.optionId === "yes") {
      await patch({ status: "in_progress" });
      await script.runTool(toolCallId, signal);
    }
    await patch({ status: outcome.optionId === "yes" ? "completed" : "failed" });
    await pass("between steps");
    return show(chunk("agent_message", "Done"));
  }

  /** A provider's failure is thrown. In version 1 the SDK makes it the prompt's JSON-RPC error. */
  async function run(client, prompt) {
    // A request that was never answered would leave the model a call without a result.
    if (script.working > 1) script.rejections.push("a prompt came while a run was still waiting");
    try {
      await play(client, prompt);
      script.finished.add(prompt);
      return { stopReason: "end_turn" };
    } catch (error) {
      if (error.order === "quit") return { stopReason: "cancelled" };
      if (!isV2) throw error;
      return { stopReason: "error", error: { code: -32603, message: error.message } };
    }
  }

  async function onPrompt({ client, params: { prompt } }) {
    const { text } = prompt[0];
    const asked = chunk("user_message", text);
    stopping = new AbortController();
    script.working++;
    log.push(asked);
    if (!isV2) return run(client, text).finally(() => script.working--);

    const state = (fields) => notify(client, { sessionUpdate: "state_update", ...fields });
    await notify(client, asked);
    await state({ state: "running" });
    void run(client, text)
      .then((ending) => state({ state: "idle", ...ending }))
      .finally(() => script.working--);
    return { messageId: asked.messageId };
  }

  async function onLoad({ client }) {
    for (const update of log) await notify(client, update);
    return {};
  }

  const greeting = { protocolVersion: isV2 ? 2 : 1, info: { name: "scripted", version: "1" } };
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    acp
      .agent({ name: "scripted" })
      .onRequest("initialize", () => greeting)
      .onRequest(isV2 ? "session/resume" : "session/load", onLoad)
      .onRequest("session/prompt", onPrompt)
      .onNotification("session/cancel", () => stopping.abort())
      .connect(streamOf(acp, socket));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const drop = () => sockets.forEach((socket) => socket.destroy());
  return { port: server.address().port, greeting, drop, close: () => (drop(), server.close()) };
}
