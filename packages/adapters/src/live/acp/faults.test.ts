import { expect, test, vi } from "vitest";
import { createActivityStore } from "../../../../store/src/index.ts";
import { outlineByCallId, watch } from "../../testing/outline.ts";
import { connectAcp } from "./connect.ts";

// Races that a real socket does not show at will. Both ends are written by hand.

const options = [{ optionId: "yes", name: "Yes", kind: "allow_once" }];
const message = (method, params, id?) => ({
  jsonrpc: "2.0",
  id,
  method,
  params: { sessionId: "s", ...params },
});
const update = (sessionUpdate, fields) =>
  message("session/update", { update: { sessionUpdate, ...fields } });
const prompt = (id, text) => message("session/prompt", { prompt: [{ type: "text", text }] }, id);
const calls = update("tool_call", { toolCallId: "c", title: "Refund" });
const asks = message("session/request_permission", { options, toolCall: { toolCallId: "c" } }, 0);
const WAITING = ["running", "user Go", "tool c awaiting-approval", "approval pending"];

function start(onAnswer = () => {}, store = createActivityStore()) {
  let agent;
  const written = [];
  const readable = new ReadableStream({ start: (controller) => void (agent = controller) });
  const writable = new WritableStream({
    write: (each) => (written.push(each), each.result ? onAnswer() : undefined),
  });
  const link = connectAcp({ store, stream: { readable, writable } });
  void link.stream.readable.pipeTo(new WritableStream());
  const client = link.stream.writable.getWriter();

  return {
    ...watch(store, "s", link.onApproval),
    store,
    written,
    end: () => agent.close(),
    send: (each) => client.write(each),
    receive: (...messages) => messages.forEach((each) => agent.enqueue(each)),
  };
}

async function atCard(onAnswer?) {
  const app = start(onAnswer);
  await app.send(prompt(1, "Go"));
  app.receive(calls, asks);
  await app.shows(WAITING);
  return app;
}

test("an Allow that is being written stays allowed through a cancel, and is the only response", async () => {
  let finish;
  const app = await atCard(() => new Promise((resolve) => (finish = resolve)));
  const answered = app.answer(0, { decision: "allow" });
  await vi.waitFor(() => expect(finish).toBeDefined(), { interval: 1 });

  const cancelled = app.send(message("session/cancel"));
  await app.shows(["cancelled", "user Go", "tool c cancelled", "approval allowed"]);
  finish();
  await Promise.all([answered, cancelled]);
  expect(app.written.slice(1).map((each) => each.method ?? each.result.outcome.optionId)).toEqual([
    "yes",
    "session/cancel",
  ]);
});

test("an Allow whose request breaks may have arrived", async () => {
  const app = await atCard(() => Promise.reject(new TypeError("Failed to fetch")));
  expect(await app.answer(0, { decision: "allow" })).toBeUndefined();
  await app.shows([
    "interrupted",
    "user Go",
    "tool c interrupted",
    "approval allowed",
    "notice (interrupted)",
  ]);
});

test("a prompt that the client withdraws is cancelled, with its requests", async () => {
  const app = await atCard();
  await app.send({ jsonrpc: "2.0", method: "$/cancel_request", params: { requestId: 1 } });
  expect(outlineByCallId(app.turns())).toEqual([
    ["cancelled", "user Go", "tool c cancelled", "approval cancelled"],
  ]);
});

test("a stopped run's late request is cancelled, even once the next turn has begun", async () => {
  const app = start();
  await app.send(prompt(1, "Go"));
  app.receive(calls);
  await app.shows(["running", "user Go", "tool c pending"]);
  await app.send(message("session/cancel"));
  await app.send(prompt(2, "Next"));

  app.receive(asks);
  await vi.waitFor(
    () => expect(app.written.at(-1).result).toEqual({ outcome: { outcome: "cancelled" } }),
    { interval: 1 },
  );
});

test("an agent may ask about a call that its replay left open", async () => {
  const app = start();
  await app.send(message("session/load", {}, 1));
  app.receive(calls, { jsonrpc: "2.0", id: 1, result: {} }, asks);
  await app.shows(["waiting", ...WAITING.slice(2)]);
  expect(app.written).toHaveLength(1);
});

test("an agent that asks again as its session loads gets its card back, and its answer", async () => {
  const first = await atCard();
  first.end();
  await first.shows([
    "interrupted",
    "user Go",
    "tool c interrupted",
    "approval expired",
    "notice (interrupted)",
  ]);

  const app = start(undefined, first.store);
  await app.send(message("session/load", {}, 1));
  const said = update("user_message_chunk", { content: { type: "text", text: "Go" } });
  app.receive(said, calls, asks, { jsonrpc: "2.0", id: 1, result: {} });
  await app.shows(["waiting", ...WAITING.slice(1)]);

  await app.answer(0, { decision: "allow" });
  app.receive(update("tool_call_update", { toolCallId: "c", status: "completed" }));
  await app.shows(["unknown", "user Go", "tool c succeeded", "approval allowed"]);
  expect(app.written.at(-1)).toMatchObject({ id: 0, result: { outcome: { optionId: "yes" } } });
});
