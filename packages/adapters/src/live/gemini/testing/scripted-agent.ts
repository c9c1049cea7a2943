import { BaseLlm, FunctionTool, InMemoryRunner, LlmAgent, setLogger } from "@google/adk";

// The real ADK, over a scripted model. No exporter or resource detector is set up, so none runs.
setLogger(null);

export const reply = (...parts) => ({ content: { role: "model", parts }, finishReason: "STOP" });
export const partial = (part) => ({ content: { role: "model", parts: [part] }, partial: true });
export const called = (id, name = "refund", args = {}) => ({ functionCall: { id, name, args } });

export function toolOf(name, execute, options = { requireConfirmation: true }) {
  return new FunctionTool({ name, description: name, execute, ...options });
}

/** `respond` takes the history and a signal, and gives the responses of one model call. */
export function agentOf(respond, settings) {
  class ScriptedModel extends BaseLlm {
    async *generateContentAsync({ contents }, _stream, signal) {
      yield* respond(contents, signal);
    }
  }
  const model = new ScriptedModel({ model: "scripted" });
  return new LlmAgent({ name: "support", model, ...settings });
}

/** The three requests of `adk api_server` that a page makes, as a `fetch`. A run stops with its request. */
export function apiServerOf(agent, during = (work) => work()) {
  const runner = new InMemoryRunner({ appName: "shop", agent });
  const { sessionService } = runner;

  function run({ userId, sessionId, newMessage }, abortSignal) {
    const { readable, writable } = new TextEncoderStream();
    const page = writable.getWriter();
    const write = (event) => void page.write(`data: ${JSON.stringify(event)}\n\n`).catch(() => {});

    void during(async () => {
      try {
        const events = runner.runAsync({ userId, sessionId, newMessage, abortSignal });
        for await (const event of events) write(event);
      } catch ({ message }) {
        write({ error: message });
      }
      page.close().catch(() => {});
    });
    return new Response(readable, { headers: { "content-type": "text/event-stream" } });
  }

  return async (url, { body, signal }) => {
    const { pathname } = new URL(url);
    if (pathname === "/run_sse") return run(JSON.parse(body), signal);

    const [, , appName, , userId, , sessionId] = pathname.split("/").map(decodeURIComponent);
    const key = { appName, userId, sessionId };
    const session = await (body
      ? sessionService.createSession(key)
      : sessionService.getSession(key));
    return Response.json(session ?? { error: "Session not found" }, {
      status: session ? 200 : 404,
    });
  };
}
