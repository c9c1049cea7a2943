import type { ActivityEvent } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { Activity } from "../index.ts";
import { finishedEvents, turnOf, waitingEvents } from "../stories/sample-run.ts";
import { done } from "../stories/turn-story.tsx";

const meta = {
  title: "Components/Activity",
  component: Activity,
  args: { sessionId: "story", onApproval: fn() },
} satisfies Meta<typeof Activity>;

export default meta;
type Story = StoryObj<typeof meta>;

const of = (...events: ActivityEvent[]): Story => ({ args: { turn: turnOf(events) } });
const user: ActivityEvent = { type: "user", id: "u", text: "Get the release ready." };
const build: ActivityEvent = {
  type: "tool-start",
  callId: "b",
  name: "Bash",
  input: { command: "npm run build" },
};

export const Completed = of(...finishedEvents);
export const WaitingForApproval = of(...waitingEvents, done);
export const WaitingForTheModel = of(user);
export const Running = of(user, build);
export const Stopped = of(user, build, { type: "turn-end", reason: "cancelled" });
export const Failed = of(user, build, {
  type: "turn-end",
  reason: "error",
  message: "The provider is overloaded.",
});
export const Interrupted = of(user, build, { type: "turn-end", reason: "interrupted" });

export const Subagent: Story = {
  ...of(
    user,
    {
      type: "tool-start",
      callId: "t",
      name: "Task",
      input: { description: "Audit the dependencies" },
    },
    { type: "reasoning-delta", id: "r", parentId: "t", delta: "The lockfile comes first." },
    {
      type: "tool-start",
      callId: "c",
      parentId: "t",
      name: "Read",
      input: { file_path: "pnpm-lock.yaml" },
    },
    { type: "tool-end", callId: "c", output: "lock\n".repeat(900) },
    {
      type: "tool-start",
      callId: "d",
      parentId: "t",
      name: "Bash",
      input: { command: "npm audit" },
    },
    { type: "approval-request", requestId: "a", callId: "d", parentId: "t" },
  ),
  play: ({ canvas, userEvent }) =>
    userEvent.click(canvas.getByRole("button", { name: /^Delegating/ })),
};

export const PlanAndSources = of(
  user,
  {
    type: "upsert",
    item: {
      type: "plan",
      id: "p",
      entries: [
        { text: "Read the release guide", status: "completed" },
        { text: "Update the changelog", status: "in-progress" },
        { text: "Publish", status: "pending" },
      ],
    },
  },
  { type: "text-delta", id: "t", delta: "This is a minor release, since it only adds features." },
  {
    type: "upsert",
    item: { type: "source", id: "s", url: "https://semver.org/", title: "Semantic Versioning" },
  },
  { type: "upsert", item: { type: "file", id: "f", name: "CHANGELOG.md" } },
  done,
);
