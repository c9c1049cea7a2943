import { Client } from "@langchain/langgraph-sdk";
import { FetchStreamTransport, useStream as useSdkStream } from "@langchain/langgraph-sdk/react";
import { useStream as useReactStream } from "@langchain/react";
import { createElement, StrictMode, useEffect, useRef } from "react";
import { createRoot } from "react-dom/client";
import { expect, onTestFinished, vi } from "vitest";
import { createActivityStore } from "../../../../../store/src/index.ts";
import { outline, watch } from "../../../testing/outline.ts";
import { fromUseStream } from "../from-use-stream.ts";
import { network } from "./network.ts";
import { serve } from "./server.ts";

// A graph's interrupts need Node, so the real hooks run here, in a component that draws nothing.

export const SDK = "the SDK's hook";
export const REACT = "the hook of @langchain/react";
export const CUSTOM = "the SDK's hook with a custom transport";

const AT_ONCE = { callerOptions: { maxRetries: 0 }, reconnectDelayMs: () => 0 };
const PATIENCE_MS = 20_000;

function emptyRoot() {
  const node = { nodeType: 1, tagName: "DIV", addEventListener() {}, removeEventListener() {} };
  const events = { addEventListener() {}, removeEventListener() {} };
  vi.stubGlobal("window", { HTMLIFrameElement: class {}, ...events });
  vi.stubGlobal("document", events);
  return createRoot({ ...node, ownerDocument: node });
}

/**
 * A page that shows a graph's thread through a hook, over HTTP. `beside` opens it as a second tab
 * of that page. Other options go to the hook.
 */
export async function openPage(hook, graph, { beside, memory = hook === CUSTOM, ...more } = {}) {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const server = beside?.server ?? (await serve(graph));
  const net = await network(server);
  const page = { server, net, threadId: beside?.threadId, renders: [] };
  const onRender = new Set();
  let root;

  /** Resolves at the first render that passes the check. */
  const until = (check) =>
    new Promise((resolve, reject) => {
      let failure;
      const finish = (settle) => (clearTimeout(timer), onRender.delete(attempt), settle(failure));
      const timer = setTimeout(() => finish(reject), PATIENCE_MS);
      function attempt() {
        try {
          check();
          finish(resolve);
        } catch (error) {
          failure = error;
        }
      }
      onRender.add(attempt);
      attempt();
    });

  async function load(options = more) {
    const apiUrl = net.newLoad();
    root?.unmount();
    page.stream = undefined;

    const store = createActivityStore();
    const settings = {
      ...(hook === CUSTOM
        ? { transport: new FetchStreamTransport({ apiUrl: `${apiUrl}/custom` }) }
        : { apiUrl, assistantId: server.assistantId, ...AT_ONCE }),
      onThreadId: (id) => (page.threadId = id),
      ...options,
    };
    const useStream = hook === REACT ? useReactStream : useSdkStream;

    function Chat() {
      const stream = useStream({ ...settings, threadId: page.threadId });
      const ref = useRef(null);
      const runOptions = { streamSubgraphs: true };
      const props = fromUseStream(stream, { runOptions, memory: memory ? ref : undefined });

      useEffect(() => {
        Object.assign(page, { stream, props });
        store.observe("s", props.turns);
        page.renders.push(store.turns("s"));
        for (const listener of onRender) listener();
      });
      return null;
    }

    const watched = watch(store, "s", (answer) => page.props.onApproval(answer));
    Object.assign(page, watched, {
      // The store changes with an answer, also where the hook does not.
      answer: (...given) =>
        watched.answer(...given).finally(() => onRender.forEach((listener) => listener())),
    });

    root = emptyRoot();
    page.redraw = () => root.render(createElement(StrictMode, null, createElement(Chat)));
    page.redraw();
    await until(() => expect(page.stream && !page.stream.isThreadLoading).toBe(true));
  }

  onTestFinished(async () => {
    root.unmount();
    net.close();
    if (!beside) server.close();
    // What React has scheduled reads the stubbed `window`, which goes when the file ends.
    await new Promise(setImmediate);
  });
  await load();

  const client = new Client({ apiUrl: server.url });
  const runs = () => client.runs.list(page.threadId, { limit: 100 });

  return Object.assign(page, {
    until,
    reload: load,
    client,
    /** The page has stopped asking the server for things. A request of the test's paces it. */
    async quiet() {
      for (let made; made !== net.made;) {
        made = net.made;
        await Promise.all(net.unanswered);
        for (let trip = 0; trip < 2; trip++) await runs();
      }
    },
    async runsEnd() {
      for (const { run_id: id, status } of await runs())
        if (status === "pending" || status === "running") await client.runs.join(page.threadId, id);
    },
    /** The host's own call of the hook, as in a program that uses `Conversation` alone. */
    say: (content) =>
      void page.stream.submit(
        { messages: [{ type: "human", content }] },
        { streamSubgraphs: true },
      ),
    send: (text) => page.props.onSend({ text, files: [] }),
    expectSteps: (...steps) => until(() => expect(outline(page.turns())).toEqual(steps)),
    expectStatuses: (...statuses) =>
      until(() => expect(page.turns().map(({ status }) => status)).toEqual(statuses)),
    settles: () => until(() => expect(page.stream.isLoading).toBe(false)),
  });
}
