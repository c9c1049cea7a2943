import type { Meta, StoryObj } from "@storybook/react-vite";
import { ChatStatusLine } from "../../index.ts";

const meta = {
  title: "Components/ChatStatusLine",
  component: ChatStatusLine,
  args: { modelName: "model-large", thinkingLevel: "high" },
} satisfies Meta<typeof ChatStatusLine>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Idle: Story = { args: { status: "idle" } };
export const Waiting: Story = { args: { status: "waiting" } };
export const Failed: Story = { args: { status: "error" } };
export const WithVimMode: Story = {
  args: {
    status: "thinking",
    prompt: { text: "a\nbc", mode: "visual", cursor: { line: 1, column: 1 } },
  },
};
