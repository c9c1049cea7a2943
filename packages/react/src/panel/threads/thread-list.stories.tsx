import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState } from "react";
import { ThreadList, type Thread } from "../../index.ts";

function Sample({ start }: { start: readonly Thread[] }) {
  const [threads, setThreads] = useState(start);
  const [currentId, setCurrentId] = useState(start[0]?.id);

  function add(): void {
    const id = String(Math.random());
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
}

export default { title: "Components/ThreadList", component: ThreadList } satisfies Meta<
  typeof ThreadList
>;

const THREADS: readonly Thread[] = [
  { id: "1", title: "Why did refunds rise in March?", status: "completed" },
  { id: "2", title: "Export last quarter's invoices for the auditors", status: "running" },
  { id: "3", title: "Refund order 1042", status: "waiting" },
  { id: "4", title: "Sync the catalogue", status: "error" },
  { id: "5" },
];

export const EveryStatus: StoryObj = { render: () => <Sample start={THREADS} /> };
export const Empty: StoryObj = { render: () => <Sample start={[]} /> };
