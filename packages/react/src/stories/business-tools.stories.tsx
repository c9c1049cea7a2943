import { reduceEvents } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, waitFor } from "storybook/test";
import { ActivityProvider, Conversation } from "../index.ts";
import { refundRun } from "./business-run.ts";

/** A tool that the kit has never heard of is worded from its name, with no configuration. */
const meta = {
  title: "Start here/Business tools",
  component: Conversation,
  parameters: { bare: true },
  args: { sessionId: "shop", turns: reduceEvents([], refundRun), onApproval: fn() },
} satisfies Meta<typeof Conversation>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Five made-up tools. */
export const Unconfigured: Story = {};

/** Each result is drawn by its shape. */
export const Opened: Story = {
  parameters: { docs: { story: { autoplay: true } } },
  render: (args) => (
    <ActivityProvider defaultOpen={() => true}>
      <Conversation {...args} />
    </ActivityProvider>
  ),
  play: ({ canvasElement }) =>
    waitFor(() => expect(canvasElement.querySelector("[data-sf=tool-table]")).not.toBeNull(), {
      timeout: 20_000,
    }),
};
