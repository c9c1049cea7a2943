import { describe, expect, test } from "vitest";
import { itemsOf, outline } from "../../testing/outline.ts";
import { CUSTOM, openPage, REACT, SDK } from "./testing/page.ts";
import { scriptedAgent } from "../../formats/langgraph/testing/scripted-agent.ts";
import { fromUseStream } from "./from-use-stream.ts";

const RM = { calls: [["c", "rm", { path: "a" }]] };
const untilAborted = (signal) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
const stuckIn = (place) => (part, signal) => (part === place ? untilAborted(signal) : undefined);

async function open(hook, replies, { hookOptions, ...options } = {}) {
  const scripted = scriptedAgent(replies, options);
  return Object.assign(await openPage(hook, scripted.agent.graph, hookOptions), scripted);
}

/** The tool has begun, and does not end by itself. */
async function inTool(hook, start, options) {
  let entered;
  const isIn = new Promise((resolve) => (entered = resolve));
  const run = (signal) => (entered(), untilAborted(signal));
  const page = await open(hook, [RM], { inTool: run, ...options });

  await start(page);
  await isIn;
  await page.until(() => expect(itemsOf(page.turns(), "tool")[0].status).toBe("running"));
  return page;
}

async function allow(page) {
  await page.send("Go");
  await page.expectStatuses("waiting");
  void page.answer(0, { decision: "allow" });
}

describe.each([SDK, REACT])("%s, where the host calls its own submit and stop", (hook) => {
  test("Stop in the text is a cancellation, and keeps the text in its own turn", async () => {
    const page = await open(hook, [{ say: "So far and more", at: stuckIn("text") }]);
    const stopped = ["cancelled", "user Go", "text So far and m"];
    page.say("Go");
    await page.expectSteps(["running", ...stopped.slice(1)]);

    page.renders.length = 0;
    await page.stream.stop();
    await page.expectSteps(stopped);
    expect(page.renders.flat().map(({ status }) => status)).not.toContain("completed");

    await page.quiet();
    await page.reload();
    await page.expectSteps(stopped);
    page.say("Next");
    await page.expectSteps(stopped, ["completed", "user Next", "text Done."]);
  });

  test("after Stop in a tool, the provider takes the next message", async () => {
    const page = await inTool(hook, ({ say }) => say("Go"));
    await page.stream.stop();
    await page.expectSteps(["cancelled", "user Go", "tool rm cancelled"]);

    page.say("Next");
    await page.expectStatuses("cancelled", "completed");
    expect(page.removed).toEqual(["a"]);
  });
});

describe.each([SDK, REACT])("%s", (hook) => {
  test("a card that another tab has answered cannot be answered again", async () => {
    const page = await open(hook, [RM], { review: true, mode: "per_call" });
    await page.send("Go");
    await page.expectStatuses("waiting");
    const other = await openPage(hook, undefined, { beside: page });
    await other.until(() => expect(itemsOf(other.turns(), "approval")).toHaveLength(1));
    const [{ id: turnId, items }] = other.turns();

    await page.answer(0, { decision: "allow" });
    await page.expectStatuses("completed");
    const answer = { turnId, requestId: items.at(-1).requestId, decision: "allow" };
    await expect(other.props.onApproval(answer)).rejects.toThrow("no longer waiting");

    await other.expectSteps(...outline(page.turns()));
    expect([other.net.runs, page.removed]).toEqual([[], ["a"]]);
  });

  test("an answer that waits for its batch stays in the mount that took it", async () => {
    const calls = ["a", "b"].map((path) => [path, "rm", { path }]);
    const page = await open(hook, [{ calls }], { review: true });
    await page.send("Go");
    await page.expectStatuses("waiting");
    const other = await openPage(hook, undefined, { beside: page });
    await other.until(() => expect(itemsOf(other.turns(), "approval")).toHaveLength(2));

    await page.answer(0, { decision: "allow" });
    await other.answer(1, { decision: "allow" });
    expect([page.net.runs.length, other.net.runs.length]).toEqual([1, 0]);
  });

  test("the client's own retries do not send an Allow again", async () => {
    const hookOptions = { callerOptions: { maxRetries: 4 } };
    const page = await open(hook, [RM], { review: true, hookOptions });
    await page.send("Go");
    await page.expectStatuses("waiting");

    void page.net.failRun(502);
    expect(await page.answer(0, { decision: "allow" })).toBeUndefined();
    await page.expectStatuses("interrupted");
    expect(page.net.runs).toHaveLength(2);
  });

  test("Stop at once, before anything has left, keeps the message and runs nothing", async () => {
    const page = await open(hook, []);
    await page.send("One");
    await page.expectStatuses("completed");

    await Promise.all([page.send("Two"), page.props.onStop()]);
    await page.expectStatuses("completed", "cancelled");
    await page.reload();
    await page.expectSteps(["completed", "user One", "text Done."], ["cancelled", "user Two"]);
    expect(page.model.asked).toBe(1);
  });

  test("a first message that is refused is not lost, and can be sent again", async () => {
    const page = await open(hook, []);
    void page.net.failRun(401);
    const failure = await page.send("Go").catch(String);
    expect(failure?.includes("401")).toBe(hook === REACT ? undefined : true);

    // Sending has given this hook a new session, so the text stays in its turn.
    if (hook === REACT) {
      await page.expectStatuses("error");
      await page.props.onRetry({ turnId: page.turns()[0].id, text: "Go" });
    } else {
      await page.expectStatuses();
      await page.send("Go");
    }
    await page.expectSteps(["completed", "user Go", "text Done."]);
  });

  test("another thread shows nothing of the one before", async () => {
    const page = await inTool(hook, allow, { review: true });
    await page.props.onStop();
    const { threadId, props } = page;

    page.threadId = null;
    page.redraw();
    await page.expectSteps();
    await expect(props.onSend({ text: "Late" })).rejects.toThrow("no longer open");
    await page.send("Other");
    await page.expectSteps(["completed", "user Other", "text Done."]);

    page.threadId = threadId;
    page.redraw();
    await page.expectSteps(["cancelled", "user Go", "tool rm cancelled", "approval allowed"]);
  });

  test("a run that ends at the step limit says so, also after a reload", async () => {
    let count = 0;
    const page = await open(hook, () => ({ calls: [[`c${++count}`, "rm", { path: "a" }]] }));
    void page.stream.submit(
      { messages: [{ type: "human", content: "Go" }] },
      { config: { recursion_limit: 3 } },
    );
    await page.expectStatuses("max-iterations");
    await page.quiet();
    await page.reload();
    await page.expectStatuses("max-iterations");
    await page.props.onSend({ text: "rm" });
    await page.until(() => expect(page.turns()[1].items.length).toBeGreaterThan(2));
  });
});

describe(`${REACT}, which does not abort a request that is on its way`, () => {
  async function stopBeforeArrival(page, act) {
    let arrive;
    const held = page.net.failRun("hold", { late: new Promise((resolve) => (arrive = resolve)) });
    void act();
    await held;
    await page.props.onStop();
    return arrive;
  }

  test("a run that begins after Stop is stopped too", async () => {
    const page = await open(REACT, [{ say: "One." }, { at: stuckIn("start") }]);
    await page.send("One");
    await page.expectStatuses("completed");

    (await stopBeforeArrival(page, () => page.send("Two")))();
    const statuses = async () =>
      (await page.client.runs.list(page.threadId)).map((run) => run.status);
    await expect
      .poll(statuses, { timeout: 20_000, interval: 5 })
      .toEqual(["success", "interrupted"]);
    await page.quiet();
    await page.expectSteps(["completed", "user One", "text One."], ["cancelled", "user Two"]);
  });

  test("an Allow that arrives after Stop runs nothing", async () => {
    const page = await open(REACT, [RM], { review: true });
    await page.send("Go");
    await page.expectStatuses("waiting");

    (await stopBeforeArrival(page, () => page.answer(0, { decision: "allow" })))();
    await page.quiet();
    await page.send("Next");
    await page.expectStatuses("cancelled", "completed");
    expect(page.removed).toEqual([]);
  });
});

describe.each([true, false])("a custom transport (memory: %s)", (memory) => {
  const hookOptions = { memory };

  test.each(["text", "arguments"])("takes the next message after Stop in the %s", async (place) => {
    const reply = { say: "So far and more", ...RM, at: stuckIn(place) };
    const page = await open(CUSTOM, [reply], { hookOptions });
    void page.send("Go");
    await page.until(() => expect(page.turns()[0].items.length).toBe(place === "text" ? 2 : 3));

    await page.props.onStop();
    await page.expectStatuses("cancelled");
    await page.send("Next");
    await page.expectStatuses("cancelled", "completed");
  });

  test("takes the next message after Stop in an allowed tool", async () => {
    const page = await inTool(CUSTOM, allow, { review: true, mode: "per_call", hookOptions });
    await page.props.onStop();
    await page.expectStatuses("cancelled");

    await page.send("Next");
    await page.expectStatuses("cancelled", "completed");
    expect(page.removed).toEqual(["a"]);
  });

  test("does not offer an Allow again after its connection broke", async () => {
    const page = await open(CUSTOM, [RM], { review: true, hookOptions });
    await page.send("Go");
    await page.expectStatuses("waiting");

    void page.net.failRun("drop");
    expect(await page.answer(0, { decision: "allow" })).toBeUndefined();
    await page.expectSteps([
      "interrupted",
      "user Go",
      "tool rm interrupted",
      "approval allowed",
      "notice (interrupted)",
    ]);
    await page.send("Next");
    await page.expectStatuses("interrupted", "completed");
  });
});

test("two requests to one server process share nothing, though their threads have one id", () => {
  const streamOf = (content) => ({
    threadId: "thread",
    messages: [{ type: "human", id: "h", content }],
    values: {},
    interrupts: [],
    isLoading: false,
  });
  const [one, other] = ["Mine", "Yours"].map((text) => fromUseStream(streamOf(text)));
  expect(one.onApproval).not.toBe(other.onApproval);
  expect(itemsOf(other.turns, "user").map(({ text }) => text)).toEqual(["Yours"]);
});
