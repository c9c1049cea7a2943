import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { ChatHelp } from "../../index.ts";
import { help } from "./stories/sample-model.ts";

const meta = { title: "Components/ChatHelp", component: ChatHelp } satisfies Meta;

export default meta;

export const Keys: StoryObj<typeof meta> = { args: { groups: help, onClose: fn() } };
