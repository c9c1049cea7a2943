// A chat that saves to IndexedDB. The scenarios play its agent, through `window.chat`.
import "stepfold/styles.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { ActivityProvider, AgentChat } from "stepfold";
import { createActivityStore, createIndexedDbStorage } from "stepfold/store";

const sessionId = location.search.slice(1).split("&")[0];
const faults = [];
const answers = [];

addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));

const store = createActivityStore({
  storage: createIndexedDbStorage(),
  onDiagnostic: ({ message }) => faults.push(message),
});

const dispatch = (events) => store.dispatch(sessionId, events);

/** One delta a frame, as a model streams. */
async function stream(id, text) {
  for (let at = 0; at < text.length; at += 20) {
    dispatch({ type: "text-delta", id, delta: text.slice(at, at + 20) });
    await new Promise(requestAnimationFrame);
  }
}

function onSend({ text }) {
  const id = `sent-${store.turns(sessionId).length}`;
  dispatch([
    { type: "turn-start", turnId: id },
    { type: "user", id, text },
  ]);
}

createRoot(document.getElementById("root")).render(
  <StrictMode>
    <ActivityProvider store={store}>
      <AgentChat
        sessionId={sessionId}
        onSend={onSend}
        onApproval={({ decision }) => void answers.push(decision)}
      />
    </ActivityProvider>
  </StrictMode>,
);

window.chat = { dispatch, stream, flush: () => store.flush(), answers, faults };
