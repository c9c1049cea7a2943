import { FetchStreamTransport, useStream } from "@langchain/langgraph-sdk/react";
import { render, screen } from "@testing-library/react";
import { useRef } from "react";
import { expect, test, vi } from "vitest";
import { page } from "vitest/browser";
import { AgentChat, Conversation } from "../../../../react/src/index.ts";
import { fromUseStream } from "./from-use-stream.ts";

// The real hook and the real card, over a scripted server: a graph's interrupts need Node.

const call = { id: "c", name: "rm", args: { path: "notes.txt" } };
const asked = [
  { type: "human", id: "h", content: "Clean up" },
  { type: "ai", id: "a", content: "", tool_calls: [call] },
];
const review = {
  actionRequests: [call],
  reviewConfigs: [{ actionName: "rm", allowedDecisions: ["approve", "reject"] }],
};
const finished = [
  ...asked,
  { type: "tool", id: "t", tool_call_id: "c", status: "success", content: "removed" },
  { type: "ai", id: "b", content: "All gone." },
];

const states = (...values) =>
  new Response(values.map((each) => `event: values\ndata: ${JSON.stringify(each)}\n\n`).join(""));

// The cases share their ids, so a later one also shows that a new mount starts afresh.
test.each([
  ["without", false],
  ["again without", false],
  ["with", true],
])(
  "a click on the card resumes the graph, also after a send that was refused, %s a memory",
  async (_name, hasMemory) => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const replies = [
      states({ messages: asked }, { __interrupt__: [{ id: "i", value: review }] }),
      new Response("", { status: 429, statusText: "Too Many Requests" }),
      states({ messages: asked }, { messages: finished }),
    ];
    const commands = [];
    const transport = new FetchStreamTransport({
      apiUrl: "/agent",
      fetch: async (_url, { body }) => (commands.push(JSON.parse(body).command), replies.shift()),
    });

    function Chat() {
      const stream = useStream({ transport });
      const memory = useRef(null);
      return (
        <div style={{ height: 600 }}>
          <button onClick={() => stream.submit({ messages: [asked[0]] })}>Start</button>
          <Conversation {...fromUseStream(stream, hasMemory ? { memory } : {})} />
        </div>
      );
    }
    render(<Chat />);

    await page.getByRole("button", { name: "Start" }).click();
    await page.getByRole("button", { name: "Allow once" }).click();
    await expect.element(page.getByText(/Too Many Requests/).first()).toBeVisible();

    await page
      .getByRole("button", { name: /Allow once|Retry|Try again/ })
      .first()
      .click();
    await expect.element(page.getByText("All gone.").first()).toBeVisible();

    const command = { resume: { i: { decisions: [{ type: "approve" }] } } };
    expect(commands).toEqual([undefined, command, command]);
    expect(screen.queryByRole("button", { name: "Allow once" })).toBeNull();
    expect(document.querySelector('[data-sf="approval"]')).toHaveAttribute(
      "data-status",
      "allowed",
    );

    // The handlers that only `AgentChat` takes do not reach the DOM.
    expect(logged.mock.calls.join()).not.toContain("Unknown event handler");
  },
);

test("the props alone make a chat that sends, stops and goes on", async () => {
  const inputs = [];
  let first;
  async function fetch(_url, { body, signal }) {
    const { messages } = JSON.parse(body).input;
    inputs.push(messages.map(({ type }) => type));
    if (inputs.length > 1) return states({ messages: [first, ...messages, finished.at(-1)] });

    // The first run stays in its tool until it is stopped.
    [first] = messages;
    const state = await states({ messages: [...messages, asked[1]] }).bytes();
    const start = (controller) => {
      controller.enqueue(state);
      signal.addEventListener("abort", () => controller.error(signal.reason));
    };
    return new Response(new ReadableStream({ start }));
  }
  const transport = new FetchStreamTransport({ apiUrl: "/agent", fetch });

  function Chat() {
    const props = fromUseStream(useStream({ transport }), { memory: useRef(null) });
    return <AgentChat {...props} style={{ height: 600 }} />;
  }
  render(<Chat />);
  const statuses = () =>
    [...document.querySelectorAll('[data-sf="turn"]')].map(({ dataset }) => dataset.status);

  await page.getByRole("textbox").fill("Clean up");
  await page.getByRole("button", { name: "Send" }).click();
  await expect.element(page.getByText("notes.txt").first()).toBeVisible();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect.poll(statuses).toEqual(["cancelled"]);

  await page.getByRole("textbox").fill("Go on");
  await page.getByRole("button", { name: "Send" }).click();
  await expect.poll(statuses).toEqual(["cancelled", "completed"]);
  expect(inputs).toEqual([["human"], ["ai", "tool", "human"]]);
});
