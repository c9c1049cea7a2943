import { expect, test } from "vitest";
import { itemsOf } from "../../testing/outline.ts";
import { openPage } from "../runs/testing/page.ts";
import { connectAdk } from "./connect.ts";

// A scripted stand-in for ADK's API server, whose events have the shapes of @google/adk 2.0.

const ask = (id) => ({
  functionCall: {
    id: `ask-${id}`,
    name: "adk_request_confirmation",
    args: {
      originalFunctionCall: { id, name: "refund", args: {} },
      toolConfirmation: {
        hint: "Please approve or reject the tool call refund() by responding with a FunctionResponse.",
      },
    },
  },
});

function scriptedServer({ takesMixed = true, ids = ["a"], ungated = [] } = {}) {
  let events;
  const server = { posted: [], fail: undefined, handle };
  const eventOf = (author, parts, more) => {
    const id = `event-${events.length}`;
    const event = { id, invocationId: `run-${server.posted.length}`, author, content: { parts } };
    events.push({ ...event, ...more });
    return events.at(-1);
  };

  function run(parts) {
    const text = parts.find((part) => part.text)?.text;
    if (text && parts.length > 1 && !takesMixed)
      return [{ error: "Message cannot contain both function responses and text." }];

    eventOf("user", parts);
    const done = () => eventOf("agent", [{ text: "Done" }], { finishReason: "STOP" });
    if (text === "Refund") {
      const calls = [...ids, ...ungated].map((id) => ({ functionCall: { id, name: "refund" } }));
      const longRunningToolIds = ids.map((id) => `ask-${id}`);
      return [eventOf("agent", calls), eventOf("agent", ids.map(ask), { longRunningToolIds })];
    }
    if (text) return [done()];

    const results = parts.map(({ functionResponse: { id, response } }) => ({
      functionResponse: {
        id: id.slice(4),
        name: "refund",
        response: response.confirmed ? { result: "Ok" } : { error: "This tool call is rejected." },
      },
    }));
    return [eventOf("agent", results), done()];
  }

  async function handle(request) {
    const failure = server.fail?.(request);
    if (failure) return new Response("No", { status: failure });
    if (new URL(request.url).pathname.endsWith("/apps/shop/users/u/sessions/s")) {
      if (request.method === "POST") events = [];
      return Response.json({ events }, { status: events ? 200 : 404 });
    }
    const { parts } = (await request.json()).newMessage;
    server.posted.push(parts);
    return new Response(
      run(parts).reduce((all, each) => `${all}data: ${JSON.stringify(each)}\n\n`, ""),
    );
  }
  return server;
}

const open = ({ handle }) => openPage(connectAdk, handle, { appName: "shop", userId: "u" });
const allow = { decision: "allow" };

async function paused(options) {
  const server = scriptedServer(options);
  const page = open(server);
  await page.send("Refund");
  return { server, page };
}

test("the confirmations of one pause go in one message, from any page", async () => {
  const { server, page: first } = await paused({ ids: ["a", "b"] });
  expect(itemsOf(first.turns(), "approval")[0].message).toBeUndefined();
  const page = open(server);
  await page.shows(first.last());

  await page.answer(0, allow);
  await page.answer(1, { decision: "deny" });
  await page.shows([
    "completed",
    "user Refund",
    "tool a succeeded",
    "tool b denied",
    "approval allowed",
    "approval denied",
    "text Done",
  ]);

  await first.answer(0, allow);
  expect(await first.answer(1, allow)).toContain("no longer waiting");
  expect(server.posted.map((parts) => parts.length)).toEqual([1, 2]);
});

test("a call that ran beside the one that asks is not shown as yet to run", async () => {
  const { page } = await paused({ ungated: ["b"] });
  await page.answer(0, { decision: "cancel" });
  expect(page.last().slice(2, 4)).toEqual(["tool a cancelled", "tool b interrupted"]);
});

test.each([
  ["POST", 401, "approval pending"],
  ["GET", 500, "approval pending"],
  ["POST", 500, "approval allowed"],
])("an Allow whose %s meets a %i leaves the %s", async (method, status, card) => {
  const { server, page } = await paused();
  server.fail = (request) => request.method === method && status;
  await page.answer(0, allow);
  expect(page.last()[3]).toBe(card);
});

test.each([true, false])(
  "a message goes on from a call with no result (%s)",
  async (takesMixed) => {
    const { server, page } = await paused({ takesMixed });
    await page.send("Never mind");
    expect(server.posted[1][0].functionResponse).toMatchObject({ id: "a" });
    expect(server.posted).toHaveLength(takesMixed ? 2 : 3);

    const next = ["completed", "user Never mind", "text Done"];
    await page.shows(["cancelled", "user Refund", "tool a cancelled", "approval cancelled"], next);
    await open(server).shows(
      [
        "interrupted",
        "user Refund",
        "tool a interrupted",
        "approval expired",
        "notice (interrupted)",
      ],
      next,
    );
  },
);
