// A real HTTP server on loopback, around a chat route, that can hold a run at any moment and break it.
import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { json } from "node:stream/consumers";
import { providerError, scriptedAgent } from "./scripted-agent.mjs";

const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** One chat's agent, its saved messages, and the moment at which its run is to be held. */
function createScene(route) {
  const holds = new Map();
  const scene = { saved: [], requests: [], open: 0, current: undefined };
  let savedAt = 0;

  /** Waits here if the moment is held, until it is let go or its request is aborted. */
  async function pass(moment, signal) {
    const hold = holds.get(moment);
    if (!hold) return undefined;
    holds.delete(moment);
    hold.reach();
    signal?.throwIfAborted();
    const aborted = signal
      ? once(signal, "abort").then(() => signal.throwIfAborted())
      : hold.outcome;
    return Promise.race([hold.outcome, aborted]);
  }

  const agent = scriptedAgent(async (moment, signal) => {
    const status = await pass(moment, signal);
    if (status) throw providerError(status);
  });

  return Object.assign(scene, {
    log: agent.log,
    pass,
    post: route({
      ...agent,
      async saveChat(_id, messages, requestedAt) {
        if (requestedAt >= savedAt)
          [scene.saved, savedAt] = [structuredClone(messages), requestedAt];
      },
    }),

    /** `release(status)` lets the run go on, or with a status makes what comes next fail with it. */
    hold(moment) {
      const hold = { isReached: false, reach: () => (hold.isReached = true) };
      hold.outcome = new Promise((resolve) => (hold.release = resolve));
      holds.set(moment, hold);
      return hold;
    },
    clear: () => holds.clear(),
    /** Chromium repeats a request that breaks before its first byte, so the line stays down until it is mended. */
    drop() {
      scene.isDown = true;
      scene.current.response.destroy();
    },
    mend: () => (scene.isDown = false),
    timeOut: () => scene.current.abort(new DOMException("The run timed out", "TimeoutError")),
  });
}

async function answer(scene, request, response) {
  const aborter = new AbortController();
  const { signal } = aborter;
  response.on("close", () => response.writableFinished || aborter.abort());
  scene.current = { response, abort: (reason) => aborter.abort(reason) };

  const body = await json(request);
  scene.requests.push({ headers: request.headers, body });
  const isAnswer = body.messages.at(-1).parts.some(({ state }) => state === "approval-responded");
  const status = await scene.pass(isAnswer ? "just after Allow" : "before the first byte", signal);
  if (status) return response.writeHead(status).end(`Refused with ${status}`);

  const sent = new Request("http://localhost/", {
    method: "POST",
    body: JSON.stringify(body),
    signal,
  });
  const reply = await scene.post(sent);
  response.writeHead(reply.status, Object.fromEntries(reply.headers));
  for await (const bytes of reply.body) response.write(bytes);
  response.end();
}

/** Serves `files` by path, and the chat of its current scene. `reset(route)` begins a new scene. */
export async function startFaultServer(files = new Map()) {
  let scene;
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
    if (path === "/api/messages") return void response.end(JSON.stringify(scene.saved));
    if (path !== "/api/chat") {
      response.writeHead(files.has(path) ? 200 : 404, {
        "content-type": MEDIA_TYPES[extname(path)] ?? "text/plain",
      });
      return void response.end(files.get(path));
    }

    if (scene.isDown) return void response.destroy();
    const own = scene;
    own.open++;
    answer(own, request, response)
      .catch(() => response.destroy())
      .finally(() => own.open--);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    reset: (route) => (scene = createScene(route)),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
