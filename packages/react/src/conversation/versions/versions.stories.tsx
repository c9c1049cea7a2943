import { createActivityStore } from "@stepfold/store";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState } from "react";
import { expect, fn } from "storybook/test";
import { ActivityProvider, AgentChat, type AgentChatProps } from "../../index.ts";
import { finishedEvents, turnOf, waitingEvents } from "../../stories/sample-run.ts";

const finished = turnOf(finishedEvents);

/** Retry and Edit make a new version of a turn. The content here is made up. */
const meta = {
  title: "Components/Versions",
  component: AgentChat,
  parameters: { fill: true },
  args: { onSend: fn(), onRetry: fn(), onEdit: fn() },
} satisfies Meta<typeof AgentChat>;

export default meta;
type Story = StoryObj<typeof meta>;

/** A scripted agent on a store, which repeats what it is sent. */
function Echo(props: AgentChatProps) {
  const [store] = useState(() => {
    const made = createActivityStore();
    made.load("chat", [finished]);
    return made;
  });

  function run({ text }: { text: string }): void {
    store.dispatch("chat", [
      { type: "user", id: crypto.randomUUID(), text },
      { type: "text-delta", id: "answer", delta: `You wrote: ${text}` },
      { type: "turn-end", reason: "completed" },
    ]);
  }

  return (
    <ActivityProvider store={store}>
      <AgentChat {...props} onSend={run} onRetry={run} onEdit={run} />
    </ActivityProvider>
  );
}

export const OnTheStore: Story = {
  render: (args) => <Echo {...args} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Retry from this message" }));
    await userEvent.click(await canvas.findByRole("button", { name: "Previous version" }));
    await expect(await canvas.findByRole("group", { name: "Version 1 of 2" })).toBeVisible();
  },
};

export const DuringARun: Story = {
  args: {
    turns: [{ ...turnOf(waitingEvents), version: { index: 1, count: 3 } }],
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
