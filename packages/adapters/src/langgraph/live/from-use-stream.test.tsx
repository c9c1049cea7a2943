import { FetchStreamTransport, useStream } from "@langchain/langgraph-sdk/react";
import { render, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { page } from "vitest/browser";
import { Conversation } from "../../../../react/src/index.ts";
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

test("a click on the card resumes the graph, also after a send that failed", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const replies = [
    states({ messages: asked }, { __interrupt__: [{ id: "i", value: review }] }),
    new Response("", { status: 503, statusText: "Unavailable" }),
    states({ messages: asked }, { messages: finished }),
  ];
  const commands = [];
  const transport = new FetchStreamTransport({
    apiUrl: "/agent",
    fetch: async (_url, { body }) => (commands.push(JSON.parse(body).command), replies.shift()),
  });

  function Chat() {
    const stream = useStream({ transport });
    return (
      <div style={{ height: 600 }}>
        <button onClick={() => stream.submit({ messages: [asked[0]] })}>Start</button>
        <Conversation {...fromUseStream(stream)} />
      </div>
    );
  }
  render(<Chat />);

  await page.getByRole("button", { name: "Start" }).click();
  await page.getByRole("button", { name: "Allow once" }).click();
  await expect.element(page.getByText(/Unavailable/).first()).toBeVisible();

  await page
    .getByRole("button", { name: /Allow once|Retry|Try again/ })
    .first()
    .click();
  await expect.element(page.getByText("All gone.").first()).toBeVisible();

  const command = { resume: { i: { decisions: [{ type: "approve" }] } } };
  expect(commands).toEqual([undefined, command, command]);
  expect(screen.queryByRole("button", { name: "Allow once" })).toBeNull();
  expect(document.querySelector('[data-sf="approval"]')).toHaveAttribute("data-status", "allowed");
});
