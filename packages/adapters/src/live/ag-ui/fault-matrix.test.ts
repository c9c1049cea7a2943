import { HttpAgent } from "@ag-ui/client";
import { beforeEach, vi } from "vitest";
import { describeFaultMatrix, SESSION } from "../../testing/protocol-matrix.ts";
import { statusAfter } from "../runs/testing/run-matrix.ts";
import { connectAgUi } from "./connect.ts";
import { startScriptedServer } from "./testing/scripted-server.ts";

// The client logs each failed run.
beforeEach(() => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  return () => logged.mockRestore();
});

describeFaultMatrix("AG-UI's HttpAgent", async (script) => {
  const { server, url } = await startScriptedServer(script);
  // A careless host: it saves the interrupts of each pause, and never notes that they were answered.
  const saved = { messages: [], interrupts: [] };
  let limit = new AbortController();
  const responses = new Set();
  server.on("request", (_request, response) => responses.add(response));
  const drop = () => responses.forEach((each) => each.writableEnded || each.destroy());

  async function open(store) {
    const gone = new AbortController();
    const agent = new HttpAgent({
      url,
      initialMessages: saved.messages,
      fetch(address, init) {
        limit = new AbortController();
        const signal = AbortSignal.any([init.signal, limit.signal, gone.signal]);
        return fetch(address, { ...init, signal });
      },
    });
    agent.pendingInterrupts = saved.interrupts;
    agent.subscribe({
      onRunFinishedEvent({ event }) {
        saved.interrupts = event.outcome?.interrupts ?? [];
      },
    });
    const link = connectAgUi(agent, { store, sessionId: SESSION });

    return {
      onApproval: link.onApproval,
      send: (prompt) => void link.send(prompt).catch(() => {}),
      stop: () => void link.stop(),
      close() {
        saved.messages = structuredClone(agent.messages);
        gone.abort();
        drop();
      },
    };
  }

  return {
    open,
    statusAfter,
    drop,
    timeOut: () => limit.abort(new DOMException("The time ran out", "TimeoutError")),
    close: () => server.close().closeAllConnections(),
  };
});
