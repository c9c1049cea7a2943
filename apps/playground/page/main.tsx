import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createActivityStore } from "stepfold/store";
import "stepfold/styles.css";
import { askModel, askName } from "./api.ts";
import { App } from "./app.tsx";
import "./page.css";
import { loadSessions, saveSnapshot } from "./sessions.ts";

const store = createActivityStore({
  // The server has each session's snapshot. This browser's own storage adds its drafts.
  storage: localStorage,
  onSessionChange: ({ sessionId, snapshot }) => saveSnapshot(sessionId, snapshot),
  nameTopic: askName,
  onDiagnostic: ({ message }) => console.warn(message),
});

const [model, sessions] = await Promise.all([askModel(), loadSessions()]);
for (const { id, snapshot } of sessions) store.seed(id, snapshot ?? null);
await Promise.all(sessions.map(({ id }) => store.restore(id)));

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App store={store} model={model} restored={sessions} />
    </StrictMode>,
  );
}
