import { asFields } from "@stepfold/core/internal";
import type { ActivityEvent, ToolResult } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState, type FormEvent } from "react";
import { expect } from "storybook/test";
import { Activity, ActivityProvider, type InlineProps } from "../index.ts";
import { turnOf } from "./sample-run.ts";
import { done } from "./turn-story.tsx";
import "./inline-tools.css";

export default { title: "Start here/Tools in the answer" } satisfies Meta;

function BarChart({ call }: InlineProps) {
  const title = String(asFields(call.input)["title"]);
  const bars = Object.entries(asFields(call.output)).map(([name, n]) => ({ name, n: Number(n) }));
  const most = Math.max(...bars.map(({ n }) => n));
  const across = (at: number) => `${(at / bars.length) * 100}%`;

  return (
    <figure className="demo-card">
      <figcaption>{title}</figcaption>
      <svg width="100%" height="180">
        {bars.map(({ name, n }, at) => {
          const height = (n / most) * 136;
          return (
            <g key={name}>
              <rect
                x={across(at + 0.2)}
                y={156 - height}
                width={across(0.6)}
                height={height}
                rx="4"
              />
              <text x={across(at + 0.5)} y="175">
                {name}
              </text>
              <text x={across(at + 0.5)} y={150 - height}>
                {n}
              </text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}

function AddressForm({ respond, fail, state }: InlineProps) {
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    void respond(Object.fromEntries(new FormData(event.currentTarget)));
  }

  return (
    <form className="demo-card" onSubmit={submit}>
      <fieldset disabled={state !== "open"}>
        <legend>Where should the replacement go?</legend>
        <label className="sf-field">
          Street <input name="street" required />
        </label>
        <label className="sf-field">
          City <input name="city" required />
        </label>
        {state !== "answered" && (
          <div className="sf-actions">
            <button type="submit" className="sf-button">
              Send it there
            </button>
            <button type="button" className="sf-button" onClick={() => void fail("No address.")}>
              Not now
            </button>
          </div>
        )}
      </fieldset>
    </form>
  );
}

const tools = { plot: { Inline: BarChart }, askAddress: { Inline: AddressForm } };

const says = (id: string, delta: string): ActivityEvent => ({ type: "text-delta", id, delta });

const charted = turnOf([
  { type: "user", id: "u", text: "How did orders go this half-year?" },
  { type: "reasoning-delta", id: "r", delta: "A bar for each month will show the trend." },
  { type: "tool-start", callId: "c", name: "plot", input: { title: "Orders by month" } },
  {
    type: "tool-end",
    callId: "c",
    output: { Jan: 310, Feb: 284, Mar: 402, Apr: 455, May: 431, Jun: 560 },
  },
  says("a", "Orders rose from 310 in January to **560 in June**, with dips in February and May."),
  done,
]);

export const Chart: StoryObj = {
  render: () => (
    <ActivityProvider tools={tools}>
      <Activity sessionId="story" turn={charted} />
    </ActivityProvider>
  ),
};

const asking: ActivityEvent[] = [
  { type: "user", id: "u", text: "My lamp arrived broken." },
  says("a", "I am sorry about that. I can send a new one today."),
  { type: "tool-start", callId: "c", name: "askAddress", input: {}, status: "pending" },
  done,
];

/** The agent is scripted. */
function Replacement() {
  const [events, setEvents] = useState(asking);

  function goOn({ callId, output, error }: ToolResult): void {
    const city = String(asFields(output)["city"]);
    const reply = error ? "Tell me when you are ready." : `It is on its way to ${city}.`;
    setEvents([...asking, { type: "tool-end", callId, output, error }, says("b", reply), done]);
  }

  return (
    <ActivityProvider tools={tools}>
      <Activity sessionId="story" turn={turnOf(events)} onToolResult={goOn} />
    </ActivityProvider>
  );
}

export const Form: StoryObj = { render: () => <Replacement /> };

export const AnsweredForm: StoryObj = {
  ...Form,
  play: async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText("Street"), "1 Quay");
    await userEvent.type(canvas.getByLabelText("City"), "Oslo{Enter}");
    await expect(await canvas.findByText("It is on its way to Oslo.")).toBeVisible();
  },
};
