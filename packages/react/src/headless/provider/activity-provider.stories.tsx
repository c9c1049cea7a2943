import type { Turn } from "@stepfold/core";
import { createActivityStore } from "@stepfold/store";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState } from "react";
import { Activity, ActivityProvider, type ActivityProviderProps } from "../../index.ts";
import { finishedEvents, turnOf, waitingEvents } from "../../stories/sample-run.ts";

const turn = turnOf(finishedEvents);

function Sample({ shown = turn, ...props }: ActivityProviderProps & { shown?: Turn }) {
  const [store] = useState(() => createActivityStore());

  return (
    <ActivityProvider store={store} {...props}>
      <Activity sessionId="story" turn={shown} onApproval={() => {}} />
    </ActivityProvider>
  );
}

const meta = {
  title: "Components/ActivityProvider",
  component: ActivityProvider,
  render: (args) => <Sample {...args} />,
  argTypes: { layout: { control: "inline-radio", options: ["topics", "flat", "steps"] } },
} satisfies Meta<typeof ActivityProvider>;

export default meta;
type Story = StoryObj<typeof meta>;

export const TopicsLayout: Story = { args: { layout: "topics" } };
export const FlatLayout: Story = { args: { layout: "flat" } };
export const StepsLayout: Story = { args: { layout: "steps" } };
export const TopicsOpenByDefault: Story = { args: { defaultOpen: ({ part }) => part === "topic" } };
export const OwnLabels: Story = {
  args: {
    layout: "steps",
    labels: { topic: { steps: "What I did" }, receipt: { once: "You said yes to" } },
  },
};

const waiting = turnOf(waitingEvents);
export const WaitingForApproval: Story = { render: (args) => <Sample {...args} shown={waiting} /> };
