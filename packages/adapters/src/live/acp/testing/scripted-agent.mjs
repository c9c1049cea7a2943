// A scripted agent on the official SDK, over stdio. The prompt's text names its script, and it
// says aloud each response that it gets. With the argument `v2` it speaks the preview.

import { Readable, Writable } from "node:stream";

const isV2 = process.argv[2] === "v2";
const acp = await import(
  isV2 ? "@agentclientprotocol/sdk/experimental/v2" : "@agentclientprotocol/sdk"
);

const OPTIONS = [
  { optionId: "yes", name: "Yes", kind: "allow_once" },
  { optionId: "forever", name: "Yes, and don't ask again", kind: "allow_always" },
  { optionId: "cancel", name: "No, do something else", kind: "reject_once" },
];

let count = 0;
let remembers = false;
let wasCancelled = false;

function scriptsFor(client, sessionId) {
  const update = (fields) => client.notify("session/update", { sessionId, update: fields });
  const say = (text) =>
    update({
      sessionUpdate: "agent_message_chunk",
      messageId: `m${++count}`,
      content: { type: "text", text },
    });

  async function remove(toolCallId, options) {
    const toolCall = { toolCallId };
    const facts = { title: "Remove", kind: "delete", rawInput: { path: "a.txt" } };
    await update({ sessionUpdate: isV2 ? "tool_call_update" : "tool_call", toolCallId, ...facts });

    const subject = isV2
      ? { title: "Remove?", subject: { type: "tool_call", toolCall } }
      : { toolCall };
    const { outcome } = remembers
      ? { outcome: { optionId: "remembered" } }
      : await client.request(
          "session/request_permission",
          { sessionId, options: OPTIONS, ...subject },
          options,
        );

    const answer = outcome.optionId ?? outcome.outcome;
    remembers ||= answer === "forever";
    const status = answer.startsWith("cancel") ? "failed" : "completed";
    await update({ sessionUpdate: "tool_call_update", toolCallId, status });
    return answer;
  }

  const scripts = {
    one: () => remove("a"),
    again: () => remove("b"),
    two: async () => (await Promise.all([remove("a"), remove("b")])).join(),

    async withdraw() {
      const cancellationSignal = AbortSignal.timeout(20);
      return remove("a", { cancellationSignal }).catch((error) => `error ${error.code}`);
    },

    async question() {
      const properties = {
        colour: { type: "string", title: "Colour", oneOf: [{ const: "r", title: "Red" }] },
        count: { type: "integer", maximum: 3 },
      };
      const requestedSchema = { type: "object", properties, required: ["colour"] };
      const request = { sessionId, mode: "form", message: "Which?", requestedSchema };
      return JSON.stringify(await client.request("elicitation/create", request));
    },
  };

  async function play(name) {
    const said = await scripts[name]();
    await say(wasCancelled ? `${said}, stopped` : said);
    wasCancelled = false;
  }
  return { update, say, play };
}

const app = acp
  .agent({ name: "scripted" })
  .onRequest("initialize", () =>
    isV2
      ? { protocolVersion: 2, info: { name: "scripted", version: "1" } }
      : { protocolVersion: 1 },
  )
  .onRequest("session/new", () => ({ sessionId: "s" }))
  .onNotification("session/cancel", () => void (wasCancelled = true))
  .onRequest("session/prompt", async ({ client, params: { sessionId, prompt } }) => {
    const { update, play } = scriptsFor(client, sessionId);

    // Like the SDK's own example, it reports `end_turn` even after a cancel.
    if (!isV2) return play(prompt[0].text).then(() => ({ stopReason: "end_turn" }));

    const messageId = `u${++count}`;
    await update({ sessionUpdate: "user_message", messageId, content: prompt });
    await update({ sessionUpdate: "state_update", state: "running" });
    void play(prompt[0].text)
      .then(() => update({ sessionUpdate: "state_update", state: "idle", stopReason: "end_turn" }))
      .catch(() => {});
    return { messageId };
  });

app.onRequest(isV2 ? "session/resume" : "session/load", async ({ client, params }) => {
  const { update, say } = scriptsFor(client, params.sessionId);
  for (const text of ["First", "Second"]) {
    await update({
      sessionUpdate: "user_message_chunk",
      messageId: text,
      content: { type: "text", text },
    });
    await say("Done");
  }
  if (isV2) await update({ sessionUpdate: "replay_complete" });
  return {};
});

app.connect(acp.ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));

// It outlives its input for a while, so that a broken pipe can be told from an agent that is gone.
setTimeout(() => {}, 30_000);
