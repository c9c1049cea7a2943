import { HttpAgent } from "@ag-ui/client";
import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { userEvent } from "vitest/browser";
import { ActivityProvider, Conversation } from "../../../../react/src/index.ts";
import { createActivityStore } from "../../../../store/src/index.ts";
import { connectAgUi } from "./connect.ts";
import {
  asks,
  calls,
  finished,
  paused,
  result,
  says,
  started,
} from "../../formats/ag-ui/testing/events.ts";

test.each([
  ["Allow once", { status: "resolved", payload: { approved: true } }, "completed"],
  ["Deny", { status: "resolved", payload: { approved: false } }, "completed"],
  ["Cancel", { status: "cancelled" }, "cancelled"],
])(
  "a click on %s reaches a scripted server through the official client",
  async (name, entry, status) => {
    const runs = [
      [started(), ...calls("c"), paused(asks("c"))],
      [started(), result("c"), ...says("m", "Done"), finished()],
    ];
    const requests = [];
    const fetch = async (_url, { body }) => {
      const events = runs[requests.push(JSON.parse(body)) - 1];
      return new Response(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
    };

    const store = createActivityStore();
    const { sessionId, onApproval, send } = connectAgUi(new HttpAgent({ url: "/", fetch }), {
      store,
    });
    await send("Go");
    render(
      <div style={{ height: 600 }}>
        <ActivityProvider store={store}>
          <Conversation sessionId={sessionId} onApproval={onApproval} />
        </ActivityProvider>
      </div>,
    );
    await userEvent.click(await screen.findByRole("button", { name }));

    await expect.poll(() => store.turns(sessionId)[0].status).toBe(status);
    // A cancellation starts no run of its own: it goes with the next message.
    if (name === "Cancel") await send("Never mind");
    expect(requests[1].resume).toEqual([{ interruptId: "ask-c", ...entry }]);
    await expect.poll(() => screen.queryByRole("button", { name })).toBeNull();
  },
);
