import type { Turn } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { AgentChat } from "../../index.ts";

/** A PNG of four coloured squares. */
const PICTURE =
  "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAPAAAADwAgMAAABDOwEBAAAADFBMVEUPdm71ngv9pK9jZvHwhzFoAAAATUlEQVR42u3LQREAMAgDsJrEJCY3Bz0EJP8k1VSRZVmWZVmWZVmWZVmWZVmWZVmWZVk+5K1eJcuyLMuyLMuyLMuyLMuyLMuyLMuyfMgfSAMFhYLv8iAAAAAASUVORK5CYII=";

const turn: Turn = {
  id: "1",
  status: "completed",
  items: [
    {
      type: "user",
      id: "u",
      text: "The colours are wrong. Can I return it?",
      attachments: [
        { name: "swatch.png", mediaType: "image/png", url: PICTURE },
        { name: "receipt.pdf", mediaType: "application/pdf" },
      ],
    },
    { type: "source", id: "s1", title: "Returns policy", url: "https://example.com/returns" },
    { type: "source", id: "s2", title: "Warranty", url: "https://example.com/warranty" },
    {
      type: "text",
      id: "a",
      streaming: false,
      text: "You can return it within 30 days [1]. After that the warranty covers a repair [2], and shipping is free either way [1, 2].",
    },
  ],
};

/** It collects feedback, suggests what to ask, and hides what only a developer needs. */
const meta = {
  title: "Make it yours/A chat for customers",
  component: AgentChat,
  parameters: { fill: true },
  args: { onSend: fn(), builtInCommands: false, hideStatus: true, attachments: {} },
} satisfies Meta<typeof AgentChat>;

export default meta;
type Story = StoryObj<typeof meta>;

export const FeedbackCitationsAndThumbnails: Story = {
  args: { turns: [turn], onFeedback: fn(), followUps: ["Start a return", "Talk to a person"] },
};

export const Suggestions: Story = {
  args: {
    suggestions: ["Can I return it?", { label: "Warranty", text: "What does the warranty cover?" }],
  },
};

/** Press a thumb: the user is told, and the earlier rating stands. */
export const FeedbackThatFails: Story = {
  args: { turns: [turn], onFeedback: () => Promise.reject(new Error("You are offline.")) },
};
