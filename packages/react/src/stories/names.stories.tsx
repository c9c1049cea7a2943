import type { ActivityEvent } from "@stepfold/core";
import { createActivityStore, type NameTopic } from "@stepfold/store";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { useEffect, useState } from "react";
import { expect, waitFor } from "storybook/test";
import { ActivityProvider, Conversation } from "../index.ts";

/** A store asks your `nameTopic` for each topic's name, once, and saves it with the session. */
const meta = {
  title: "Make it yours/Names and saving",
  component: ActivityProvider,
  parameters: { bare: true },
} satisfies Meta<typeof ActivityProvider>;

export default meta;
type Story = StoryObj<typeof meta>;

const run: ActivityEvent[] = [
  { type: "user", id: "u", text: "Why is the total off by a cent?" },
  { type: "reasoning-delta", delta: "Rounding may happen twice, so I'll read the cart code." },
  { type: "tool-start", callId: "a", name: "Read", input: { file_path: "src/cart/total.ts" } },
  { type: "tool-end", callId: "a", output: "return sum(lines.map(roundCents));" },
  { type: "text-delta", delta: "Each line is rounded **before** the sum." },
  { type: "turn-end", reason: "completed" },
];

/** Stands in for a model. `createChatNamer` asks a real one. */
const slowNamer: NameTopic = () =>
  new Promise((resolve) => setTimeout(resolve, 700, "Tracing the rounding"));

function Named({ nameTopic }: { nameTopic: NameTopic }) {
  const [store] = useState(() => createActivityStore({ nameTopic }));
  useEffect(() => store.dispatch("demo", run, { seq: 1 }), [store]);

  return (
    <ActivityProvider store={store}>
      <Conversation sessionId="demo" />
    </ActivityProvider>
  );
}

const NAME = { name: /Tracing the rounding/ };
const PATIENT = { timeout: 10_000 };

/** The topic is "Thought" until its name has come. */
export const Arriving: Story = {
  render: () => <Named nameTopic={slowNamer} />,
  async play({ canvas }) {
    await expect(await canvas.findByRole("button", NAME, PATIENT)).toBeVisible();
  },
};

/** This namer always fails. The topic stays readable, and no error is shown. */
export const Failing: Story = {
  render: () => <Named nameTopic={() => Promise.reject(new Error("HTTP 500"))} />,
  async play({ canvas }) {
    await expect(await canvas.findByRole("button", { name: /^Thought/ })).toBeVisible();
    await expect(canvas.queryByText(/HTTP 500/)).toBeNull();
  },
};

const saving = { storage: localStorage, storagePrefix: "stepfold-example", nameTopic: slowNamer };

/** Open the topic, then restart: its name is there at once, and it is still open. */
export const Restored: Story = {
  render: function Example() {
    const [store, setStore] = useState(() => createActivityStore(saving));

    useEffect(() => {
      // What was saved has this `seq` already, so the run is played only the first time.
      void store.restore("demo").then(() => store.dispatch("demo", run, { seq: 1 }));
    }, [store]);

    async function restart() {
      await store.flush();
      setStore(createActivityStore(saving));
    }

    return (
      <ActivityProvider store={store}>
        <Conversation
          sessionId="demo"
          after={<button onClick={() => void restart()}>Restart the app</button>}
        />
      </ActivityProvider>
    );
  },
  beforeEach: () => createActivityStore(saving).deleteAllSessions(),
  async play({ canvas, userEvent }) {
    const topic = await canvas.findByRole("button", NAME, PATIENT);
    await userEvent.click(topic);
    await userEvent.click(canvas.getByRole("button", { name: "Restart the app" }));

    await waitFor(() => expect(topic).not.toBeInTheDocument());
    await expect(await canvas.findByRole("button", { expanded: true })).toHaveAccessibleName(
      NAME.name,
    );
  },
};
