import { Agent, hostedMcpTool } from "@openai/agents";
import { expect, test, vi } from "vitest";
import { itemsOf } from "../../testing/outline.ts";
import { openPage } from "../runs/testing/page.ts";
import { connectOpenAiAgents } from "./connect.ts";
import { called, routeOf, said, scriptedModel, toolOf } from "./testing/scripted-agent.ts";

const open = (route, options) => openPage(connectOpenAiAgents, route, options);
const allow = { decision: "allow" };

/** The scripted model makes these calls for a message that begins "Refund", and otherwise answers. */
function setUp(calls, options) {
  const inputs = [];
  const refund = vi.fn(() => "Refunded");
  function respond({ input }) {
    inputs.push(input);
    return `${input.at(-1).content}`.startsWith("Refund") ? calls : [said("Done")];
  }
  return { inputs, refund, route: routeOf(respond, [toolOf("refund", refund)], options) };
}

test("the answers of one pause go together, and a denial takes its reason to the model", async () => {
  const { route, refund, inputs } = setUp([called("a"), called("b")]);
  const page = open(route);
  await page.send("Refund both");
  await page.answer(0, allow);
  expect(refund).not.toHaveBeenCalled();

  await page.answer(1, { decision: "deny", reason: "Too late" });
  const shown = [
    "completed",
    "user Refund both",
    "tool a succeeded",
    "tool b denied",
    "approval allowed",
    "approval denied",
    "text Done",
  ];
  await page.shows(shown);
  await open(route).shows(shown);
  expect(refund).toHaveBeenCalledOnce();
  expect(JSON.stringify(inputs.at(-1))).toContain("Too late");
});

test.each([{ decision: "deny" }, { decision: "cancel" }, allow])(
  "a second page's $decision counts for nothing once the first has allowed the call",
  async (choice) => {
    const { route, refund } = setUp([called("a")]);
    const first = open(route);
    await first.send("Refund");
    const second = open(route);
    await second.shows(first.last());

    await first.answer(0, allow);
    expect(await second.answer(0, choice)).toContain("no longer waiting");
    expect(second.last().slice(2, 4)).toEqual(["tool a interrupted", "approval expired"]);
    await vi.waitFor(() => expect(first.last()[0]).toBe("completed"));
    expect(refund).toHaveBeenCalledOnce();
  },
);

test("an Allow that the browser repeats runs once, and may have run", async () => {
  const { route, refund } = setUp([called("a")]);
  const page = open(async (request) => {
    if ((await request.clone().json()).type === "answers")
      await (await route(request.clone())).text();
    return route(request);
  });
  await page.send("Refund");
  await page.answer(0, allow);
  await vi.waitFor(() => expect(page.last()[0]).toBe("error"));
  expect(page.last().slice(2, 4)).toEqual(["tool a interrupted", "approval allowed"]);
  expect(refund).toHaveBeenCalledOnce();
});

test("after a Cancel the model is told that the call did not run", async () => {
  const { route, refund, inputs } = setUp([called("a")]);
  const page = open(route);
  await page.send("Refund");
  await page.answer(0, { decision: "cancel" });
  await page.send("Thanks");

  const shown = [
    ["cancelled", "user Refund", "tool a cancelled", "approval cancelled"],
    ["completed", "user Thanks", "text Done"],
  ];
  await page.shows(...shown);
  await open(route).shows(...shown);
  expect(inputs.at(-1)[2].output).toContain("did not run");
  expect(refund).not.toHaveBeenCalled();
});

test("a request from an agent that runs as a tool gets a card", async () => {
  const refund = vi.fn(() => "Refunded");
  const once = (call) => (request) => (request.input.length > 1 ? [said("Done")] : [call]);
  const model = scriptedModel(({ input }) =>
    input.at?.(-1)?.callId ? [said("Done")] : [called("inner")],
  );
  const clerk = new Agent({ name: "Clerk", model, tools: [toolOf("refund", refund)] });
  const outer = { ...called("outer", "clerk"), arguments: '{"input":"Go"}' };
  const page = open(routeOf(once(outer), [clerk.asTool({ toolName: "clerk" })]));

  await page.send("Go");
  expect(itemsOf(page.turns(), "approval")).toMatchObject([{ toolName: "refund" }]);
  await page.answer(0, allow);
  await page.shows([
    "completed",
    "user Go",
    "tool outer succeeded",
    "approval allowed",
    "text Done",
  ]);
  expect(refund).toHaveBeenCalledOnce();
});

test("a hosted MCP server's request gets a card, and leaves no call open", async () => {
  const hosted = (id, name, more) => ({
    type: "hosted_tool_call",
    id,
    name,
    status: "completed",
    ...more,
  });
  const providerData = { id: "r", name: "pay", arguments: "{}", server_label: "shop" };
  const type = "mcp_approval_request";
  const respond = ({ input }) =>
    JSON.stringify(input).includes('"approve":true')
      ? [hosted("c", "mcp_call", { output: "Paid" }), said("Done")]
      : [hosted("r", type, { providerData: { ...providerData, type } })];
  const shop = { serverLabel: "shop", serverUrl: "http://127.0.0.1", requireApproval: "always" };
  const page = open(routeOf(respond, [hostedMcpTool(shop)]));

  await page.send("Go");
  expect(itemsOf(page.turns(), "approval")).toMatchObject([{ toolName: "pay", input: {} }]);
  await page.answer(0, allow);
  await page.shows(["completed", "user Go", "approval allowed", "tool c succeeded", "text Done"]);
});

test("a run that uses up its steps says so", async () => {
  let count = 0;
  const page = open(routeOf(() => [called(`c${++count}`)], [toolOf("refund", () => "1", {})]));
  await page.send("Go");
  expect(page.last()[0]).toBe("max-iterations");
});

test("what a guardrail refused is not sent along with the next message", async () => {
  const execute = ({ input }) => ({ tripwireTriggered: JSON.stringify(input).includes("Bad") });
  const agent = { inputGuardrails: [{ name: "guard", runInParallel: false, execute }] };
  const page = open(setUp([], { agent }).route);
  await page.send("Bad");
  await page.send("Good");
  expect(page.turns().map(({ status }) => status)).toEqual(["refused", "completed"]);
});

test("neither the instructions nor an error's own words reach the page", async () => {
  const route = routeOf(() => {
    throw new Error("Private");
  }, []);
  let sent = "";
  const page = open(async (request) => {
    const response = await route(request);
    sent += await response.clone().text();
    return response;
  });
  await page.send("Go");
  expect([page.last()[0], sent.includes("Private")]).toEqual(["error", false]);
});

test("each user has conversations of their own", async () => {
  const { route } = setUp([], { userOf: (request) => new URL(request.url).pathname });
  await open(route, { url: "http://127.0.0.1/ann" }).send("Mine");
  const other = open(route, { url: "http://127.0.0.1/bo" });
  await other.send("Hi");
  expect(other.turns()).toHaveLength(1);
});

test.each([
  ["text/plain", '{"sessionId":"s","type":"history"}', 415],
  ["application/json", "{", 400],
  ["application/json", '{"sessionId":"s","type":"message"}', 400],
  ["application/json", '{"sessionId":"s","type":"answers","id":"1"}', 410],
])("the route refuses %s %s", async (type, body, status) => {
  const init = { method: "POST", headers: { "content-type": type }, body };
  expect((await setUp([]).route(new Request("http://127.0.0.1", init))).status).toBe(status);
});
