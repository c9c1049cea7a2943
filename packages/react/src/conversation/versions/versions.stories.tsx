import { createActivityStore } from "@stepfold/store";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState } from "react";
import { expect, fn } from "storybook/test";
import { ActivityProvider, AgentChat } from "../../index.ts";
import { finished, waiting } from "../../stories/samples.ts";

/** Retry and Edit make a new version of a turn. */
const meta = {
  title: "Parts/Versions",
  component: AgentChat,
  parameters: { fill: true },
  args: { onSend: fn(), onRetry: fn(), onEdit: fn() },
} satisfies Meta<typeof AgentChat>;

export default meta;
type Story = StoryObj<typeof meta>;

/** A scripted agent on a store, which repeats what it is sent. */
export const OnTheStore: Story = {
  render: function Example() {
    const [store] = useState(() => {
      const made = createActivityStore();
      made.load("chat", [finished]);
      return made;
    });

    function run({ text }: { text: string }): void {
      store.dispatch("chat", [
        { type: "user", id: String(Date.now()), text },
        { type: "text-delta", id: "answer", delta: `You wrote: ${text}` },
        { type: "turn-end", reason: "completed" },
      ]);
    }

    return (
      <ActivityProvider store={store}>
        <AgentChat onSend={run} onRetry={run} onEdit={run} />
      </ActivityProvider>
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Retry from this message" }));
    await userEvent.click(await canvas.findByRole("button", { name: "Previous version" }));
    await expect(await canvas.findByRole("group", { name: "Version 1 of 2" })).toBeVisible();
  },
};

export const DuringARun: Story = {
  args: {
    turns: waiting.map((turn) => ({ ...turn, version: { index: 1, count: 3 } })),
    onVersionChange: fn(),
  },
  play: ({ canvas, userEvent }) =>
    userEvent.click(canvas.getByRole("button", { name: "Next version" })),
};

export const WhereNoneAreKept: Story = {
  args: { turns: [finished] },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Retry from this message" }));
    await expect(canvas.getByRole("alertdialog")).toBeVisible();
  },
};
