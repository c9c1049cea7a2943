import type { Meta, StoryObj } from "@storybook/react-vite";
import { testOutput } from "./stories/sample-model.ts";
import { StyledLines } from "../../index.ts";

const meta = { title: "Components/StyledLines", component: StyledLines } satisfies Meta;

export default meta;

export const TestOutput: StoryObj<typeof meta> = { args: { lines: testOutput } };
