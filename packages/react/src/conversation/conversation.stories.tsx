import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { Conversation } from "../index.ts";
import { finishedEvents, turnOf, waitingEvents } from "../stories/sample-run.ts";

const finished = turnOf(finishedEvents);
const history = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ ...finished, id: `turn-${index}` }));

const meta = {
  title: "Components/Conversation",
  component: Conversation,
  parameters: { fill: true },
  args: { sessionId: "story", onApproval: fn() },
} satisfies Meta<typeof Conversation>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Finished: Story = { args: { turns: [finished] } };
export const WaitingForApproval: Story = {
  args: { turns: [...history(3), turnOf(waitingEvents)] },
};
export const Empty: Story = { args: { turns: [], empty: <p>Ask anything to begin.</p> } };

const many = history(10_000);
export const TenThousandTurns: Story = {
  tags: ["!autodocs"],
  render: (args) => <Conversation {...args} turns={many} />,
};

const calls = turnOf(
  Array.from({ length: 5000 }, (_, index) => ({
    type: "tool-end",
    callId: `c${index}`,
    name: "Read",
    input: { path: `src/file-${index}.ts` },
    output: "a\nb",
  })),
);
export const FiveThousandCalls: Story = {
  tags: ["!autodocs"],
  render: (args) => <Conversation {...args} turns={[calls]} />,
};
