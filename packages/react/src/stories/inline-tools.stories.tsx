import { reduceEvents, type ActivityEvent, type ToolResult } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState, type FormEvent } from "react";
import { expect } from "storybook/test";
import { ActivityProvider, Conversation, type InlineProps } from "../index.ts";

/** Give a tool an `Inline`, and each of its calls is drawn in the answer, outside every fold. */
const meta = {
  title: "Make it yours/Tools in the answer",
  component: ActivityProvider,
  parameters: { bare: true },
} satisfies Meta<typeof ActivityProvider>;

export default meta;
type Story = StoryObj<typeof meta>;

const card = { margin: 0, padding: 16, border: "1px solid #8884", borderRadius: 12 };

function BarChart({ call }: InlineProps) {
  // There is no output until the result has come.
  const bars = Object.entries(call.output ?? {}).map(([name, n]) => ({ name, n: Number(n) }));
  const most = Math.max(...bars.map(({ n }) => n));

  return (
    <figure style={{ ...card, display: "flex", alignItems: "end", gap: "4%", fontSize: 12 }}>
      {bars.map(({ name, n }) => (
        <div key={name} style={{ flex: 1, textAlign: "center" }}>
          {n}
          <div style={{ height: (n / most) * 130, borderRadius: 4, background: "#3b82f6" }} />
          {name}
        </div>
      ))}
    </figure>
  );
}

const charted = reduceEvents(
  [],
  [
    { type: "user", id: "u", text: "How did orders go this half-year?" },
    { type: "reasoning-delta", delta: "A bar for each month will show the trend." },
    { type: "tool-start", callId: "c", name: "plot", input: { title: "Orders by month" } },
    {
      type: "tool-end",
      callId: "c",
      output: { Jan: 310, Feb: 284, Mar: 402, Apr: 455, May: 431, Jun: 560 },
    },
    { type: "text-delta", delta: "Orders rose from 310 in January to **560 in June**." },
    { type: "turn-end", reason: "completed" },
  ],
);

export const Chart: Story = {
  render: () => (
    <ActivityProvider tools={{ plot: { Inline: BarChart } }}>
      <Conversation sessionId="demo" turns={charted} />
    </ActivityProvider>
  ),
};

const control = {
  minWidth: 0,
  padding: "6px 12px",
  border: "1px solid #888",
  borderRadius: 8,
  background: "none",
  font: "inherit",
};

function CityForm({ respond, fail, state }: InlineProps) {
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    void respond(new FormData(event.currentTarget).get("city"));
  }

  return (
    <form onSubmit={submit}>
      <fieldset
        disabled={state !== "open"}
        style={{ ...card, display: "flex", flexWrap: "wrap", minWidth: 0, gap: 8 }}
      >
        <input name="city" aria-label="City" placeholder="City" required style={control} />
        <button style={control}>Send it there</button>
        <button type="button" style={control} onClick={() => void fail("No address.")}>
          Not now
        </button>
      </fieldset>
    </form>
  );
}

const asking: ActivityEvent[] = [
  { type: "user", id: "u", text: "My lamp arrived broken." },
  { type: "text-delta", delta: "I am sorry about that. Where shall I send a new one?" },
  { type: "tool-start", callId: "c", name: "askCity", input: {}, status: "pending" },
  { type: "turn-end", reason: "completed" },
];

/** The agent waits for the form, and `respond` sends its result once. The agent here is scripted. */
export const Form: Story = {
  render: function Example() {
    const [events, setEvents] = useState(asking);

    function goOn({ callId, output, error }: ToolResult) {
      const reply = error
        ? "Tell me when you are ready."
        : `It is on its way to ${String(output)}.`;
      setEvents([
        ...asking,
        { type: "tool-end", callId, output, error },
        { type: "text-delta", delta: reply },
        { type: "turn-end", reason: "completed" },
      ]);
    }

    return (
      <ActivityProvider tools={{ askCity: { Inline: CityForm } }}>
        <Conversation sessionId="demo" turns={reduceEvents([], events)} onToolResult={goOn} />
      </ActivityProvider>
    );
  },
};

export const AnsweredForm: Story = {
  ...Form,
  tags: ["!autodocs"],
  play: async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText("City"), "Oslo{Enter}");
    await expect(await canvas.findByText("It is on its way to Oslo.")).toBeVisible();
  },
};
