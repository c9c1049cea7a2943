import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { ActivityProvider } from "../../index.ts";
import { done, turnStory } from "../../stories/turn-story.tsx";

/** The model's thinking, shown here in the flat layout, where this row carries the topic's name. */
const meta: Meta = {
  title: "Parts/Reasoning row",
  decorators: [
    (Story) => (
      <ActivityProvider layout="flat">
        <Story />
      </ActivityProvider>
    ),
  ],
};

export default meta;

const delta = {
  type: "reasoning-delta",
  id: "r",
  delta: "An error of **one cent** suggests that rounding happens twice.",
} as const;

export const Streaming = turnStory(delta);
export const Complete = turnStory(
  delta,
  { type: "reasoning-end", id: "r", durationMs: 2200 },
  done,
);
export const Redacted = turnStory({ type: "reasoning-redacted" }, done);

export const Opened: StoryObj = {
  ...Complete,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: /^Thought/ }));
    await expect(canvas.getByText("one cent")).toBeInTheDocument();
  },
};
