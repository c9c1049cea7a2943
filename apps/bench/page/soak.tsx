import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { ActivityProvider, Conversation } from "stepfold";
import { createActivityStore, createIndexedDbStorage } from "stepfold/store";
import "stepfold/styles.css";
import { painted, settled } from "./frames.ts";
import { events } from "./turns.ts";

const EVENTS_PER_FRAME = 500;

/** One store that names and saves, and one mounted `Conversation`, which outlive every session. */
export function createSoak() {
  const faults: string[] = [];
  const store = createActivityStore({
    storage: createIndexedDbStorage(),
    nameTopic: () => "Reading the totals",
    onDiagnostic: ({ message }) => faults.push(message),
  });

  const container = document.body.appendChild(document.createElement("div"));
  container.style.height = "100vh";
  const root = createRoot(container);

  function show(sessionId: string): void {
    flushSync(() =>
      root.render(
        <ActivityProvider store={store}>
          <Conversation sessionId={sessionId} />
        </ActivityProvider>,
      ),
    );
  }

  const leaked: unknown[] = [];
  let made = 0;

  return {
    /** Streams `count` events through each of `sessions` new sessions, on screen. */
    async fill(sessions: number, count: number) {
      for (let index = 0; index < sessions; index++) {
        const sessionId = `session-${made++}`;
        const all = events(count, "many");
        show(sessionId);

        for (let at = 0; at < count; at += EVENTS_PER_FRAME) {
          store.dispatch(sessionId, all.slice(at, at + EVENTS_PER_FRAME));
          await painted();
        }
        if (!container.textContent?.includes("rounded")) faults.push("A session was not drawn.");
      }
      await store.flush();
    },

    /** Keeps the turns of the last session for good, as a cache that is never emptied would. */
    leakOneSession: () => void leaked.push(store.turns(`session-${made - 1}`)),

    async deleteAll() {
      show("empty");
      await store.deleteAllSessions();
      await settled();

      if ((await store.listSessions()).length > 0) faults.push("A session was not deleted.");
      if (faults.length > 0) throw new Error(faults[0]);
    },
  };
}
