import { readTranscript } from "@stepfold/adapters";
import { createActivityStore } from "@stepfold/store";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState, type DragEvent } from "react";
import { expect, fireEvent } from "storybook/test";
import { ActivityProvider, Conversation } from "../index.ts";
import { Stage } from "./stage.tsx";

function TranscriptOpener() {
  const [store] = useState(() => createActivityStore());
  const [sessionId, setSessionId] = useState("");
  const [status, setStatus] = useState({ text: "The file stays in your browser.", failed: false });
  const [isOver, setOver] = useState(false);

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;

    try {
      const { format, turns, diagnostics } = readTranscript(
        new Uint8Array(await file.arrayBuffer()),
      );
      const id = `${file.name} ${file.lastModified}`;
      store.load(id, turns);
      setSessionId(id);

      const [first] = diagnostics;
      const skipped = first ? ` Problems: ${diagnostics.length}. The first: ${first.message}` : "";
      setStatus({
        text: `${file.name}: ${format} format. Turns: ${turns.length}.${skipped}`,
        failed: false,
      });
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      setStatus({ text: `Could not open ${file.name}. ${cause}`, failed: true });
    }
  }

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") void open(event.dataTransfer.files[0]);
  }

  const controls = (
    <>
      <label className="sf-button">
        Choose a file
        <input
          type="file"
          className="sf-hidden"
          onChange={(event) => void open(event.target.files?.[0])}
        />
      </label>
      <p role={status.failed ? "alert" : "status"}>{status.text}</p>
    </>
  );

  const empty = (
    <p className="stage-empty">
      Drop a transcript here, such as a Claude Code session from <code>~/.claude/projects</code> or
      saved AI SDK messages.
    </p>
  );

  return (
    <div
      className="stage-drop"
      role="presentation"
      data-over={isOver || undefined}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <Stage controls={controls}>
        <ActivityProvider store={store}>
          <Conversation sessionId={sessionId} empty={empty} />
        </ActivityProvider>
      </Stage>
    </div>
  );
}

const meta = {
  title: "Start here/Open a transcript",
  component: TranscriptOpener,
  tags: ["!autodocs"],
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

export const Unreadable: Story = {
  async play({ canvas }) {
    await drop(canvas.getByText(/Drop a transcript/), "empty.jsonl", "");
    await expect(await canvas.findByRole("alert")).toHaveTextContent(
      /Could not open empty.jsonl.*an empty file/,
    );
  },
};
