import { expect, test, vi } from "vitest";
import { openPage } from "../runs/testing/page.ts";
import { connectAdk } from "./connect.ts";
import { createAdkRoute } from "./route.ts";
import { agentOf, apiServerOf, called, reply, toolOf } from "./testing/scripted-agent.ts";

const allow = { decision: "allow" };
const asking = ["waiting", "user Refund", "tool c awaiting-approval", "approval pending"];
const isRun = ({ url }) => url.includes("/run_sse");

function respond(contents) {
  const hasResult = contents.some(({ parts }) => parts.some((part) => part.functionResponse));
  return [reply(hasResult ? { text: "Done" } : called("c"))];
}

function start(options) {
  const refund = vi.fn(async () => "Refunded");
  const adk = vi.fn(apiServerOf(agentOf(respond, { tools: [toolOf("refund", refund)] })));
  const route = createAdkRoute({ url: "http://127.0.0.1", fetch: adk, ...options });
  const open = (handle = route) =>
    openPage(connectAdk, handle, { url: "http://127.0.0.1/api/adk", appName: "shop", userId: "u" });
  return { refund, adk, route, open };
}

async function twoPagesAtOneCard() {
  const app = start();
  const first = app.open();
  await first.send("Refund");
  const second = app.open();
  await second.shows(asking);
  return { ...app, first, second };
}

test("a call runs once when two pages allow it in the same instant", async () => {
  const { refund, first, second } = await twoPagesAtOneCard();
  const failures = await Promise.all([first.answer(0, allow), second.answer(0, allow)]);

  expect(failures).toEqual([undefined, expect.stringContaining("no longer waiting")]);
  await vi.waitFor(() => expect(first.last()[0]).toBe("completed"), { interval: 5 });
  expect(refund).toHaveBeenCalledTimes(1);
});

test("an Allow that the browser repeats runs once, and its call may have run", async () => {
  const { refund, route, open } = start();
  let repeats = false;
  const page = open(async (request) => {
    if (!repeats || !isRun(request)) return route(request);
    const lost = await route(request.clone());
    const again = await route(request);
    await lost.text();
    return again;
  });
  await page.send("Refund");
  repeats = true;
  await page.answer(0, allow);

  await vi.waitFor(() => expect(page.last()[0]).toBe("error"), { interval: 5 });
  expect(page.last().slice(2, 4)).toEqual(["tool c interrupted", "approval allowed"]);
  expect(refund).toHaveBeenCalledTimes(1);
});

test("a call that one page cancelled cannot be allowed on another", async () => {
  const { refund, first, second } = await twoPagesAtOneCard();
  await first.answer(0, { decision: "cancel" });

  expect(await second.answer(0, allow)).toContain("no longer waiting");
  expect(second.last()[3]).toBe("approval expired");
  expect(refund).not.toHaveBeenCalled();
});

test("an Allow that ADK turned down can be given again", async () => {
  const { refund, adk, first } = await twoPagesAtOneCard();
  const serve = adk.getMockImplementation();
  adk.mockImplementationOnce(serve).mockResolvedValueOnce(new Response("Busy", { status: 429 }));

  expect(await first.answer(0, allow)).toContain("Busy");
  await first.answer(0, allow);
  await vi.waitFor(() => expect(first.last()[0]).toBe("completed"), { interval: 5 });
  expect(refund).toHaveBeenCalledTimes(1);
});

test("the route names the user, whatever the page says", async () => {
  const { adk, open } = start({ userOf: () => "ann" });
  await open().send("Refund");

  const users = adk.mock.calls.map(([url, { body }]) =>
    isRun({ url }) ? JSON.parse(body).userId : url.split("/")[6],
  );
  expect(new Set(users)).toEqual(new Set(["ann"]));
});

const json = { "content-type": "application/json" };

test.each([
  ["/list-apps", {}, 400],
  ["/apps/shop/users/u/sessions", {}, 400],
  ["/apps/shop/users/u/sessions/%", {}, 400],
  ["/run_sse?id=1", { method: "POST", body: "{}" }, 415],
  ["/run_sse?id=1", { method: "POST", body: "{", headers: json }, 400],
])("%s with %j is refused, and ADK hears nothing", async (path, init, status) => {
  const { adk, route } = start();
  expect((await route(new Request(`http://127.0.0.1${path}`, init))).status).toBe(status);
  expect(adk).not.toHaveBeenCalled();
});
