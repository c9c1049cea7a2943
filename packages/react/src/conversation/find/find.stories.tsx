import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { Conversation } from "../../index.ts";
import { finished } from "../../stories/samples.ts";

const turns = Array.from({ length: 200 }, (_, at) => ({ ...finished, id: `turn-${at}` }));

/** With `find`, Ctrl+F or Cmd+F inside a conversation searches all of it, closed topics included. */
const meta = {
  title: "Parts/Find",
  component: Conversation,
  parameters: { bare: true },
  args: { sessionId: "demo", turns, find: true, style: { height: 440 } },
} satisfies Meta<typeof Conversation>;

export default meta;
type Story = StoryObj<typeof meta>;

function searching(text: string, status: string | RegExp): Story["play"] {
  return async ({ canvas, userEvent }) => {
    canvas.getByRole("group", { name: "Conversation" }).focus();
    await userEvent.keyboard("{Control>}f{/Control}");
    await userEvent.type(await canvas.findByRole("textbox", {}, { timeout: 10_000 }), text);
    await expect(await canvas.findByText(status, {}, { timeout: 10_000 })).toBeVisible();
  };
}

export const Closed: Story = {};
export const WithHits: Story = { tags: ["!autodocs"], play: searching("suspect", "1 of 200") };
/** The words of the kit itself match too, such as a row's verb. */
export const InTheKitsWords: Story = { tags: ["!autodocs"], play: searching("Read", /^1 of \d+$/) };
export const WithoutHits: Story = { tags: ["!autodocs"], play: searching("zebra", "No matches") };
