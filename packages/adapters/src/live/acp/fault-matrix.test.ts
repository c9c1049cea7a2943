import { connect } from "node:net";
import * as v1 from "@agentclientprotocol/sdk";
import * as v2 from "@agentclientprotocol/sdk/experimental/v2";
import { describeFaultMatrix, SESSION as sessionId } from "../../testing/protocol-matrix.ts";
import { connectAcp } from "./connect.ts";
import { startRefundAgent, streamOf } from "./testing/refund-agent.mjs";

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

for (const acp of [v1, v2]) {
  const isV2 = acp === v2;

  describeFaultMatrix(`ACP version ${isV2 ? 2 : 1}`, async (script) => {
    const { port, greeting, drop, close } = await startRefundAgent(acp, isV2, script);

    async function open(store) {
      const socket = connect({ port, host: "127.0.0.1", noDelay: true });
      const link = connectAcp({ store, stream: streamOf(acp, socket) });
      const { agent } = acp.client({ name: "test" }).connect(link.stream);

      const place = { sessionId, cwd: "/", mcpServers: [] };
      await agent.request("initialize", greeting);
      await (isV2
        ? agent.request("session/resume", { ...place, replayFrom: { type: "start" } })
        : agent.request("session/load", place));

      return {
        onApproval: link.onApproval,
        send(text) {
          const prompt = [{ type: "text", text }];
          agent.request("session/prompt", { sessionId, prompt }).catch(() => {});
        },
        stop: () => void agent.notify("session/cancel", { sessionId }),
        close: () => socket.destroy(),
      };
    }
    return { open, drop, close, statusAfter, reconnects: true };
  });
}
