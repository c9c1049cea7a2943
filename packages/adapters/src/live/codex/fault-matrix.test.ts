import { describeFaultMatrix, SESSION as sessionId } from "../../testing/protocol-matrix.ts";
import { connectCodex } from "./connect.ts";
import { startServer } from "./testing/scripted-server.mjs";

// The protocol has no statuses of HTTP, so those and the time-out are the model provider's.
const STATUSES = {
  Stop: "cancelled",
  reload: "interrupted",
  "a dropped connection": "interrupted",
  401: "error",
  429: "rate-limited",
  500: "error",
  "time-out": "timeout",
};

function statusAfter(moment, fault) {
  const isAnswering = moment === "at a pending card" || moment === "just after Allow";
  return STATUSES[fault] ?? (isAnswering ? "completed" : "cancelled");
}

describeFaultMatrix("Codex's app-server", async (script) => {
  const { connect, drop } = startServer(script);

  async function open(store) {
    const link = connectCodex({
      store,
      sessionId,
      stream: connect(),
      thread: { threadId: "thread" },
    });
    await link.ready;
    return { ...link, close: drop };
  }
  return { open, drop, close: drop, statusAfter, reconnects: true };
});
