import { HttpAgent } from "@ag-ui/client";
import { useChat } from "@ai-sdk/react";
import { connectAgUi, fromUseChat, trackChatEnd } from "@stepfold/adapters";
import { cleanup, render } from "@testing-library/react";
import { lastAssistantMessageIsCompleteWithToolCalls } from "ai";
import { StrictMode, useLayoutEffect, useState } from "react";
import { renderToString } from "react-dom/server";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import * as ag from "../../adapters/src/formats/ag-ui/testing/events.ts";
import {
  calls,
  gate,
  says,
  scriptedServer,
} from "../../adapters/src/live/ai-sdk/testing/scripted-server.ts";
import { ActivityProvider, AgentChat } from "../../react/src/index.ts";
import { skipArrival } from "../../react/src/testing/arrival.ts";
import { createActivityStore } from "../../store/src/index.ts";
import { memoryStorage } from "../../store/src/testing/storage.ts";
import { useAgentChat } from "./index.ts";

// The same cases on each stack's real client. The models are scripted. `locate` is the page's tool,
// `remove` needs an approval, and `read` is the server's.

const SOON = { timeout: 10_000, interval: 5 };
const all = (name) => [...document.querySelectorAll(`[data-sf="${name}"]`)];
const statuses = (name) => expect.poll(() => all(name).map(({ dataset }) => dataset.status), SOON);
const copy = (value) => JSON.parse(JSON.stringify(value));

/** The latest props of each `Inline`, by call id. */
let forms;
const state = (callId) => expect.poll(() => forms[callId]?.state, SOON);

function Form(props) {
  const [typed] = useState(() => Math.random());
  useLayoutEffect(() => void Object.assign(forms, { [props.call.callId]: { ...props, typed } }));
  return <p>A form</p>;
}
const TOOLS = { locate: { Inline: Form }, read: { Inline: Form } };

beforeEach(() => {
  forms = {};
  // The AG-UI client logs each failed run.
  vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
});

function draw(page, provider) {
  cleanup();
  forms = {};
  render(<ActivityProvider {...provider}>{page}</ActivityProvider>, { wrapper: StrictMode });
  globalThis.IS_REACT_ACT_ENVIRONMENT = false;
}

function useOwnChat(options) {
  const chat = useChat({ onFinish: trackChatEnd, ...options });
  return { chat, props: fromUseChat(chat) };
}

/** `step` is the model's first, as pairs of a call's id and its tool. It ends once `until` resolves. */
const onAiSdk =
  (useIt, options = {}) =>
  (step, until = Promise.resolve()) => {
    const first = step.map(([id, name]) => calls(id, name, name === "read" ? "slow" : "a.txt"));
    const server = scriptedServer([[...first, until], says("Done.")]);
    const app = {};

    function App({ messages }) {
      Object.assign(app, useIt({ id: "s", messages, transport: server.transport, ...options }));
      return <AgentChat {...app.props} style={{ height: 600 }} />;
    }
    draw(<App />, { tools: TOOLS });
    const send = (text) => void app.chat.sendMessage({ text });
    send("Go");

    return {
      App,
      send,
      saved: () => copy(app.chat.messages),
      stop: () => app.props.onStop?.(),
      requests: server.requests,
      prompt: server.lastPrompt,
      failWith: (status) => server.failures.push(async () => new Response("No", { status })),
      answerAsHost: (toolCallId) =>
        app.chat.addToolOutput({ tool: "locate", toolCallId, output: "Host" }),
      reload(tools = TOOLS, messages = copy(app.chat.messages)) {
        draw(<App messages={messages} />, { tools });
      },
    };
  };

const onAgUi =
  (storage) =>
  (step, until = Promise.resolve()) => {
    const asks = step.filter(([, name]) => name === "remove").map(([id]) => ag.asks(id));
    const made = step.flatMap(([id, toolCallName]) =>
      ag.calls(id).map((event, at) => (at === 0 ? { ...event, toolCallName } : event)),
    );
    const hangs = step.some(([, name]) => name === "read");
    const ending = asks.length > 0 ? ag.paused(...asks) : ag.finished();
    const ran = asks.map(({ toolCallId }) => ag.result(toolCallId));
    const runs = [
      [ag.started(), ...made, hangs ? gate().opened : until, ending],
      [ag.started(), ...ran, ...ag.says("m", "Done."), ag.finished()],
    ];
    const [requests, failures] = [[], []];

    async function fetch(_url, { body }) {
      requests.push(body);
      if (failures[0] === "no response") await gate().opened;
      if (failures.length > 0) return new Response("No", { status: failures.shift() });
      const start = async (stream) => {
        for (const event of runs.shift()) {
          if (event instanceof Promise) await event;
          else stream.enqueue(new TextEncoder().encode(`data: ${JSON.stringify(event)}\n\n`));
        }
        stream.close();
      };
      return new Response(new ReadableStream({ start: (stream) => void start(stream) }));
    }

    const kept = storage?.();
    let [agent, link, store] = [];
    async function open(tools, initialMessages, interrupts = []) {
      store = createActivityStore({ storage: kept });
      if (initialMessages) await store.restore("s");
      agent = new HttpAgent({ url: "/", threadId: "s", fetch, initialMessages });
      agent.pendingInterrupts = interrupts;
      link = connectAgUi(agent, { store });
      const { sessionId, onApproval, onToolResult } = link;
      const props = { sessionId, onApproval, onToolResult, style: { height: 600 } };
      draw(<AgentChat {...props} />, { store, tools });
    }
    void open(TOOLS);
    const send = (text) => void link.send(text, { tools: [{ name: "locate", description: "" }] });
    send("Go");

    return {
      send,
      stop: () => link.stop(),
      requests: () => requests.length,
      prompt: () => requests.at(-1),
      resume: () => JSON.parse(requests.at(-1)).resume,
      failWith: (status) => failures.push(status),
      answerAsHost: (id) => agent.addMessage(ag.tool(id, "Host")),
      async reload(tools = TOOLS) {
        const saved = [copy(agent.messages), agent.pendingInterrupts];
        await store.flush();
        await open(tools, ...saved);
      },
    };
  };

const RESENDS = { sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithToolCalls };
const FORM = ["a", "locate"];

async function answer(label = "Allow once") {
  const find = () =>
    [...document.querySelectorAll("button")].find((each) => each.textContent === label);
  await expect.poll(find, SOON).toBeDefined();
  skipArrival();
  await expect.poll(() => find()?.getAttribute("aria-disabled"), SOON).not.toBe("true");
  find().click();
}

const HOOK = ["useAgentChat", onAiSdk(useAgentChat)];
const OWN_CHAT = ["fromUseChat", onAiSdk(useOwnChat)];
const AG_UI = ["AG-UI", onAgUi()];
const STORED = ["AG-UI with storage", onAgUi(memoryStorage)];

async function waiting(start, ...step) {
  const app = start(step);
  await statuses("turn").toEqual(["waiting"]);
  return app;
}

async function isDone(app, requests) {
  await statuses("turn").toEqual(["completed"]);
  expect(app.requests()).toBe(requests);
}

describe.each([
  HOOK,
  OWN_CHAT,
  AG_UI,
  ["useAgentChat that resends", onAiSdk(useAgentChat, RESENDS)],
  ["fromUseChat that resends", onAiSdk(useOwnChat, RESENDS)],
])("on %s", (_name, start) => {
  test("a result given twice while the response streams leaves once, after it", async () => {
    const end = gate();
    const app = start([FORM], end.opened);
    await state("a").toBe("open");
    const { respond, typed } = forms.a;
    const sent = Promise.all([respond({ city: "Oslo" }), respond({ city: "Rome" })]);
    await state("a").toBe("sending");
    end.open();

    expect(await sent).toEqual([true, false]);
    await isDone(app, 2);
    expect(app.prompt()).toMatch(/Oslo/);
    expect(forms.a).toMatchObject({ state: "answered", typed, call: { status: "succeeded" } });
  });

  test("the host's own result may be the step's last", async () => {
    const app = await waiting(start, FORM, ["b", "locate"]);
    await forms.a.respond("Oslo");
    await app.answerAsHost("b");
    await isDone(app, 2);
    expect(app.prompt()).toMatch(/Oslo.*Host/);
  });
});

describe.each([HOOK, OWN_CHAT, AG_UI])("on %s", (_name, start) => {
  test("two calls leave together, an error as one, and a refusal loses neither", async () => {
    const app = await waiting(start, FORM, ["b", "locate"]);
    expect(await forms.a.fail("No signal")).toBe(true);
    await statuses("inline").toEqual(["failed", "pending"]);
    await statuses("turn").toEqual(["waiting"]);

    app.failWith(403);
    expect(await forms.b.respond("Rome")).toBe(false);
    await state("b").toBe("open");
    await statuses("turn").toEqual(["waiting"]);
    expect(all("inline")[1].textContent).toMatch(/was not sent/);

    expect(await forms.b.respond("Oslo")).toBe(true);
    await isDone(app, 3);
    expect(app.prompt()).toMatch(/No signal.*Oslo/);
    expect(app.prompt()).not.toMatch(/Rome/);
  });

  test("a result that may have arrived is kept, and never offered again", async () => {
    const app = await waiting(start, FORM);
    app.failWith(502);
    expect(await forms.a.respond("Oslo")).toBe(true);
    await statuses("turn").toEqual(["error"]);
    await app.reload();
    await state("a").toBe("answered");
    expect(app.requests()).toBe(2);
  });

  test("a result waits for the step's approval", async () => {
    const app = await waiting(start, ["r", "remove"], FORM);
    await forms.a.respond("Oslo");
    await answer();
    await isDone(app, 2);
    expect(app.prompt()).toMatch(/Oslo/);
  });
});

describe.each([HOOK, OWN_CHAT, AG_UI, STORED])("on %s", (_name, start) => {
  test.each([
    ["Allow once", "allowed", true],
    ["Deny", "denied", false],
  ])(
    "%s waits for the form, says so, and leaves with it after a reload",
    async (label, status, approved) => {
      const app = await waiting(start, ["r", "remove"], FORM);
      await answer(label);
      await statuses("approval").toEqual([status]);
      await statuses("turn").toEqual(["waiting"]);
      const receipt = all("approval")[0].textContent;

      await app.reload();
      await statuses("chat").toEqual(["waiting"]);
      expect(all("may-have-run")).toEqual([]);
      // AG-UI's messages do not hold an answer that has not left, so it is asked for again.
      if (_name.startsWith("AG-UI")) await answer(label);
      await statuses("approval").toEqual([status]);

      await forms.a.respond("Oslo");
      await isDone(app, 2);
      expect(app.prompt()).toMatch(/Oslo/);
      expect(app.prompt()).not.toMatch(/may have run/);
      const resume = [{ interruptId: "ask-r", status: "resolved", payload: { approved } }];
      expect(app.resume?.()).toEqual(_name.startsWith("AG-UI") ? resume : undefined);
      expect(receipt).toMatch(/waiting for the form$/);
      expect(all("approval")[0].textContent).not.toMatch(/waiting/);
    },
  );

  test("an Allow that waited for a form which is gone never left", async () => {
    const app = await waiting(start, ["r", "remove"], FORM);
    await answer();
    await statuses("approval").toEqual(["allowed"]);
    await app.reload({});
    await statuses("approval").toEqual([_name.startsWith("AG-UI") ? "pending" : "expired"]);
    expect([all("may-have-run"), app.requests()]).toEqual([[], 1]);
  });

  test("an Allow stays held if the form's result is refused, and may have run if that is lost", async () => {
    const app = await waiting(start, ["r", "remove"], FORM);
    await answer();
    await statuses("approval").toEqual(["allowed"]);
    app.failWith(403);
    expect(await forms.a.respond("Rome")).toBe(false);
    await expect.poll(() => all("approval")[0].textContent, SOON).toMatch(/waiting for the form/);

    app.failWith(502);
    await forms.a.respond("Oslo");
    await statuses("turn").toEqual(["error"]);
    await app.reload();
    await statuses("approval").toEqual(["allowed"]);
    expect([all("may-have-run").length, app.requests()]).toEqual([1, 3]);
  });

  test("after reloads, two forms wait and can be answered", async () => {
    const app = await waiting(start, FORM, ["b", "locate"]);
    await app.reload();
    await statuses("chat").toEqual(["waiting"]);
    await forms.a.respond("Oslo");
    await state("a").toBe("answered");
    await app.reload();
    await statuses("chat").toEqual(["waiting"]);
    expect([all("notice"), forms.b.call.input]).toEqual([[], { path: "a.txt" }]);

    await forms.b.respond("Rome");
    await isDone(app, 2);
    expect(app.prompt()).toMatch(/Oslo.*Rome/);
  });

  test("after a reload, a call with no Inline is interrupted, and the chat goes on", async () => {
    const app = await waiting(start, FORM);
    await app.reload({});
    await statuses("turn").toEqual(["interrupted"]);
    // It was only set aside, so a page that does have the form can still show it.
    await app.reload();
    await statuses("chat").toEqual(["waiting"]);

    await app.reload({});
    await statuses("turn").toEqual(["interrupted"]);
    app.send("Next");
    await statuses("turn").toEqual(["interrupted", "completed"]);
    expect(app.prompt()).toMatch(/may have run/);
  });

  test("after a reload, a server's tool that was cut off is interrupted", async () => {
    const app = start([["c", "read"]]);
    await expect.poll(() => forms.c?.call.input, SOON).toEqual({ path: expect.any(String) });
    await state("c").toBe("open");
    await app.reload();
    await statuses("chat").toEqual(["idle"]);
    await statuses("inline").toEqual(["interrupted"]);
  });
});

test("on AG-UI, an Allow may have run if the page is left while the form's result is on its way", async () => {
  const app = await waiting(STORED[1], ["r", "remove"], FORM);
  await answer();
  await statuses("approval").toEqual(["allowed"]);
  app.failWith("no response");
  void forms.a.respond("Oslo");
  await expect.poll(app.requests, SOON).toBe(2);

  await app.reload();
  await statuses("approval").toEqual(["allowed"]);
  expect(all("may-have-run")).toHaveLength(1);
});

test.each([
  [undefined, "completed", "allowed"],
  [403, "error", "cancelled"],
])(
  "on AG-UI, the host's own result takes a held Allow along (refusal: %s)",
  async (status, turn, approval) => {
    const app = await waiting(AG_UI[1], ["r", "remove"], FORM);
    await answer();
    await statuses("approval").toEqual(["allowed"]);
    if (status) app.failWith(status);
    app.answerAsHost("a");

    await statuses("turn").toEqual([turn]);
    await statuses("approval").toEqual([approval]);
    expect([all("may-have-run"), app.requests()]).toEqual([[], 2]);
  },
);

test.each([HOOK, AG_UI])(
  "on %s, Stop closes a form, and an Allow that waited for it never left",
  async (_, start) => {
    const app = start([["r", "remove"], FORM]);
    await statuses("turn").toEqual(["waiting"]);
    await answer();
    await statuses("approval").toEqual(["allowed"]);
    await app.stop();

    await state("a").toBe("closed");
    await statuses("approval").toEqual(["cancelled"]);
    expect([await forms.a.respond("Oslo"), app.requests()]).toEqual([false, 1]);
  },
);

describe.each([HOOK, OWN_CHAT])("saved messages on %s", (_name, start) => {
  test("that are behind a result which has left offer no second one", async () => {
    const app = start([FORM]);
    await statuses("turn").toEqual(["waiting"]);
    const stale = app.saved();
    await forms.a.respond("Oslo");
    await statuses("turn").toEqual(["completed"]);

    app.reload(TOOLS, stale);
    await state("a").toBe("closed");
    await statuses("turn").toEqual(["interrupted"]);
    expect([await forms.a.respond("Rome"), app.requests()]).toEqual([false, 2]);
  });

  test("that do not say how they ended claim no wait, and can still be answered", async () => {
    const app = start([FORM]);
    await statuses("turn").toEqual(["waiting"]);
    const bare = app.saved().map(({ id, role, parts }) => ({ id, role, parts }));
    localStorage.clear();
    app.reload(TOOLS, bare);
    await statuses("turn").toEqual(["interrupted"]);

    expect(await forms.a.respond("Oslo")).toBe(true);
    await statuses("turn").toEqual(["completed"]);
  });
});

test("a server draws a saved form as waiting", async () => {
  const { App, saved } = await waiting(onAiSdk(useAgentChat), FORM);
  const html = renderToString(
    <ActivityProvider tools={TOOLS}>
      <App messages={saved()} />
    </ActivityProvider>,
  );
  expect(html).toMatch(/data-sf="turn" data-status="waiting".*A form/);
});
