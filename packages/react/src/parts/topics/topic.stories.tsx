import type { Item } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { Topic, ToolRow } from "../../index.ts";

const meta = { title: "Components/Topic", component: Topic } satisfies Meta<typeof Topic>;

export default meta;
type Story = StoryObj<typeof meta>;

const text =
  "The version in `package.json` and the changelog have to agree before anything is published.";
const reasoning = { type: "reasoning", id: "r", text, streaming: false, durationMs: 1400 } as const;

const read: Item = {
  type: "tool",
  name: "Read",
  durationMs: 12,
  id: "a",
  callId: "a",
  status: "succeeded",
  input: { path: "package.json" },
  output: "{}\n".repeat(41),
};
const failed: Item = {
  type: "tool",
  name: "Read",
  durationMs: 12,
  id: "b",
  callId: "b",
  status: "failed",
  input: { path: "CHANGELOG.md" },
  error: "No such file or directory",
};
const running: Item = {
  type: "tool",
  id: "c",
  callId: "c",
  name: "Grep",
  status: "running",
  input: { pattern: '"version":' },
};
const waiting: Item = {
  type: "tool",
  id: "d",
  callId: "d",
  name: "Bash",
  status: "awaiting-approval",
  input: { command: "rm -rf dist" },
};
const thinking: Item = { type: "reasoning", id: "r", text, streaming: true };

export const Named: Story = {
  args: { name: "Preparing the release", items: [reasoning, read, failed], defaultOpen: true },
};
/** Children take the place of the rows. */
export const WithYourOwnRows: Story = {
  args: { name: "Checking the fix", defaultOpen: true },
  render: (args) => (
    <Topic {...args}>
      <ToolRow call={{ name: "Bash", status: "succeeded", input: { command: "npm test" } }} />
    </Topic>
  ),
};
export const Thinking: Story = { args: { items: [thinking] } };
export const ThinkingOpened: Story = { args: { items: [thinking], defaultOpen: true } };
export const Thought: Story = { args: { items: [reasoning, read], defaultOpen: true } };
export const Working: Story = { args: { items: [read, running], defaultOpen: true } };
export const ClosedWithTally: Story = {
  args: { name: "Preparing the release", items: [reasoning, read] },
};
export const ClosedWithFailure: Story = {
  args: { name: "Preparing the release", items: [reasoning, read, failed] },
};
export const ClosedWhileRunning: Story = { args: { items: [read, running] } };
export const ClosedWhileWaiting: Story = { args: { items: [read, waiting] } };
export const RedactedReasoning: Story = {
  args: { items: [{ ...reasoning, text: "", redacted: true }, read], defaultOpen: true },
};
