import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { Suggestions } from "../../index.ts";

/** `AgentChat` draws them for its `suggestions` and `followUps`. This is for a panel of your own. */
const meta = { title: "Components/Suggestions", component: Suggestions } satisfies Meta<
  typeof Suggestions
>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Offered: Story = {
  args: {
    suggestions: ["Where is my order?", { label: "Returns", text: "How do I return an item?" }],
    onSend: fn(),
  },
};
