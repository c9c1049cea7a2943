import { readStream, type Adapter } from "@stepfold/adapters";
import { createActivityStore } from "@stepfold/store";
import { useEffect, useState } from "react";
import { ActivityProvider, Conversation } from "../../index.ts";

/** Stands in for your `fetch(...)`, or for your SDK's stream. */
async function* scripted(records: unknown[]) {
  for (const record of records) yield await new Promise((send) => setTimeout(send, 150, record));
}

export function Replay({
  createAdapter,
  records,
}: {
  createAdapter: () => Adapter;
  records: unknown[];
}) {
  const [store] = useState(() => createActivityStore());

  useEffect(() => {
    const options = { adapter: createAdapter(), store, sessionId: "demo" };
    // Strict mode runs an effect twice, and the timer lets only the second start.
    const timer = setTimeout(() => void readStream(scripted(records), options));
    return () => clearTimeout(timer);
  }, [store, createAdapter, records]);

  return (
    <ActivityProvider store={store} defaultOpen={({ part }) => part === "topic"}>
      <Conversation sessionId="demo" />
    </ActivityProvider>
  );
}
