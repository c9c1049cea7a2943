import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { ChatHelp } from "./chat-help.tsx";
import { help } from "./stories/sample-model.ts";

/** The sheet of keys that a panel lays over its conversation. */
const meta = { title: "Components/ChatHelp", component: ChatHelp } satisfies Meta;

export default meta;

export const Keys: StoryObj<typeof meta> = { args: { groups: help, onClose: fn() } };
