import { reduceEvents } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { Changes, Conversation } from "../../index.ts";
import { envelope } from "../tool-views/testing/calls.ts";

const turns = reduceEvents(
  [],
  [
    { type: "user", id: "u", text: "Round the total once" },
    { type: "tool-start", callId: "patch", name: "apply_patch", input: envelope },
    { type: "tool-end", callId: "patch" },
    { type: "text-delta", id: "answer", delta: "The total is now rounded once, at the end." },
    { type: "turn-end", reason: "completed" },
  ],
);

const meta = { title: "Components/Changes", component: Changes, args: { turns } } satisfies Meta<
  typeof Changes
>;

export default meta;
type Story = StoryObj<typeof meta>;

export const OfASession: Story = { name: "Of a session", args: { defaultOpen: true } };

/** A conversation draws the same list under each turn that changed files. */
export const OfATurn: Story = {
  name: "Of a turn",
  render: () => <Conversation sessionId="demo" turns={turns} />,
  play: async ({ canvas, userEvent }) =>
    userEvent.click(await canvas.findByRole("button", { name: /moved from/ })),
};
