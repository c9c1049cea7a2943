import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState } from "react";
import { fn } from "storybook/test";
import { ThreadList, type Thread } from "../../index.ts";

const meta = {
  title: "Components/ThreadList",
  component: ThreadList,
  args: { threads: [], onSelect: fn(), onNew: fn(), style: { maxInlineSize: "18rem" } },
} satisfies Meta<typeof ThreadList>;

export default meta;
type Story = StoryObj<typeof meta>;

const THREADS: readonly Thread[] = [
  { id: "1", title: "Why did refunds rise in March?", status: "completed" },
  { id: "2", title: "Export last quarter's invoices for the auditors", status: "running" },
  { id: "3", title: "Refund order 1042", status: "waiting" },
  { id: "4", title: "Sync the catalogue", status: "error" },
  { id: "5" },
];

export const EveryStatus: Story = {
  render: function Example() {
    const [threads, setThreads] = useState(THREADS);
    const [currentId, setCurrentId] = useState("1");

    function add(): void {
      const id = String(Date.now());
      setThreads([{ id }, ...threads]);
      setCurrentId(id);
    }

    return (
      <ThreadList
        style={{ maxInlineSize: "18rem" }}
        threads={threads}
        currentId={currentId}
        onSelect={setCurrentId}
        onNew={add}
        onRename={(id, title) =>
          setThreads(threads.map((each) => (each.id === id ? { ...each, title } : each)))
        }
        onDelete={(id) => setThreads(threads.filter((each) => each.id !== id))}
      />
    );
  },
};

export const Empty: Story = {};
