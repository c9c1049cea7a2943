import type { Meta, StoryObj } from "@storybook/react-vite";
import { CompletionPopup } from "./completion-popup.tsx";
import { commands } from "./stories/sources.ts";

/** The list that a composer opens. */
const meta = { title: "Components/CompletionPopup", component: CompletionPopup } satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

const place = { selected: 1, anchor: { line: 0, column: 0 } };

export const Commands: Story = {
  args: {
    completion: {
      ...place,
      kind: "slash",
      candidates: commands.map(({ name, description }) => ({ value: name, description })),
    },
  },
};

export const Mentions: Story = {
  args: {
    completion: {
      ...place,
      kind: "mention",
      candidates: [{ value: "README.md" }, { value: "ada", label: "Ada", description: "Reviewer" }],
    },
  },
};
