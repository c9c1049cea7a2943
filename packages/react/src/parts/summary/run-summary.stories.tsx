import { reduceEvents, type ActivityEvent } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { ActivityProvider, Conversation } from "../../index.ts";

/** The line under a turn opens on its figures, its timing and each decision. */
const meta = {
  title: "Parts/Run summary",
  component: Conversation,
  parameters: { bare: true },
  args: { sessionId: "demo" },
} satisfies Meta<typeof Conversation>;

export default meta;
type Story = StoryObj<typeof meta>;

const open: Story["play"] = async ({ canvas, userEvent }) => {
  await userEvent.click(canvas.getByRole("button", { name: "Run summary" }));
  await canvas.findByRole("list", { name: "Decisions" }, { timeout: 20_000 });
};

const start = Date.now() - 6000;

const events: ActivityEvent[] = [
  { type: "turn-start", maxIterations: 10, at: start },
  { type: "user", id: "u", text: "Is it safe to upgrade the parser?", at: start },
  { type: "iteration", count: 3, at: start + 100 },
  {
    type: "reasoning-delta",
    id: "r",
    delta: "Check the notes and the tests at once.",
    at: start + 200,
  },
  {
    type: "tool-start",
    callId: "a",
    name: "WebFetch",
    input: { url: "https://parser.example.test/changelog" },
    rationale: "The changelog lists the breaking changes.",
    alternatives: ["Compare the two releases' source"],
    at: start + 1400,
  },
  {
    type: "tool-start",
    callId: "b",
    name: "Bash",
    input: { command: "npm test", description: "Get a baseline before the upgrade" },
    approvalMethod: "session",
    at: start + 1500,
  },
  { type: "tool-end", callId: "a", error: "503 Service Unavailable", at: start + 3100 },
  { type: "tool-end", callId: "b", output: "48 passed", at: start + 5200 },
  {
    type: "usage",
    inputTokens: 8200,
    outputTokens: 410,
    cacheReadTokens: 30_500,
    at: start + 5300,
  },
];

const ended = reduceEvents(
  [],
  [
    ...events,
    {
      type: "text-delta",
      delta: "The tests pass, but the changelog was out of reach.",
      at: start + 5500,
    },
    { type: "turn-end", reason: "completed", at: start + 6000 },
  ],
);

export const Footer: Story = { args: { turns: ended } };

export const Opened: Story = { ...Footer, tags: ["!autodocs"], play: open };

export const Running: Story = { args: { turns: reduceEvents([], events) }, play: open };

/** With `debug`, it is open after every turn. */
export const Debug: Story = {
  ...Footer,
  render: (args) => (
    <ActivityProvider debug>
      <Conversation {...args} />
    </ActivityProvider>
  ),
};

export const ReasoningHidden: Story = {
  ...Footer,
  render: (args) => (
    <ActivityProvider hideReasoning>
      <Conversation {...args} />
    </ActivityProvider>
  ),
};
