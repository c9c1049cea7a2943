import { reduceEvents } from "@stepfold/core";
import { createActivityStore } from "@stepfold/store";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { useEffect, useState } from "react";
import { expect, fn, waitFor } from "storybook/test";
import { ActivityProvider, Conversation } from "../index.ts";
import { finished, waiting } from "../stories/samples.ts";

/** Pass your own `turns`, or leave them out and dispatch events to a store. */
const meta = {
  title: "Components/Conversation",
  component: Conversation,
  parameters: { bare: true },
  args: { sessionId: "demo" },
} satisfies Meta<typeof Conversation>;

export default meta;
type Story = StoryObj<typeof meta>;

export const YourOwnTurns: Story = { args: { turns: [finished] } };

/** Answer the card: the handler reports what the agent does next. */
export const FromAStore: Story = {
  render: function Example(args) {
    const [store] = useState(() => {
      const made = createActivityStore();
      made.dispatch("demo", [
        { type: "user", id: "u", text: "Do the tests pass?" },
        { type: "tool-start", callId: "c", name: "Bash", input: { command: "npm test" } },
        { type: "approval-request", requestId: "q", callId: "c" },
      ]);
      return made;
    });

    return (
      <ActivityProvider store={store}>
        <Conversation
          {...args}
          onApproval={({ requestId, decision, approved }) => {
            if (decision === "cancel") return;
            store.dispatch("demo", [
              {
                type: "approval-end",
                requestId,
                status: approved ? "allowed" : "denied",
                method: "user",
              },
              approved
                ? { type: "tool-end", callId: "c", output: "48 passed" }
                : { type: "tool-end", callId: "c", status: "denied" },
              { type: "text-delta", delta: approved ? "Yes, all 48." : "I did not run them." },
              { type: "turn-end", reason: "completed" },
            ]);
          }}
        />
      </ActivityProvider>
    );
  },
};

/** With a height it scrolls by itself, and opens at its end. */
export const WaitingForApproval: Story = {
  args: { turns: [finished, ...waiting], onApproval: fn(), style: { height: 440 } },
};

export const Empty: Story = { args: { turns: [], empty: <p>Ask anything to begin.</p> } };

/** With no height, it grows and the window follows the stream. Scroll up, and it lets go. */
export const InAWindowThatScrolls: Story = {
  parameters: { docs: { story: { inline: false, height: "360px" } } },
  render: function Example(args) {
    const [count, setCount] = useState(8);
    const streaming = count < 60;

    // A scripted stream.
    useEffect(() => {
      const timer = streaming ? setInterval(() => setCount((old) => old + 1), 250) : undefined;
      return () => clearInterval(timer);
    }, [streaming]);

    const steps = Array.from(
      { length: count },
      (_, at) => `## Step ${at + 1}\n\nMove the next table.`,
    );
    const turns = reduceEvents(
      [],
      [
        { type: "user", id: "u", text: "List every step of the migration." },
        { type: "text-delta", id: "a", delta: steps.join("\n\n") },
        ...(streaming ? [] : [{ type: "turn-end", reason: "completed" } as const]),
      ],
    );
    return <Conversation {...args} turns={turns} />;
  },
  async play({ canvas }) {
    const isFollowing = async () => {
      await expect(scrollY).toBeGreaterThan(0);
      const latest = canvas.getAllByRole("heading").at(-1);
      await expect(latest?.getBoundingClientRect().bottom).toBeLessThanOrEqual(innerHeight);
    };
    await waitFor(isFollowing, { timeout: 20_000 });
  },
};

export const LoadingOlderTurns: Story = {
  args: { turns: [finished], onLoadOlder: () => new Promise(() => {}) },
  async play({ canvas }) {
    await expect(await canvas.findByText("Loading earlier messages")).toBeVisible();
  },
};

export const OlderTurnsFailed: Story = {
  args: { turns: [finished], onLoadOlder: () => Promise.reject(new Error("The server is busy.")) },
  async play({ canvas }) {
    await expect(await canvas.findByRole("alert")).toHaveTextContent("busy");
  },
};

/** This storage has no room, and the user is told. */
export const StorageFull: Story = {
  render: function Example(args) {
    const [store] = useState(() =>
      createActivityStore({
        storage: {
          getItem: () => null,
          removeItem: () => {},
          setItem: () => Promise.reject(new DOMException("Full", "QuotaExceededError")),
        },
      }),
    );

    useEffect(() => {
      store.load("demo", [finished]);
      void store.flush();
    }, [store]);

    return (
      <ActivityProvider store={store}>
        <Conversation {...args} />
      </ActivityProvider>
    );
  },
  play: ({ canvasElement }) =>
    waitFor(() => expect(canvasElement.querySelector("[data-sf=unsaved]")).toBeVisible(), {
      timeout: 10_000,
    }),
};

export const TenThousandTurns: Story = {
  tags: ["!autodocs"],
  render: function Example(args) {
    const [turns] = useState(() =>
      Array.from({ length: 10_000 }, (_, at) => ({ ...finished, id: `turn-${at}` })),
    );
    return <Conversation {...args} turns={turns} style={{ height: "100dvh" }} />;
  },
};

export const FiveThousandCalls: Story = {
  tags: ["!autodocs"],
  render: function Example(args) {
    const [turns] = useState(() =>
      reduceEvents(
        [],
        Array.from({ length: 5000 }, (_, at) => ({
          type: "tool-end",
          callId: `c${at}`,
          name: "Read",
          input: { path: `src/file-${at}.ts` },
          output: "a\nb",
        })),
      ),
    );
    return <Conversation {...args} turns={turns} style={{ height: "100dvh" }} />;
  },
};
