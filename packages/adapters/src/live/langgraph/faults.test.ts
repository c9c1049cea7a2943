import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { mayHaveRun, approvalOf } from "@stepfold/core/internal";
import { itemsOf } from "../../testing/outline.ts";
import { openPage, REACT, SDK } from "./testing/page.ts";
import { scriptedAgent } from "../../formats/langgraph/testing/scripted-agent.ts";
import { MOMENTS } from "../../testing/scripted-run.ts";

// Each fault at each moment of a turn in which the model thinks, speaks and asks to run a tool.

const FAULTS = ["Stop", "reload", "drop", 401, 429, 500, "time-out", "double click"];

/** Where the script holds the run at each moment. */
const HELD_AT = {
  "before the first byte": "start",
  "in reasoning": "reasoning",
  "in text": "text",
  "in arguments": "arguments",
  "just after Allow": "tool",
  "in the tool": "tool",
  "between steps": "second start",
};
const ON_SCREEN = { "in reasoning": "reasoning", "in text": "text", "in arguments": "tool" };

/** A status cannot come in mid-stream. While the model is at work, its provider fails instead. */
const PROVIDER_FAULTS = {
  401: ["401 Incorrect API key", "error"],
  429: ["429 Too many requests", "rate-limited"],
  500: ["500 The server had an error", "error"],
  "time-out": ["Request timed out.", "timeout"],
};
const statusOf = (fault) => (fault === "time-out" ? 504 : fault);
const isRefusal = (fault) => fault === 401 || fault === 429;

async function openChat(hook, mode) {
  let gate;
  const pass = (place, signal) => {
    if (gate?.place !== place) return undefined;
    const held = gate;
    held.arrive();
    return new Promise((resolve, reject) => {
      held.left.then((error) => (error ? reject(new Error(error)) : resolve()));
      signal?.addEventListener("abort", () => reject(signal.reason));
    });
  };

  let calls = 0;
  function reply(messages) {
    const { type, text } = messages.at(-1);
    if (type === "tool")
      return {
        say: "It is gone.",
        finish: "stop",
        at: (part, signal) => pass(`second ${part}`, signal),
      };
    if (text === "Hello") return { say: "Hello.", finish: "stop" };

    const id = `call-${++calls}`;
    const call = [id, "rm", { path: id }];
    return {
      think: "Let me see.",
      say: "I will do it.",
      calls: [call],
      finish: "tool_calls",
      at: pass,
    };
  }

  const inTool = (signal) => pass("tool", signal);
  const { agent, removed } = scriptedAgent(reply, { review: true, mode, inTool });
  const page = await openPage(hook, agent.graph);

  const last = () => page.turns().at(-1);
  const rests = async () => {
    await page.until(() => expect(last()?.status).not.toBe("running"));
    await page.quiet();
    if (last()?.status === "running") await rests();
  };

  return Object.assign(page, {
    removed,
    last,
    rests,
    allow: () => page.answer(itemsOf(page.turns(), "approval").length - 1, { decision: "allow" }),
    hold(place) {
      const held = (gate = { place });
      const reached = new Promise((resolve) => (held.arrive = resolve));
      held.left = new Promise((resolve) => (held.leave = resolve));
      return { reached, leave: (error) => ((gate = undefined), held.leave(error)) };
    },
  });
}

/** Brings about the fault, and gives the statuses that the turn may truthfully have afterwards. */
async function strike(chat, hook, moment, fault) {
  const { net } = chat;
  const gate = chat.hold(HELD_AT[moment]);
  const count = chat.turns().length;
  const isRequest = moment === "before the first byte" || moment === "just after Allow";
  const isEarly = MOMENTS.indexOf(moment) < MOMENTS.indexOf("at a pending card");

  // The SDK's hook has the server cancel a run that loses its connection. The other lets it go on.
  const goesOn = isEarly ? "waiting" : "completed";
  const cutOff = hook === SDK ? "interrupted" : goesOn;

  if (!isEarly) {
    await chat.send("Remove it");
    await chat.until(() => expect(chat.last().status).toBe("waiting"));
  }
  const act = () => (isEarly ? chat.send("Remove it").catch(String) : chat.allow());

  if (moment === "at a pending card") {
    if (fault === "Stop") return chat.props.onStop().then(() => ["cancelled"]);
    if (fault === "reload") return chat.reload().then(() => ["waiting"]);
    if (fault === "double click") {
      const [{ requestId, callId }] = itemsOf([chat.last()], "approval");
      const answer = { turnId: chat.last().id, requestId, callId, decision: "allow" };
      await Promise.allSettled([chat.props.onApproval(answer), chat.props.onApproval(answer)]);
      return ["completed"];
    }

    // Nothing gets through, so the answer is known not to have left.
    net.outage = statusOf(fault);
    net.drop();
    expect(await chat.allow()).toBeDefined();
    net.outage = undefined;
    return ["waiting"];
  }

  if (isRequest && fault === "double click") {
    const first = act();
    if (!isEarly) await gate.reached;
    const sent = net.runs.length + (isEarly ? 1 : 0);
    await (isEarly ? Promise.all([gate.reached.then(() => gate.leave()), act()]) : act());
    gate.leave();
    await first;
    expect(net.runs).toHaveLength(sent);
    return [goesOn];
  }

  if (isRequest && (isRefusal(fault) || fault === "time-out")) {
    // The request gets no further than the proxy. Only a refusal says so.
    void net.failRun(statusOf(fault));
    const failure = await act();
    gate.leave();
    expect(failure === undefined).toBe(!isEarly && fault === "time-out");
    if (!isEarly) return [failure ? "waiting" : "interrupted"];

    await chat.until(() => expect(chat.turns()).toHaveLength(count));
    return [chat.last().status];
  }

  if (isRequest) {
    // The server has the request, and its reply does not come.
    const isHeld = fault === "Stop" || fault === "reload";
    let release;
    const ready = new Promise((resolve) => (release = resolve));
    const planned = net.failRun(isHeld ? "hold" : fault, { arrives: true, after: ready });
    const acted = act();
    await gate.reached.then(release);
    await planned;
    if (!isHeld) {
      await (hook === SDK ? chat.runsEnd() : acted);
      gate.leave();
      expect(await acted).toBeUndefined();
      return [cutOff];
    }
  } else {
    void act();
    await gate.reached;
    const type = ON_SCREEN[moment];
    if (type) await chat.until(() => expect(itemsOf([chat.last()], type)).toHaveLength(1));
    else
      await chat.until(() => expect(itemsOf([chat.last()], "approval")[0].status).toBe("allowed"));
  }

  if (fault === "Stop" || fault === "double click") {
    await Promise.all([chat.props.onStop(), fault === "double click" && chat.props.onStop()]);
    gate.leave();
    return ["cancelled"];
  }

  if (fault in PROVIDER_FAULTS && moment !== "in the tool") {
    const [message, status] = PROVIDER_FAULTS[fault];
    gate.leave(message);
    return [status];
  }

  // In the tool, the connection breaks and every request after it gets the status.
  if (fault === "reload") await chat.reload();
  else {
    net.outage = fault === "drop" ? undefined : statusOf(fault);
    net.drop();
    if (net.outage) await chat.rests();
  }
  if (hook === SDK) await chat.runsEnd();
  gate.leave();
  await chat.runsEnd();

  const wasBlind = net.outage !== undefined;
  net.outage = undefined;
  return wasBlind ? ["interrupted", cutOff] : [cutOff];
}

/** What is shown of the last turn's call agrees with what the server did with it. */
function expectTruthOfCall({ removed, last }) {
  expect(removed).toEqual([...new Set(removed)]);

  for (const call of itemsOf([last()], "tool")) {
    const approval = approvalOf(call, last());
    const isToldOf = call.status === "succeeded" || mayHaveRun(call, approval);
    if (removed.includes(call.callId)) expect(isToldOf, `${call.status} hides a run`).toBe(true);
    else expect(call.status).not.toBe("succeeded");
  }
}

async function expectSurvival(chat, hook, moment, fault) {
  const [now, later = now] = await strike(chat, hook, moment, fault);
  await chat.until(() => expect(chat.last().status).toBe(now));
  await chat.rests();
  expect(chat.last().status).toBe(now);
  expectTruthOfCall(chat);

  const before = chat.turns().map(({ id, status }) => [id, status]);
  before.at(-1)[1] = later;
  return before;
}

async function expectSameAfterReload(chat, before) {
  await chat.reload();
  await chat.until(() =>
    expect(chat.turns().map(({ id, status }) => [id, status])).toEqual(before),
  );
  await chat.rests();
  expect(chat.turns().map(({ id, status }) => [id, status])).toEqual(before);
  expectTruthOfCall(chat);
}

async function expectNextMessage(chat) {
  const count = chat.turns().length;
  const ran = chat.removed.length;
  await chat.send("Hello");
  await chat.until(() => {
    expect(chat.last()).toMatchObject({ status: "completed", items: [{}, { text: "Hello." }] });
  });
  expect([chat.turns().length, chat.removed.length]).toEqual([count + 1, ran]);
}

describe.each([SDK, REACT])("%s", (hook) => {
  const cells = MOMENTS.flatMap((moment) => FAULTS.map((fault) => [fault, moment]));

  test.each(cells)("%s %s", async (fault, moment) => {
    // A `per_call` interrupt is still listed while its tool runs. The property below mixes the modes.
    const chat = await openChat(hook, moment === "in the tool" ? "per_call" : "batched");
    // A reload has to have a thread to open.
    if (moment === "before the first byte") await expectNextMessage(chat);

    await expectSameAfterReload(chat, await expectSurvival(chat, hook, moment, fault));
    await expectNextMessage(chat);
  });

  test("any sequence of faults, with or without a reload after each", async () => {
    // `@langchain/react` keeps the promise of a command that failed, and rejects it, with nobody
    // waiting, when its event stream later fails too.
    const unhandled = [];
    const note = (error) => unhandled.push(error.message);
    process.on("unhandledRejection", note);
    onTestFinished(() => {
      process.off("unhandledRejection", note);
      expect(unhandled.filter((text) => !text.startsWith("Protocol request failed"))).toEqual([]);
    });

    const step = fc.tuple(fc.constantFrom(...MOMENTS), fc.constantFrom(...FAULTS), fc.boolean());
    const steps = fc.array(step, { minLength: 3, maxLength: 4 });

    await fc.assert(
      fc.asyncProperty(fc.constantFrom("batched", "per_call"), steps, async (mode, sequence) => {
        const chat = await openChat(hook, mode);
        await expectNextMessage(chat);

        for (const [moment, fault, reloads] of sequence) {
          const before = await expectSurvival(chat, hook, moment, fault);
          if (reloads) await expectSameAfterReload(chat, before);
          if (chat.last().status === "waiting") await chat.props.onStop();
        }
        await expectNextMessage(chat);
        await chat.rests();
        await expectSameAfterReload(
          chat,
          chat.turns().map(({ id, status }) => [id, status]),
        );
      }),
      { numRuns: 3, endOnFailure: true },
    );
  });
});
