import { expect, test } from "vitest";
import { openPage } from "../runs/testing/page.ts";
import { connectAdk } from "./connect.ts";

// The browser's real locks, and a scripted stand-in for ADK that takes every answer it is sent.

const call = { id: "c", name: "refund", args: {} };
const asking = {
  id: "ask",
  name: "adk_request_confirmation",
  args: { originalFunctionCall: call },
};
const eventOf = (id, author, part) => ({
  id,
  invocationId: "run",
  author,
  content: { parts: [part] },
});

async function twoTabsAtOneCard(statuses = []) {
  const answers = [];
  const events = [
    eventOf("1", "user", { text: "Refund" }),
    eventOf("2", "agent", { functionCall: call }),
    eventOf("3", "agent", { functionCall: asking }),
  ];

  async function handle(request) {
    if (request.method === "GET") return Response.json({ events });
    if (statuses.length > 0) return new Response("No", { status: statuses.shift() });

    const [answer] = (await request.json()).newMessage.parts;
    answers.push(answer);
    const result = eventOf("5", "agent", { functionResponse: { ...call, response: {} } });
    events.push(eventOf("4", "user", answer), result);
    return new Response(`data: ${JSON.stringify(result)}\n\n`);
  }

  const tabs = [0, 1].map(() => openPage(connectAdk, handle, { appName: "shop", userId: "u" }));
  for (const tab of tabs)
    await tab.shows(["waiting", "user Refund", "tool c awaiting-approval", "approval pending"]);
  const failures = await Promise.all(tabs.map((tab) => tab.answer(0, { decision: "allow" })));
  return { answers, failures };
}

test("with no route, two tabs that allow in the same instant send one answer", async () => {
  const { answers, failures } = await twoTabsAtOneCard();
  expect(failures).toEqual([undefined, expect.stringContaining("no longer waiting")]);
  expect(answers).toHaveLength(1);
});

test("an answer that was turned down leaves the request open for the other tab", async () => {
  const { answers, failures } = await twoTabsAtOneCard([401]);
  expect(failures).toEqual([expect.any(String), undefined]);
  expect(answers).toHaveLength(1);
});
