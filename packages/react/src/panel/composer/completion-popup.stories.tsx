import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { CompletionPopup } from "../../index.ts";
import { commands } from "./stories/sources.ts";

const meta = {
  title: "Components/CompletionPopup",
  component: CompletionPopup,
  args: { onPick: fn() },
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Commands: Story = {
  args: {
    completion: {
      selected: 1,
      anchor: { line: 0, column: 0 },
      kind: "slash",
      candidates: commands.map(({ name, description }) => ({ value: name, description })),
    },
  },
};

export const Mentions: Story = {
  args: {
    completion: {
      selected: 1,
      anchor: { line: 0, column: 0 },
      kind: "mention",
      candidates: [{ value: "README.md" }, { value: "ada", label: "Ada", description: "Reviewer" }],
    },
  },
};
