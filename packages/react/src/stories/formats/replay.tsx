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
    const stop = new AbortController();
    const adapter = createAdapter();
    void readStream(scripted(records), { adapter, store, sessionId: "demo", signal: stop.signal });
    return () => stop.abort();
  }, [store, createAdapter, records]);

  return (
    <ActivityProvider store={store} defaultOpen={({ part }) => part === "topic"}>
      <Conversation sessionId="demo" />
    </ActivityProvider>
  );
}
