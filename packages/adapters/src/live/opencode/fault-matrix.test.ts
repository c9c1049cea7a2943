import { createOpencodeClient } from "@opencode-ai/sdk/v2/client";
import { describeFaultMatrix, SESSION } from "../../testing/protocol-matrix.ts";
import { connectOpencode } from "./connect.ts";
import { startScriptedServer } from "./testing/scripted-server.ts";

const FAILURES = { 401: "error", 429: "rate-limited", 500: "error", "time-out": "timeout" };

// A run goes on at the server whatever becomes of the page, which then catches up with it.
function statusAfter(moment, fault) {
  const isAnswering = moment === "at a pending card" || moment === "just after Allow";
  const isAllowed = ["just after Allow", "in the tool", "between steps"].includes(moment);

  if (fault === "Stop") return "cancelled";
  if (fault === "a double click") return isAnswering ? "completed" : "cancelled";
  if (fault === "reload" || fault === "a dropped connection")
    return isAllowed ? "completed" : "running";
  if (!isAnswering) return FAILURES[fault];
  return moment === "just after Allow" && fault !== 401 && fault !== 429
    ? "interrupted"
    : "running";
}

describeFaultMatrix("opencode's client", async (script) => {
  const server = await startScriptedServer(script, SESSION);

  async function open(store) {
    const client = createOpencodeClient({ baseUrl: server.url });
    const link = connectOpencode(client, { store, sessionId: SESSION });
    return {
      onApproval: link.onApproval,
      send: (prompt) => void link.send(prompt),
      stop: () => void link.stop(),
      close: link.disconnect,
    };
  }
  return { ...server, open, statusAfter };
});
