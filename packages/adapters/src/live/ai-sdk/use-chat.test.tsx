import { useChat } from "@ai-sdk/react";
import { render } from "@testing-library/react";
import { lastAssistantMessageIsCompleteWithApprovalResponses } from "ai";
import { StrictMode } from "react";
import { describe, expect, test } from "vitest";
import { page } from "vitest/browser";
import { Conversation, defaultLabels } from "../../../../react/src/index.ts";
import { skipArrival } from "../../../../react/src/testing/arrival.ts";
import { fromUseChat, readTranscript, trackChatEnd } from "../../index.ts";
import {
  calls,
  finishes,
  says,
  scriptedServer,
  thinks,
  type Reply,
} from "./testing/scripted-server.ts";

const SOON = { timeout: 10_000 };

const parts = (name: string) => [...document.querySelectorAll(`[data-sf="${name}"]`)];
const statuses = (name: string) => () =>
  parts(name).map((part) => part.getAttribute("data-status"));
const button = (name: string) => page.getByRole("button", { name, exact: true }).first();
const shows = (text: string) => expect.element(page.getByText(text).first()).toBeVisible();

/** The real `useChat` and `Conversation`, in front of a scripted model. */
function open(replies: Reply[], options = {}, serverOptions = {}) {
  const server = scriptedServer(replies, serverOptions);
  const seen = { chat: undefined, turns: [], turnIds: new Set(), approvals: new Set() };

  function Chat() {
    const chat = useChat({ transport: server.transport, ...options });
    const props = fromUseChat(chat);

    Object.assign(seen, { chat, turns: props.turns });
    for (const { id } of props.turns) seen.turnIds.add(id);
    for (const item of props.turns.at(-1)?.items ?? [])
      if (item.type === "approval") seen.approvals.add(item.status);
    return <Conversation {...props} style={{ height: 750 }} />;
  }
  render(<Chat />, { wrapper: StrictMode });

  return {
    server,
    seen,
    send: (text: string, more = {}) => void seen.chat.sendMessage({ text, ...more }),
    tools: () =>
      seen.turns.flatMap(({ items }) =>
        items.filter(({ type }) => type === "tool").map(({ status }) => status),
      ),
  };
}

describe.each([
  ["without", { onFinish: trackChatEnd }],
  [
    "with",
    {
      sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
      onFinish: trackChatEnd,
    },
  ],
])("approvals %s sendAutomaticallyWhen", (_name, options) => {
  const ONE = [...thinks("It can go."), calls("c1", "remove", "a.txt")];
  const TWO = [calls("c1", "remove", "a.txt"), calls("c2", "remove", "b.txt")];

  async function asked(replies: Reply[], serverOptions = {}) {
    const chat = open(replies, options, serverOptions);
    chat.send("Tidy up");
    await expect.poll(statuses("turn"), SOON).toEqual(["waiting"]);
    skipArrival();
    return chat;
  }

  test("Allow runs the tool and resumes the same turn, once", async () => {
    const { server, seen, tools } = await asked([ONE, says("Removed it.")]);
    expect(server.ran).toEqual([]);
    await button("Allow once").click();

    await shows("Removed it.");
    await expect.poll(statuses("turn"), SOON).toEqual(["completed"]);
    await expect.poll(statuses("approval"), SOON).toEqual(["allowed"]);
    await expect.poll(tools, SOON).toEqual(["succeeded"]);
    expect([server.ran, server.requests(), seen.turnIds.size]).toEqual([["a.txt"], 2, 1]);
  });

  test("Deny gives the model the reason, and is no failure", async () => {
    const { server, tools } = await asked([ONE, says("I will keep it.")]);
    await button(defaultLabels.approval.addReason).click();
    await page.getByRole("textbox").fill("It is my only copy");
    await button("Deny").click();

    await expect.poll(statuses("turn"), SOON).toEqual(["completed"]);
    await expect.poll(statuses("approval"), SOON).toEqual(["denied"]);
    await expect.poll(tools, SOON).toEqual(["denied"]);
    expect(server.lastPrompt()).toContain("It is my only copy");
    expect([server.ran, server.requests()]).toEqual([[], 2]);
  });

  test("Cancel stops the run, is no denial even when saved, and the next message works", async () => {
    const { server, seen, send, tools } = await asked([TWO, says("Hello again.")]);
    await button("Allow once").click();
    await expect.poll(statuses("approval"), SOON).toEqual(["allowed", "pending"]);
    await button("Cancel").click();

    await expect.poll(statuses("turn"), SOON).toEqual(["cancelled"]);
    await expect.poll(statuses("approval"), SOON).toEqual(["cancelled", "cancelled"]);
    send("Say hello");

    await shows("Hello again.");
    await expect.poll(statuses("turn"), SOON).toEqual(["cancelled", "completed"]);
    await expect.poll(tools, SOON).toEqual(["cancelled", "cancelled"]);
    expect([server.ran, server.requests()]).toEqual([[], 2]);
    expect(readTranscript(JSON.stringify(seen.chat.messages)).turns[0].status).toBe("cancelled");
  });

  test("two at once are sent together, when both are answered", async () => {
    const { server, tools } = await asked([TWO, says("Removed one.")]);
    await button("Allow once").click();
    await shows(defaultLabels.approval.waitsForOthers);
    await expect.poll(tools, SOON).toEqual(["pending", "awaiting-approval"]);
    await button("Deny").click();

    await expect.poll(statuses("turn"), SOON).toEqual(["completed"]);
    await expect.poll(tools, SOON).toEqual(["succeeded", "denied"]);
    expect([server.ran, server.requests()]).toEqual([["a.txt"], 2]);
  });

  test("a send that is refused is never shown as decided, and can be retried", async () => {
    const { server, seen, tools } = await asked([ONE, says("Removed it.")]);
    server.failures.push(async () => {
      await expect.poll(() => seen.chat.status, { interval: 1 }).toBe("submitted");
      return new Response("Try later", { status: 429 });
    });
    await button("Allow once").click();

    await shows("Try later");
    expect(seen.approvals).toEqual(new Set(["pending"]));
    await expect.poll(statuses("turn"), SOON).toEqual(["waiting"]);
    await button(defaultLabels.approval.retry).click();

    await expect.poll(statuses("turn"), SOON).toEqual(["completed"]);
    await expect.poll(tools, SOON).toEqual(["succeeded"]);
    expect([server.ran, server.requests()]).toEqual([["a.txt"], 3]);
  });

  test("an answer given while the response still streams is sent after it", async () => {
    const { server, send, tools } = open(
      [[calls("c1", "remove", "a.txt"), calls("c2", "read", "slow")], says("Both done.")],
      options,
    );
    send("Tidy up");
    await button("Allow once").click();
    await shows(defaultLabels.approval.sending);
    server.slow.open();

    await shows("Both done.");
    await expect.poll(tools, SOON).toEqual(["succeeded", "succeeded"]);
    expect([server.ran, server.requests()]).toEqual([["slow", "a.txt"], 2]);
  });

  test("an allowed tool that takes long is not claimed to run, and can be stopped", async () => {
    const { server, seen, send, tools } = await asked([
      [calls("c1", "remove", "slow")],
      says("Hello."),
    ]);
    await button("Allow once").click();
    await expect.poll(() => server.ran, SOON).toEqual(["slow"]);
    await shows(defaultLabels.approval.sending);

    await seen.chat.stop();
    await shows("This may have run");
    await expect.poll(statuses("turn"), SOON).toEqual(["cancelled"]);
    await expect.poll(tools, SOON).toEqual(["cancelled"]);

    send("Say hello");
    await expect.poll(statuses("turn"), SOON).toEqual(["cancelled", "completed"]);
  });

  test("a send whose connection breaks is never offered again", async () => {
    const { server } = await asked([ONE]);
    server.failures.push(() => Promise.reject(new TypeError("Failed to fetch")));
    await button("Allow once").click();

    await shows("This may have run");
    expect([statuses("approval")(), server.requests()]).toEqual([["allowed"], 2]);
    expect(button("Deny").query()).toBeNull();
  });

  test("an Allow beside a tool of the client's leaves once, when that has its result", async () => {
    const { server, seen } = await asked([[...ONE, calls("c2", "locate", "me")], says("Done.")]);
    await button("Allow once").click();
    await expect.poll(statuses("approval"), SOON).toEqual(["allowed"]);
    await seen.chat.addToolOutput({ tool: "locate", toolCallId: "c2", output: "Here" });

    await expect.poll(statuses("turn"), SOON).toEqual(["completed"]);
    expect([server.ran, server.requests()]).toEqual([["a.txt"], 2]);
  });

  test("a server that renames the resumed answer shows nothing twice", async () => {
    const { seen, tools } = await asked([ONE, says("Removed it.")], { renamesAnswers: true });
    await button("Allow once").click();

    await expect.poll(statuses("turn"), SOON).toEqual(["completed"]);
    await expect.poll(tools, SOON).toEqual(["succeeded"]);
    expect([seen.chat.messages.length, seen.turnIds.size]).toEqual([3, 1]);
  });
});

describe.each([
  ["without", {}, "unknown", "interrupted"],
  ["with", { onFinish: trackChatEnd }, "completed", "cancelled"],
])("endings %s trackChatEnd", (_name, options, completed, cancelled) => {
  test("a tool's error fails the call, not the turn", async () => {
    const { seen, send } = open([[calls("c", "read", "locked")], says("It is locked.")], options);
    send("Read it");

    await expect.poll(statuses("turn"), SOON).toEqual([completed]);
    expect(seen.turns[0].items[1]).toMatchObject({ status: "failed", error: "The file is locked" });
  });

  test("stops and errors keep their endings after later messages", async () => {
    const broken = [...says("Partly"), { type: "error", error: new Error("Overloaded") }];
    const { server, seen, send } = open(
      [[...says("Once upon").slice(0, 2), "hang"], broken, ["hang"], says("Fine.")],
      options,
    );

    send("Tell a story");
    await shows("Once upon");
    await seen.chat.stop();
    send("Another");
    await expect.poll(statuses("turn"), SOON).toEqual([cancelled, "error"]);

    server.failures.push(async () => new Response('{"error":"Slow down"}', { status: 429 }));
    send("Again");
    await shows("Slow down");

    send("Quietly");
    await expect.poll(server.lastPrompt, SOON).toContain("Quietly");
    await seen.chat.stop();
    await expect.poll(() => seen.chat.status).toBe("ready");
    send("Last");

    await expect
      .poll(statuses("turn"), SOON)
      .toEqual([cancelled, "error", "rate-limited", cancelled, completed]);
    await shows("Overloaded");
    expect(seen.turnIds.size).toBe(5);
  });

  test("a tool that the client runs leaves the turn waiting for its result", async () => {
    const { seen, send, tools } = open(
      [[calls("c", "locate", "me")], says("You are here.")],
      options,
    );
    send("Where am I?");
    await expect.poll(statuses("turn"), SOON).toEqual(["waiting"]);
    await expect.poll(tools, SOON).toEqual(["pending"]);

    await seen.chat.addToolOutput({ tool: "locate", toolCallId: "c", output: "Here" });
    void seen.chat.sendMessage();
    await shows("You are here.");
    await expect.poll(statuses("turn"), SOON).toEqual([completed]);
  });
});

describe("trackChatEnd", () => {
  test("tells a stop during a server's tool from a wait", async () => {
    const { seen, send, tools } = open([[calls("c", "read", "slow")]], { onFinish: trackChatEnd });
    send("Read it");
    await expect.poll(tools, SOON).toEqual(["running"]);
    await seen.chat.stop();

    await expect.poll(statuses("turn"), SOON).toEqual(["cancelled"]);
    await expect.poll(tools, SOON).toEqual(["cancelled"]);
  });

  test("tells a token limit from an answer", async () => {
    open([[...says("And then"), finishes("length")]], { onFinish: trackChatEnd }).send("Go on");
    await expect.poll(statuses("turn"), SOON).toEqual(["max-tokens"]);
  });
});

test("regenerating and editing make new turns, without the old choices", async () => {
  const reply = (text: string) => [...thinks("Let me see."), ...says(text)];
  const { seen, send } = open([reply("First try."), reply("Second try."), reply("Third try.")], {
    onFinish: trackChatEnd,
  });
  const topics = () =>
    expect.poll(() => parts("topic").map((topic) => topic.getAttribute("data-state")));

  async function openTopicAbove(text: string) {
    await shows(text);
    await expect.poll(statuses("turn"), SOON).toEqual(["completed"]);
    await topics().toEqual(["closed"]);
    await page.elementLocator(parts("topic")[0]).getByRole("button").first().click();
    await topics().toEqual(["open"]);
  }

  send("Why?");
  await openTopicAbove("First try.");
  void seen.chat.regenerate();
  await openTopicAbove("Second try.");
  send("How?", { messageId: seen.chat.messages[0].id });
  await openTopicAbove("Third try.");

  expect(seen.turnIds.size).toBe(3);
});
