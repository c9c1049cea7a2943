import { useCallback, useState } from "react";
import { ActivityProvider, ThreadList, type ToolView } from "stepfold";
import type { TurnStatus } from "stepfold/core";
import type { ActivityStore } from "stepfold/store";
import type { ModelInfo } from "./api.ts";
import { SessionChat } from "./session-chat.tsx";
import { newSession, removeSession, type Session } from "./sessions.ts";
import { ThemeSwitch } from "./theme-switch.tsx";

/** The other tools have names that Stepfold knows. */
const TOOLS: Record<string, ToolView> = { run_tests: { kind: "execute" } };

const LABELS = { threads: { name: "Sessions", new: "New session", title: "Name of the session" } };

type Listed = Session & { readonly status?: TurnStatus };
type AppProps = { store: ActivityStore; model: ModelInfo; restored: readonly Session[] };

export function App({ store, model, restored }: AppProps) {
  const [sessions, setSessions] = useState<readonly Listed[]>(() =>
    restored.length > 0 ? restored : [newSession()],
  );
  const [chosen, setChosen] = useState(location.hash.slice(1));
  const current = sessions.find(({ id }) => id === chosen) ?? sessions[0];

  const update = useCallback((id: string, changes: Partial<Listed>) => {
    setSessions((all) => all.map((each) => (each.id === id ? { ...each, ...changes } : each)));
  }, []);

  function open(id: string): void {
    setChosen(id);
    history.replaceState(null, "", `#${id}`);
  }

  function add(): void {
    const session = newSession();
    setSessions([session, ...sessions]);
    open(session.id);
  }

  function remove(id: string): Promise<void> {
    const others = sessions.filter((each) => each.id !== id);
    setSessions(others.length > 0 ? others : [newSession()]);
    return store.deleteSession(id).then(() => removeSession(id));
  }

  return (
    <ActivityProvider store={store} tools={TOOLS} labels={LABELS}>
      <aside>
        <header>
          <h1>Stepfold playground</h1>
          <ThemeSwitch />
        </header>

        <ThreadList
          threads={sessions.map(({ id, name, status }) => ({ id, title: name, status }))}
          currentId={current?.id}
          onSelect={open}
          onNew={add}
          onRename={(id, name) => update(id, { name })}
          onDelete={remove}
        />

        {model.isScripted && (
          <p role="note">
            <strong>The model is scripted.</strong> It hunts the same bug whatever you write. Its
            tools are real.
          </p>
        )}
      </aside>

      <main>
        {sessions.map((session) => (
          <SessionChat
            key={session.id}
            store={store}
            session={session}
            modelName={model.modelName}
            isCurrent={session === current}
            onChange={update}
            onNew={add}
          />
        ))}
      </main>
    </ActivityProvider>
  );
}
