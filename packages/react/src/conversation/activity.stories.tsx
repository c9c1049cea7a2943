import type { Item } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { Activity, ActivityProvider } from "../index.ts";
import { finished, waiting } from "../stories/samples.ts";

/** Give it a `Turn`, which is plain data. An adapter or `reduceEvents` makes one. */
const meta = {
  title: "Components/Activity",
  component: Activity,
  args: { sessionId: "demo", turn: finished },
} satisfies Meta<typeof Activity>;

export default meta;
type Story = StoryObj<typeof meta>;

const user: Item = { type: "user", id: "u", text: "Get the release ready." };
const build = {
  type: "tool",
  id: "b",
  callId: "b",
  name: "Bash",
  input: { command: "npm run build" },
} as const;

export const Completed: Story = {};

/** One provider above the list keeps what the user opened and answered, also when a row unmounts. */
export const InYourOwnList: Story = {
  args: { onApproval: fn() },
  render: (args) => (
    <ActivityProvider>
      {[finished, ...waiting].map((turn) => (
        <Activity key={turn.id} {...args} turn={turn} />
      ))}
    </ActivityProvider>
  ),
};

export const WaitingForTheModel: Story = {
  args: { turn: { id: "1", status: "running", items: [user] } },
};

export const Running: Story = {
  args: { turn: { id: "1", status: "running", items: [user, { ...build, status: "running" }] } },
};

export const Stopped: Story = {
  args: {
    turn: { id: "1", status: "cancelled", items: [user, { ...build, status: "cancelled" }] },
  },
};

export const Failed: Story = {
  args: {
    turn: {
      id: "1",
      status: "error",
      items: [
        user,
        {
          type: "notice",
          id: "n",
          level: "error",
          reason: "error",
          text: "The provider is overloaded.",
        },
      ],
    },
  },
};

/** The run ended before its call reported a result. */
export const Interrupted: Story = {
  args: {
    turn: { id: "1", status: "interrupted", items: [user, { ...build, status: "interrupted" }] },
  },
};

/** An item with a `parentId` is drawn inside the call that started its subagent. */
export const Subagent: Story = {
  args: {
    onApproval: fn(),
    turn: {
      id: "1",
      status: "waiting",
      items: [
        user,
        {
          type: "tool",
          id: "t",
          callId: "t",
          name: "Task",
          status: "running",
          input: { description: "Audit the dependencies" },
        },
        {
          type: "reasoning",
          id: "r",
          parentId: "t",
          text: "The build comes first.",
          streaming: false,
        },
        { ...build, parentId: "t", status: "awaiting-approval" },
        {
          type: "approval",
          id: "q",
          requestId: "q",
          callId: "b",
          parentId: "t",
          status: "pending",
        },
      ],
    },
  },
  play: ({ canvas, userEvent }) =>
    userEvent.click(canvas.getByRole("button", { name: /^Delegating/ })),
};

export const PlanAndSources: Story = {
  args: {
    turn: {
      id: "1",
      status: "completed",
      items: [
        user,
        {
          type: "plan",
          id: "p",
          entries: [
            { text: "Read the release guide", status: "completed" },
            { text: "Update the changelog", status: "in-progress" },
            { text: "Publish", status: "pending" },
          ],
        },
        {
          type: "text",
          id: "t",
          text: "This is a minor release: it only adds features.",
          streaming: false,
        },
        { type: "source", id: "s", url: "https://semver.org/", title: "Semantic Versioning" },
        { type: "file", id: "f", name: "CHANGELOG.md" },
      ],
    },
  },
};

/** For a list that draws the user's message itself. */
export const WithoutTheMessage: Story = { args: { hideUserMessage: true } };
