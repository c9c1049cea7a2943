import type { Meta, StoryObj } from "@storybook/react-vite";
import { FinalAnswer } from "../../index.ts";

const meta = { title: "Components/FinalAnswer", component: FinalAnswer } satisfies Meta<
  typeof FinalAnswer
>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Final: Story = {
  args: {
    text: "Three items at `$3.335` came to **$10.02** instead of **$10.01**.\n\n- The total is now rounded once.\n- All 48 tests pass.",
  },
};
export const Streaming: Story = {
  args: { text: "Three items at `$3.335` came to **$10.0", streaming: true },
};
export const Commentary: Story = {
  args: { text: "The branch is clean. I'll remove the stale build, then publish.", final: false },
};

/** HTML stays text, and a remote image becomes a link. */
export const Untrusted: Story = {
  args: { text: "<img src=x onerror=alert(1)> ![chart](https://img.example.test/a?d=private)" },
};
