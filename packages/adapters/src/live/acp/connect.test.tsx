import * as acp from "@agentclientprotocol/sdk";
import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { userEvent } from "vitest/browser";
import { ActivityProvider, Conversation } from "../../../../react/src/index.ts";
import { createActivityStore } from "../../../../store/src/index.ts";
import { connectAcp } from "./connect.ts";

const options = [
  { optionId: "forever", name: "Yes, always", kind: "allow_always" },
  { optionId: "cancel", name: "No, do something else", kind: "reject_once" },
];

test.each([
  ["Yes, always", { outcome: "selected", optionId: "forever" }],
  ["No, do something else", { outcome: "selected", optionId: "cancel" }],
  ["Cancel", { outcome: "cancelled" }],
])("a click on %s reaches a scripted agent on the official SDK", async (name, outcome) => {
  const [up, down] = [new TransformStream(), new TransformStream()];
  let response;
  acp
    .agent({ name: "scripted" })
    .onRequest("session/prompt", async ({ client, params: { sessionId } }) => {
      const toolCall = { toolCallId: "c", kind: "delete", rawInput: { path: "a.txt" } };
      response = await client.request("session/request_permission", {
        sessionId,
        toolCall,
        options,
      });
      return { stopReason: "end_turn" };
    })
    .connect({ readable: up.readable, writable: down.writable });

  const store = createActivityStore();
  const link = connectAcp({ store, stream: { readable: down.readable, writable: up.writable } });
  render(
    <div style={{ height: 600 }}>
      <ActivityProvider store={store}>
        <Conversation sessionId="s" onApproval={link.onApproval} />
      </ActivityProvider>
    </div>,
  );

  const { agent } = acp.client({ name: "test" }).connect(link.stream);
  const ended = agent.request("session/prompt", {
    sessionId: "s",
    prompt: [{ type: "text", text: "Go" }],
  });
  await userEvent.click(await screen.findByRole("button", { name }));
  await ended;

  expect(response).toEqual({ outcome });
  await expect.poll(() => screen.queryByRole("button", { name })).toBeNull();
});
