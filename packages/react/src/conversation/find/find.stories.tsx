import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { Conversation } from "../../index.ts";
import { finishedEvents, turnOf } from "../../stories/sample-run.ts";

const turns = Array.from({ length: 200 }, (_, index) => ({
  ...turnOf(finishedEvents),
  id: `${index}`,
}));

/** With `find`, Ctrl+F or Cmd+F inside a conversation searches all of it, closed topics included. */
const meta: Meta = {
  title: "Parts/Find",
  parameters: { fill: true },
  render: () => <Conversation sessionId="find" turns={turns} find />,
};

export default meta;

function searching(text: string, status: string | RegExp): StoryObj {
  return {
    tags: ["!autodocs"],
    async play({ canvas, userEvent }) {
      canvas.getByRole("group", { name: "Conversation" }).focus();
      await userEvent.keyboard("{Control>}f{/Control}");
      await userEvent.type(await canvas.findByRole("textbox", {}, { timeout: 10_000 }), text);
      await expect(await canvas.findByText(status, {}, { timeout: 10_000 })).toBeVisible();
    },
  };
}

export const Closed: StoryObj = {};
export const WithHits = searching("exact amounts", "1 of 200");
/** The words of the kit itself match too, such as those of a receipt. */
export const InReceipts = searching("Allowed", /^1 of \d+$/);
export const WithoutHits = searching("zebra", "No matches");
