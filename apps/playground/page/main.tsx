import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createActivityStore } from "stepfold/store";
import "stepfold/styles.css";
import { askModel, askName } from "./api.ts";
import { App } from "./app.tsx";
import "./page.css";
import { loadSessions } from "./sessions.ts";

const store = createActivityStore({
  storage: localStorage,
  nameTopic: askName,
  onDiagnostic: ({ message }) => console.warn(message),
});

const [model, sessions] = await Promise.all([askModel(), loadSessions()]);
await Promise.all(sessions.map(({ id }) => store.restore(id)));

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App store={store} model={model} restored={sessions} />
    </StrictMode>,
  );
}
