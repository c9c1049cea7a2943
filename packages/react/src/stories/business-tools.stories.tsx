import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, waitFor } from "storybook/test";
import { Activity, ActivityProvider } from "../index.ts";
import { refundRun } from "./business-run.ts";
import { turnOf } from "./sample-run.ts";

const meta = { title: "Start here/Business tools" } satisfies Meta;
export default meta;

const turn = turnOf(refundRun);
const openAll = () => true;

/** Five made-up tools that the kit has never heard of, with no configuration. */
export const Unconfigured: StoryObj = {
  render: () => <Activity sessionId="shop" turn={turn} onApproval={fn()} />,
};

/** Each result is drawn by its shape. */
export const Opened: StoryObj = {
  render: () => (
    <ActivityProvider defaultOpen={openAll}>
      <Activity sessionId="shop" turn={turn} onApproval={fn()} />
    </ActivityProvider>
  ),
  play: ({ canvasElement }) =>
    waitFor(() => expect(canvasElement.querySelector("[data-sf=tool-table]")).not.toBeNull(), {
      timeout: 20_000,
    }),
};
