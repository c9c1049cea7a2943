import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fireEvent } from "storybook/test";
import { TranscriptOpener } from "./opener.tsx";

const meta = {
  title: "Start here/Open a transcript",
  component: TranscriptOpener,
  tags: ["!autodocs", "app"],
  parameters: { fill: true },
} satisfies Meta<typeof TranscriptOpener>;

export default meta;
type Story = StoryObj<typeof meta>;

async function drop(target: HTMLElement, name: string, content: string): Promise<void> {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([content], name));
  await fireEvent(
    target,
    new window.DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
  );
}

const SAVED_MESSAGES = [
  { id: "1", role: "user", parts: [{ type: "text", text: "Do I need an umbrella in Oslo?" }] },
  {
    id: "2",
    role: "assistant",
    parts: [
      { type: "reasoning", text: "**Checking the forecast**\n\nToday's is enough." },
      {
        type: "tool-getWeather",
        toolCallId: "a",
        state: "output-available",
        input: { city: "Oslo" },
        output: { rain: "80%" },
      },
      { type: "text", text: "Yes: rain is likely all afternoon." },
    ],
  },
];

export const DropAFile: Story = {};

export const Opened: Story = {
  async play({ canvas }) {
    await drop(canvas.getByText(/Drop a transcript/), "chat.json", JSON.stringify(SAVED_MESSAGES));
    await expect(await canvas.findByText("Yes: rain is likely all afternoon.")).toBeVisible();
    await expect(canvas.getByRole("button", { name: /Checking the forecast/ })).toBeVisible();
  },
};

/** What was written before the cut is shown. */
export const CutOff: Story = {
  async play({ canvas }) {
    const text = JSON.stringify(SAVED_MESSAGES).slice(0, -30);
    await drop(canvas.getByText(/Drop a transcript/), "chat.json", text);
    await expect(await canvas.findByText(/^chat\.json: .* cut off/)).toBeVisible();
  },
};

export const Unreadable: Story = {
  async play({ canvas }) {
    await drop(canvas.getByText(/Drop a transcript/), "empty.jsonl", "");
    await expect(await canvas.findByRole("alert")).toHaveTextContent(
      /Could not open empty.jsonl.*an empty file/,
    );
  },
};
