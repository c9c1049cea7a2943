import { defaultOpen, type OpenContext } from "@stepfold/core";
import { useState, useSyncExternalStore } from "react";
import {
  ActivityProvider,
  AgentChat,
  Changes,
  ThreadList,
  type Components,
} from "../../../index.ts";
import { createAgent, THREADS } from "./agent.ts";
import css from "./coding.css?raw";

const components: Components = {
  UserMessage: ({ item }) => <p className="forge-prompt">{item.text}</p>,
  Empty: () => <p className="forge-prompt">What shall we build?</p>,
};

/** Edits are what a developer reviews, so they start open. */
function showsEdits(context: OpenContext): boolean {
  const items = "items" in context ? context.items : "item" in context ? [context.item] : [];
  return items.some((item) => item.type === "tool" && item.name === "Edit") || defaultOpen(context);
}

export function Forge() {
  const [{ store, send, stop, onApproval }] = useState(createAgent);
  const [threads, setThreads] = useState(THREADS);
  const [current, setCurrent] = useState("retry");

  const read = () => threads.map(({ id }) => store.turns(id).at(-1)?.status).join();
  useSyncExternalStore((listener) => store.subscribe(listener), read, read);

  function start(): void {
    const id = `task-${threads.length + 1}`;
    setThreads([{ id, title: `Task ${threads.length + 1}` }, ...threads]);
    setCurrent(id);
  }

  return (
    <div className="forge" data-theme="dark" data-sf-density="compact">
      <style>{css}</style>
      <ActivityProvider store={store} components={components} defaultOpen={showsEdits}>
        <header>
          <b>▲ forge</b> <span>acme/webhooks</span> <small>The agent is scripted</small>
        </header>
        <div className="forge-threads">
          <ThreadList
            threads={threads.map((each) => ({
              ...each,
              status: store.turns(each.id).at(-1)?.status,
            }))}
            currentId={current}
            onSelect={setCurrent}
            onNew={start}
          />
        </div>
        <AgentChat
          sessionId={current}
          modelName="scripted"
          placeholder="Describe a change"
          onSend={({ text }) => send(current, text)}
          onStop={() => stop(current)}
          onApproval={onApproval}
        />
        <aside aria-label="Working tree">
          <h2>Working tree</h2>
          <Changes turns={store.turns(current)} defaultOpen />
        </aside>
      </ActivityProvider>
    </div>
  );
}
