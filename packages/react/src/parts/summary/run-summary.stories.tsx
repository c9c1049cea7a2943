import type { ActivityEvent } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { Activity, ActivityProvider, type ActivityProviderProps } from "../../index.ts";
import { finishedEvents, turnOf } from "../../stories/sample-run.ts";

export default { title: "Parts/Run summary" } satisfies Meta;

function story(events: readonly ActivityEvent[], options: ActivityProviderProps = {}): StoryObj {
  return {
    render: () => (
      <ActivityProvider {...options}>
        <Activity sessionId="story" turn={turnOf(events)} />
      </ActivityProvider>
    ),
  };
}

const open: StoryObj["play"] = async ({ canvas, userEvent }) => {
  await userEvent.click(canvas.getByRole("button", { name: "Run summary" }));
  await canvas.findByRole("list", { name: "Decisions" }, { timeout: 20_000 });
};

const concurrent: ActivityEvent[] = [
  { type: "turn-start", maxIterations: 10, at: 0 },
  { type: "user", id: "u", text: "Is it safe to upgrade the parser?", at: 0 },
  { type: "iteration", count: 3, at: 100 },
  { type: "reasoning-delta", id: "r", delta: "Check the notes and the tests at once.", at: 200 },
  {
    type: "tool-start",
    callId: "a",
    name: "WebFetch",
    input: { url: "https://parser.example.test/changelog" },
    rationale: "The changelog lists the breaking changes.",
    alternatives: ["Compare the two releases' source"],
    at: 1400,
  },
  {
    type: "tool-start",
    callId: "b",
    name: "Bash",
    input: { command: "npm test", description: "Get a baseline before the upgrade" },
    approvalMethod: "session",
    at: 1500,
  },
  { type: "tool-end", callId: "a", error: "503 Service Unavailable", at: 3100 },
  { type: "tool-end", callId: "b", output: "48 passed", at: 5200 },
  { type: "usage", inputTokens: 8200, outputTokens: 410, cacheReadTokens: 30_500, at: 5300 },
];

export const Footer = story(finishedEvents);

export const Opened: StoryObj = { ...story(finishedEvents), play: open };

export const Running: StoryObj = { ...story(concurrent), play: open };

export const Debug = story([...concurrent, { type: "turn-end", reason: "timeout", at: 6000 }], {
  debug: true,
});

export const ReasoningHidden = story(finishedEvents, { hideReasoning: true });
