import { reduceEvents } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { Conversation } from "../../index.ts";

/** What the user said, which a turn draws for its `user` items. Line breaks and indentation are kept. */
const meta = {
  title: "Parts/User message",
  component: Conversation,
  parameters: { bare: true },
  args: { sessionId: "demo" },
} satisfies Meta<typeof Conversation>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Short: Story = {
  args: {
    turns: reduceEvents(
      [],
      [
        { type: "user", id: "u", text: "Ship it, and clear out the old build first." },
        { type: "turn-end", reason: "completed" },
      ],
    ),
  },
};
export const Multiline: Story = {
  args: {
    turns: reduceEvents(
      [],
      [
        {
          type: "user",
          id: "u",
          text: "This **fails**:\n  total([3.335])\n  total([])\n\n```sh\nnpm test\n```",
        },
        { type: "turn-end", reason: "completed" },
      ],
    ),
  },
};
export const WithAttachments: Story = {
  args: {
    turns: reduceEvents(
      [],
      [
        {
          type: "user",
          id: "u",
          text: "Check these.",
          attachments: [
            { name: "invoice.pdf" },
            { name: "cart.csv", url: "https://example.com/cart.csv" },
          ],
        },
        { type: "turn-end", reason: "completed" },
      ],
    ),
  },
};
