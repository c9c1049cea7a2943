import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { HttpAgent } from "@ag-ui/client";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createActivityStore } from "../../../../store/src/index.ts";
import { memoryStorage } from "../../../../store/src/testing/storage.ts";
import { itemsOf, outlineByCallId, watch } from "../../testing/outline.ts";
import { connectAgUi } from "./connect.ts";
import {
  asks,
  assistant,
  calls,
  finished,
  paused,
  result,
  says,
  started,
  tool,
  user,
} from "../../formats/ag-ui/testing/events.ts";

const stream = (response: ServerResponse, events: unknown[]) => {
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const event of events.flat()) response.write(`data: ${JSON.stringify(event)}\n\n`);
};
const run =
  (...events: unknown[]) =>
  (response: ServerResponse) => {
    stream(response, [started(), ...events]);
    response.end();
  };
const fails = (status: number) => (response: ServerResponse) =>
  response.writeHead(status, { "content-type": "application/json" }).end('{"error":"Busy"}');

/** The official client, and a scripted server on loopback that gives one reply to each request. */
async function start(
  replies: ((response: ServerResponse) => unknown)[],
  initialMessages = [],
  storage?,
) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(await json(request));
    replies.shift()(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  // The client logs each failed run.
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const diagnostics = [];
  onTestFinished(() => {
    logged.mockRestore();
    server.closeAllConnections();
    server.close();
    expect(diagnostics).toEqual([]);
  });

  const onDiagnostic = (diagnostic) => diagnostics.push(diagnostic);
  const store = createActivityStore({ onDiagnostic, storage });
  const agent = new HttpAgent({
    url: `http://127.0.0.1:${server.address().port}`,
    initialMessages,
  });
  const link = connectAgUi(agent, { store, sessionId: "s", onDiagnostic });
  return { agent, link, store, requests, ...watch(store, "s", link.onApproval) };
}

const pauses = (extra = {}) => run(calls("c"), paused(asks("c", extra)));
const pausesTwice = (extra = {}) =>
  run(calls("a"), calls("b"), paused(asks("a"), asks("b", extra)));
const goesOn = run(calls("c"), result("c"), says("m", "Done"), finished());
const verdict = (id: string, payload: unknown) => ({
  interruptId: `ask-${id}`,
  status: "resolved",
  payload,
});
const WAITING = ["waiting", "user Go", "tool c awaiting-approval", "approval pending"];

describe("approvals", () => {
  test.each([
    ["allow", true, "succeeded", "allowed"],
    ["deny", false, "denied", "denied"],
  ])("%s resumes the run with the same tools", async (decision, approved, call, approval) => {
    const app = await start([pauses(), goesOn]);
    const parameters = { tools: [{ name: "paint", description: "" }], forwardedProps: { mode: 1 } };
    await app.link.send("Go", parameters);
    await app.shows(WAITING);
    expect(itemsOf(app.turns(), "approval")[0]).not.toHaveProperty("acceptsEdit");

    await app.answer(0, { decision });
    await app.shows([
      "completed",
      "user Go",
      `tool c ${call}`,
      `approval ${approval}`,
      "text Done",
    ]);
    expect(app.requests[1]).toMatchObject({ ...parameters, resume: [verdict("c", { approved })] });
    expect(itemsOf(app.turns(), "approval")[0].method).toBe("user");
  });

  test("an answer is handed over before the resumed run ends", async () => {
    const app = await start([pauses(), (response) => stream(response, [started()])]);
    await app.link.send("Go");
    await app.answer(0, { decision: "allow" });
    await app.shows(["running", "user Go", "tool c running", "approval allowed"]);
    expect(app.agent.isRunning).toBe(true);
  });

  test("an answer may come before the first run's stream has closed", async () => {
    const app = await start([
      (response) => stream(response, [started(), calls("c"), paused(asks("c"))]),
      goesOn,
    ]);
    void app.link.send("Go");
    await app.shows(WAITING);
    expect(await app.answer(0, { decision: "allow" })).toBeUndefined();
    await app.shows(["completed", "user Go", "tool c succeeded", "approval allowed", "text Done"]);
  });

  test.each(["a card", "stop"])(
    "a cancel from %s starts no run, and the next one tells the agent",
    async (who) => {
      const app = await start([pausesTwice(), run(says("m", "Hello"), finished())]);
      await app.link.send("Go");
      await app.answer(0, { decision: "allow" });
      await (who === "stop" ? app.link.stop() : app.answer(1, { decision: "cancel" }));

      app.agent.addMessage(user("u", "Again"));
      await app.agent.runAgent();
      await app.shows(
        [
          "cancelled",
          "user Go",
          "tool a cancelled",
          "tool b cancelled",
          "approval cancelled",
          "approval cancelled",
        ],
        ["completed", "user Again", "text Hello"],
      );
      expect(app.requests).toHaveLength(2);
      expect(app.requests[1].resume.map(({ status }) => status)).toEqual([
        "cancelled",
        "cancelled",
      ]);
    },
  );

  test("two answers go in one resume, and a failed send can be retried", async () => {
    const refuses = (response) => {
      stream(response, [{ type: "RUN_ERROR", message: "Not now" }]);
      response.end();
    };
    const app = await start([
      pausesTwice(),
      fails(401),
      refuses,
      run(result("a"), result("b"), finished()),
    ]);
    await app.link.send("Go");
    await app.answer(1, { decision: "deny" });
    expect(app.requests).toHaveLength(1);

    expect(await app.answer(0, { decision: "allow" })).toContain("401");
    expect(await app.answer(0, { decision: "allow" })).toContain("Not now");
    await app.shows([
      "waiting",
      "user Go",
      "tool a awaiting-approval",
      "tool b denied",
      "approval pending",
      "approval denied",
    ]);

    await app.answer(0, { decision: "allow" });
    await app.shows([
      "completed",
      "user Go",
      "tool a succeeded",
      "tool b denied",
      "approval allowed",
      "approval denied",
    ]);
    expect(app.requests[3].resume).toEqual([
      verdict("a", { approved: true }),
      verdict("b", { approved: false }),
    ]);
  });

  test("two answers in one tick start one run", async () => {
    const app = await start([pausesTwice(), run(result("a"), result("b"), finished())]);
    await app.link.send("Go");
    await Promise.all([0, 1].map((card) => app.answer(card, { decision: "allow" })));
    await app.shows([
      "completed",
      "user Go",
      "tool a succeeded",
      "tool b succeeded",
      "approval allowed",
      "approval allowed",
    ]);
    expect(app.requests).toHaveLength(2);
  });

  test("a request that has expired does not hold back the others", async () => {
    const app = await start([
      pausesTwice({ expiresAt: "2001-01-01T00:00:00Z" }),
      run(result("a"), finished()),
    ]);
    await app.link.send("Go");
    await app.answer(0, { decision: "allow" });
    await app.shows([
      "completed",
      "user Go",
      "tool a succeeded",
      "tool b interrupted",
      "approval allowed",
      "approval expired",
    ]);
    expect(app.requests[1].resume[1]).toEqual({ interruptId: "ask-b", status: "cancelled" });
  });

  test.each([
    [
      { decision: "deny", reason: "Keep it" },
      { approved: false, feedback: "Keep it" },
      "denied",
      "a.txt",
    ],
    [
      { decision: "allow", input: { path: "b.txt" } },
      { approved: true, editedArgs: { path: "b.txt" } },
      "succeeded",
      "b.txt",
    ],
  ])(
    "%j is offered and sent where the schema has its field",
    async (choice, payload, status, path) => {
      const properties = { approved: { type: "boolean" }, feedback: {}, editedArgs: {} };
      const app = await start([pauses({ responseSchema: { type: "object", properties } }), goesOn]);
      await app.link.send("Go");
      expect(itemsOf(app.turns(), "approval")).toMatchObject([
        { acceptsReason: true, acceptsEdit: true },
      ]);

      await app.answer(0, choice);
      await vi.waitFor(() => expect(app.turns()[0].status).toBe("completed"), 20_000);
      expect(app.requests[1].resume).toEqual([verdict("c", payload)]);
      expect(itemsOf(app.turns(), "tool")).toMatchObject([{ status, input: { path } }]);
    },
  );

  test("an edit that the agent did not offer is refused, not dropped", async () => {
    const app = await start([pauses()]);
    await app.link.send("Go");
    expect(await app.answer(0, { decision: "allow", input: {} })).toContain(
      "does not accept edited",
    );
    await app.shows(WAITING);
  });

  test("questions are answered in the types of their schemas", async () => {
    const form = {
      properties: { size: { enum: ["s", "l"] }, count: { type: "integer" } },
      required: ["size"],
    };
    const question = (id, responseSchema) => ({
      id: `ask-${id}`,
      reason: "input_required",
      message: "Which?",
      responseSchema,
    });
    const app = await start([
      run(paused(question("form", form), question("text"), question("no"))),
      run(finished()),
    ]);
    await app.link.send("Go");

    expect(
      await app.answer(0, { decision: "respond", input: { size: "l", count: "x" } }),
    ).toContain("whole number");
    await app.answer(0, { decision: "respond", input: { size: "l", count: "2" } });
    await app.answer(2, { decision: "deny" });
    await app.answer(1, { decision: "respond", input: { answer: "Oslo" } });

    await app.shows([
      "completed",
      "user Go",
      "approval allowed",
      "approval allowed",
      "approval denied",
    ]);
    expect(app.requests[1].resume).toEqual([
      verdict("form", { size: "l", count: 2 }),
      verdict("text", "Oslo"),
      { interruptId: "ask-no", status: "cancelled" },
    ]);
  });

  test("a new message cancels the requests that are open", async () => {
    const app = await start([pauses(), run(says("m", "Fine"), finished())]);
    await app.link.send("Go");
    await app.link.send("Never mind");
    await app.shows(
      ["cancelled", "user Go", "tool c cancelled", "approval cancelled"],
      ["completed", "user Never mind", "text Fine"],
    );
    expect(app.requests[1].resume).toEqual([{ interruptId: "ask-c", status: "cancelled" }]);
  });
});

describe("runs", () => {
  test("a frontend tool waits for the host, whose result continues the turn", async () => {
    const app = await start([run(calls("c"), finished()), run(says("m", "Done"), finished())]);
    await app.link.send("Go", { tools: [{ name: "remove", description: "" }] });
    await app.shows(["waiting", "user Go", "tool c pending"]);

    app.agent.addMessage(tool("c", "ok"));
    await app.agent.runAgent();
    await app.shows(["completed", "user Go", "tool c succeeded", "text Done"]);
    expect(app.turns()).toHaveLength(1);
  });

  test.each([
    ["a stream without an ending", run(), "interrupted", "(interrupted)"],
    ["RUN_ERROR", run({ type: "RUN_ERROR", message: "Boom" }), "error", "Boom"],
    ["HTTP 429", fails(429), "rate-limited", "Busy (HTTP 429)"],
    ["HTTP 500", fails(500), "error", "Busy (HTTP 500)"],
  ])("%s ends the turn, and a retry runs it again", async (_name, reply, status, message) => {
    const app = await start([reply, run(says("m", "Done"), finished())]);
    await app.link.send("Go").catch(() => {});
    await app.shows([status, "user Go", `notice ${message}`]);

    await app.agent.runAgent();
    await app.shows(["completed", "user Go", "text Done"]);
    expect(app.requests).toHaveLength(2);
  });

  test.each([
    ["an abort", (app) => app.agent.abortRun(), ["cancelled", "user Go", "tool c cancelled"]],
    [
      "a dropped connection",
      (_app, response) => response.destroy(),
      ["interrupted", "user Go", "tool c interrupted", "notice (interrupted)"],
    ],
  ])("%s leaves nothing running", async (_name, cut, expected) => {
    let open;
    const app = await start([(response) => stream((open = response), [started(), calls("c")])]);
    const sent = app.link.send("Go").catch(() => {});
    await app.shows(["running", "user Go", "tool c running"]);
    cut(app, open);
    await sent;
    await app.shows(expected);
    expect(app.agent.isRunning).toBe(false);
  });

  test("the agent's history is shown, and regenerating gives a new turn", async () => {
    const history = [
      user("u", "One"),
      assistant("a", "First"),
      user("v", "Two"),
      assistant("b", "Old"),
    ];
    const app = await start([run(says("m", "New"), finished())], history);
    const first = ["unknown", "user One", "text First"];
    await app.shows(first, ["unknown", "user Two", "text Old"]);
    const { id } = app.turns()[1];

    app.agent.setMessages(history.slice(0, 3));
    await app.agent.runAgent();
    await app.shows(first, ["completed", "user Two", "text New"]);
    expect(app.turns()[1].id).not.toBe(id);
  });

  test("a second connection takes over a stored conversation and its open request", async () => {
    const app = await start([pauses(), goesOn]);
    await app.link.send("Go");
    app.link.disconnect();

    const { onApproval } = connectAgUi(app.agent, { store: app.store, sessionId: "s" });
    expect(await watch(app.store, "s", onApproval).answer(0, { decision: "deny" })).toBeUndefined();
    await app.shows(["completed", "user Go", "tool c denied", "approval denied", "text Done"]);
  });

  test("a turn that the host began is continued", async () => {
    const app = await start([run(says("m", "Done"), finished())]);
    app.store.dispatch("s", [
      { type: "turn-start", turnId: "mine" },
      { type: "user", id: "x", text: "Go" },
    ]);
    await app.link.send("Go");
    await app.shows(["completed", "user Go", "text Done"]);
    expect(app.turns()[0].id).toBe("mine");
  });
});

describe("after a run is cut off", () => {
  const hangs =
    (...events) =>
    (response) =>
      stream(response, [started(), ...events]);
  const greets = run(says("hello", "Hello"), finished());
  const ALLOWED_THEN_STOPPED = ["cancelled", "user Go", "tool c cancelled", "approval allowed"];

  /** A page that has the agent's messages, and the given store or an empty one. */
  function reloaded(
    { agent },
    { store = createActivityStore(), ...options } = {},
    interrupts = [],
  ) {
    const next = new HttpAgent({ url: agent.url, initialMessages: agent.messages });
    next.pendingInterrupts = interrupts;
    const link = connectAgUi(next, { store, sessionId: "s", ...options });
    return { link, ...watch(store, "s", link.onApproval) };
  }

  test.each([
    ["stop", (app) => app.link.stop()],
    ["abortRun", (app) => app.agent.abortRun()],
  ])("%s in the same tick as Allow stops it", async (_name, stop) => {
    const app = await start([pauses()]);
    await app.link.send("Go");
    await Promise.all([app.answer(0, { decision: "allow" }), stop(app)]);
    await app.shows(ALLOWED_THEN_STOPPED);
    expect(app.requests).toHaveLength(1);
  });

  test("two messages in one tick leave one run", async () => {
    const app = await start([greets]);
    await Promise.all([app.link.send("Go"), app.link.send("Go")]);
    await app.shows(["cancelled", "user Go"], ["completed", "user Go", "text Hello"]);
    expect(app.requests).toHaveLength(1);
  });

  test("the agent's messages are whole, and the rows keep what came", async () => {
    const begun = says("empty", "")[0];
    const app = await start([hangs(calls("a"), begun, calls("b").slice(0, 2)), greets]);
    const sent = app.link.send("Go");
    await app.shows(["running", "user Go", "tool a running", "tool b pending"]);
    await vi.waitFor(() => expect(itemsOf(app.turns(), "tool")[1].inputText).toBe('{"path":'));
    app.agent.abortRun();
    await sent;

    expect(app.agent.messages).toMatchObject([
      { role: "user" },
      { toolCalls: [{ function: { arguments: '{"path":"a.txt"}' } }] },
      { toolCallId: "a", content: expect.stringContaining("may have run") },
      { toolCalls: [{ function: { arguments: "{}" } }] },
      { toolCallId: "b", content: expect.stringContaining("did not run") },
    ]);
    const [stopped] = app.turns();
    await app.link.send("Again");
    expect(app.turns()[0]).toEqual(stopped);
  });

  test("a result that comes late takes its stand-in's place", async () => {
    const app = await start([run(calls("c"), finished()), greets, greets]);
    await app.link.send("Go", { tools: [{ name: "remove", description: "" }] });
    await app.link.send("Never mind");
    app.agent.addMessage(tool("c", "Removed"));
    await app.link.send("Again");

    expect(app.requests[2].messages.map(({ content }) => content)).toEqual([
      "Go",
      undefined,
      "Removed",
      "Never mind",
      "Hello",
      "Again",
    ]);
    expect(itemsOf(app.turns(), "tool")).toMatchObject([{ status: "succeeded" }]);
  });

  test("a retry never sends an Allow again", async () => {
    const app = await start([pauses(), fails(502), greets]);
    await app.link.send("Go");
    expect(await app.answer(0, { decision: "allow" })).toBeUndefined();
    await app.agent.runAgent();

    expect(app.requests[2].resume).toBeUndefined();
    await app.shows([
      "completed",
      "user Go",
      "tool c interrupted",
      "approval allowed",
      "text Hello",
    ]);
  });

  test("the messages alone bring back the ending and the answer", async () => {
    const app = await start([pauses(), hangs()]);
    await app.link.send("Go");
    const stale = app.agent.pendingInterrupts;
    await app.answer(0, { decision: "allow" });
    await app.link.stop();
    expect(outlineByCallId(reloaded(app, {}, stale).turns())).toEqual([ALLOWED_THEN_STOPPED]);
  });

  test("the messages alone tell the agent of a cancelled question", async () => {
    const app = await start([run(paused({ id: "q", reason: "input_required" })), greets]);
    await app.link.send("Go");
    await app.answer(0, { decision: "cancel" });
    await reloaded(app).link.send("Again");
    expect(app.requests[1].resume).toEqual([{ interruptId: "q", status: "cancelled" }]);
  });

  test("a batch that was half answered is asked again, and goes with the given parameters", async () => {
    const storage = memoryStorage();
    const app = await start(
      [pausesTwice(), run(result("a"), result("b"), finished())],
      [],
      storage,
    );
    await app.link.send("Go");
    await app.answer(0, { decision: "allow" });
    await app.store.flush();

    const store = createActivityStore({ storage });
    await store.restore("s");
    const parameters = { forwardedProps: { mode: 1 } };
    const next = reloaded(app, { store, parameters }, app.agent.pendingInterrupts);
    await next.shows([
      "waiting",
      "user Go",
      "tool a awaiting-approval",
      "tool b awaiting-approval",
      "approval pending",
      "approval pending",
    ]);

    await next.answer(0, { decision: "deny" });
    await next.answer(1, { decision: "allow" });
    await next.shows([
      "completed",
      "user Go",
      "tool a denied",
      "tool b succeeded",
      "approval denied",
      "approval allowed",
    ]);
    expect(app.requests[1]).toMatchObject(parameters);
  });
});
