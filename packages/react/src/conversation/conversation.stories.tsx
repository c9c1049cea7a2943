import { createActivityStore } from "@stepfold/store";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { ActivityProvider, Conversation } from "../index.ts";
import { finishedEvents, turnOf, waitingEvents } from "../stories/sample-run.ts";

const finished = turnOf(finishedEvents);
const history = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ ...finished, id: `turn-${index}` }));

const meta = {
  title: "Components/Conversation",
  component: Conversation,
  parameters: { fill: true },
  args: { sessionId: "story", onApproval: fn() },
} satisfies Meta<typeof Conversation>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Finished: Story = { args: { turns: [finished] } };
export const WaitingForApproval: Story = {
  args: { turns: [...history(3), turnOf(waitingEvents)] },
};
export const Empty: Story = { args: { turns: [], empty: <p>Ask anything to begin.</p> } };

const short = { ...finished, items: finished.items.slice(0, 1) };

export const LoadingOlderTurns: Story = {
  args: { turns: [short], onLoadOlder: () => new Promise(() => {}) },
  async play({ canvas }) {
    await expect(await canvas.findByText("Loading earlier messages")).toBeVisible();
  },
};

export const OlderTurnsFailed: Story = {
  args: { turns: [short], onLoadOlder: () => Promise.reject(new Error("The server is busy.")) },
  async play({ canvas }) {
    await expect(await canvas.findByRole("alert")).toHaveTextContent("busy");
  },
};

/** The storage has lost the first turn, and has no room for the last. */
export const StorageFull: Story = {
  loaders: [
    async () => {
      const records = new Map<string, string>();
      const storage = {
        getItem: (key: string) => records.get(key),
        removeItem: (key: string) => records.delete(key),
        setItem(key: string, value: string) {
          if (key.includes("turn-0")) throw new DOMException("Full", "QuotaExceededError");
          records.set(key, value);
        },
      };
      const before = createActivityStore({ storage });
      before.load("story", history(2));
      await before.flush();

      const store = createActivityStore({ storage });
      store.dispatch("story", { type: "user", turnId: "turn-0", id: "u", text: "Thanks!" });
      store.dispatch("story", { type: "turn-end", reason: "completed" });
      await store.flush();
      return { store };
    },
  ],
  render: (args, { loaded }) => (
    <ActivityProvider store={loaded["store"]}>
      <Conversation {...args} />
    </ActivityProvider>
  ),
};

const many = history(10_000);
export const TenThousandTurns: Story = {
  tags: ["!autodocs"],
  render: (args) => <Conversation {...args} turns={many} />,
};

const calls = turnOf(
  Array.from({ length: 5000 }, (_, index) => ({
    type: "tool-end",
    callId: `c${index}`,
    name: "Read",
    input: { path: `src/file-${index}.ts` },
    output: "a\nb",
  })),
);
export const FiveThousandCalls: Story = {
  tags: ["!autodocs"],
  render: (args) => <Conversation {...args} turns={[calls]} />,
};
