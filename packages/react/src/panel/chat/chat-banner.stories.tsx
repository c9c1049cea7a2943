import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { ChatBanner } from "../../index.ts";

const meta = { title: "Components/ChatBanner", component: ChatBanner } satisfies Meta;

export default meta;

export const Pending: StoryObj<typeof meta> = {
  args: { toolName: "shell", summary: "rm -rf dist", onReview: fn() },
};
