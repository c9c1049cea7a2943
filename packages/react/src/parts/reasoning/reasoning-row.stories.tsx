import { reduceEvents } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { ActivityProvider, Conversation } from "../../index.ts";

/** The model's thinking, shown here in the flat layout, where this row carries the topic's name. */
const meta = {
  title: "Parts/Reasoning row",
  component: Conversation,
  parameters: { bare: true },
  args: { sessionId: "demo" },
  render: (args) => (
    <ActivityProvider layout="flat">
      <Conversation {...args} />
    </ActivityProvider>
  ),
} satisfies Meta<typeof Conversation>;

export default meta;
type Story = StoryObj<typeof meta>;

const delta = {
  type: "reasoning-delta",
  id: "r",
  delta: "An error of **one cent** suggests that rounding happens twice.",
} as const;

export const Streaming: Story = { args: { turns: reduceEvents([], [delta]) } };
export const Complete: Story = {
  args: {
    turns: reduceEvents(
      [],
      [
        delta,
        { type: "reasoning-end", id: "r", durationMs: 2200 },
        { type: "turn-end", reason: "completed" },
      ],
    ),
  },
};
export const Redacted: Story = {
  args: {
    turns: reduceEvents(
      [],
      [{ type: "reasoning-redacted" }, { type: "turn-end", reason: "completed" }],
    ),
  },
};

export const Opened: Story = {
  ...Complete,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: /^Thought/ }));
    await expect(canvas.getByText("one cent")).toBeInTheDocument();
  },
};
