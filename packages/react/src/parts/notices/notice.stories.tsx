import { createActivity, reduceEvents } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { Conversation } from "../../index.ts";

/** Messages from the system, which a turn draws for its `notice` items and for an unplanned ending. */
const meta = {
  title: "Parts/Notice",
  component: Conversation,
  parameters: { bare: true },
  args: { sessionId: "demo" },
} satisfies Meta<typeof Conversation>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Info: Story = {
  args: {
    turns: reduceEvents(
      [],
      [
        ...createActivity.info({ message: "Switched to a smaller model." }),
        { type: "turn-end", reason: "completed" },
      ],
    ),
  },
};
export const Success: Story = {
  args: {
    turns: reduceEvents(
      [],
      [
        ...createActivity.success({ message: "Deployed to staging." }),
        { type: "turn-end", reason: "completed" },
      ],
    ),
  },
};
export const Warning: Story = {
  args: {
    turns: reduceEvents(
      [],
      [
        ...createActivity.warning({ message: "The context is 90% full." }),
        { type: "turn-end", reason: "completed" },
      ],
    ),
  },
};
export const Failure: Story = {
  args: {
    turns: reduceEvents(
      [],
      [
        ...createActivity.error({
          message: "The hook failed.",
          details: "pre-commit exited with 1",
        }),
        { type: "turn-end", reason: "completed" },
      ],
    ),
  },
};
export const Cancelled: Story = {
  args: {
    turns: reduceEvents(
      [],
      [...createActivity.cancelled(), { type: "turn-end", reason: "completed" }],
    ),
  },
};
export const Compaction: Story = {
  args: {
    turns: reduceEvents(
      [],
      [
        {
          type: "notice",
          level: "info",
          kind: "compaction",
          text: "",
          details: "The user is fixing a rounding fault.",
        },
        { type: "turn-end", reason: "completed" },
      ],
    ),
  },
};
export const RateLimited: Story = {
  args: {
    turns: reduceEvents(
      [],
      [
        {
          type: "turn-end",
          reason: "rate-limited",
          message: "Too many requests. Try again in 20 seconds.",
        },
      ],
    ),
  },
};
export const TokenLimit: Story = {
  args: { turns: reduceEvents([], [{ type: "turn-end", reason: "max-tokens" }]) },
};
