import { Command } from "@langchain/langgraph";
import { matchesSubscription } from "@langchain/langgraph/stream";

const EVENT_STREAM = { headers: { "content-type": "text/event-stream" } };

/** Messages go on the wire as plain objects. */
function wire(value) {
  return JSON.stringify(value, function (key, json) {
    const raw = this[key];
    return json?.lc === 1 && json.kwargs ? { ...json.kwargs, type: raw.type, id: raw.id } : json;
  });
}

/**
 * A stand-in for an agent server, as a `fetch`, around a real graph. It serves a custom transport,
 * the runs API and the event protocol, for one thread.
 */
export function serve(graph) {
  const threadId = crypto.randomUUID();
  const configurable = { thread_id: threadId };
  const events = [];
  const listeners = new Set();
  let run;
  let runId;

  function publish(method, params) {
    const seq = events.length + 1;
    const event = JSON.parse(
      wire({
        type: "event",
        event_id: String(seq),
        seq,
        method,
        params: { namespace: [], timestamp: Date.now(), ...params },
      }),
    );
    events.push(event);
    for (const listener of listeners) listener(event);
  }

  async function runProtocol(input, recursionLimit = 25) {
    const { signal } = (run = new AbortController());
    const asked = new Set();
    let ending = { event: "completed" };

    try {
      // A real server queues the run.
      await new Promise((resolve) => setTimeout(resolve, 20));
      signal.throwIfAborted();
      for await (const { method, params } of await graph.streamEvents(input, {
        configurable,
        signal,
        recursionLimit,
        version: "v3",
      })) {
        const { namespace, data } = params;
        for (const { id, value, response_schema } of (method === "values" && data.__interrupt__) ||
          []) {
          if (!asked.has(id))
            publish("input.requested", {
              data: { interrupt_id: id, payload: value, response_schema },
            });
          asked.add(id);
        }
        const isEnding =
          method === "lifecycle" && namespace.length === 0 && data.event !== "running";
        if (!isEnding && !data.__interrupt__) publish(method, params);
      }
    } catch (error) {
      if (!signal.aborted) ending = { event: "failed", error: error.message };
    }
    run = undefined;
    publish("lifecycle", {
      data: asked.size > 0 || signal.aborted ? { event: "interrupted" } : ending,
    });
  }

  function command({ id, method, params }) {
    const responses = (params.responses ?? [params]).map((each) => [
      each.interrupt_id,
      each.response,
    ]);
    runId = crypto.randomUUID();
    void runProtocol(
      method === "run.start"
        ? params.input
        : new Command({ resume: Object.fromEntries(responses) }),
      params.config?.recursion_limit,
    );
    return Response.json({
      type: "success",
      id,
      result: { run_id: runId },
      meta: { applied_through_seq: events.length },
    });
  }

  function subscribe(filter) {
    let listener;
    const body = new ReadableStream({
      start(controller) {
        listener = (event) => {
          if (matchesSubscription(event, filter))
            controller.enqueue(
              new TextEncoder().encode(
                `event: ${event.method}\ndata: ${JSON.stringify(event)}\n\n`,
              ),
            );
        };
        events.forEach(listener);
        listeners.add(listener);
      },
      cancel: () => void listeners.delete(listener),
    });
    return new Response(body, EVENT_STREAM);
  }

  async function stream(body, signal) {
    const input = body.command ? new Command(body.command) : body.input;
    const options = {
      configurable,
      signal,
      subgraphs: body.stream_subgraphs ?? !body.assistant_id,
      streamMode: ["values", "updates", "messages"],
      encoding: "text/event-stream",
    };
    return new Response(await graph.stream(input, options), EVENT_STREAM);
  }

  async function fetch(url, { body: text, signal } = {}) {
    const body = text && JSON.parse(text);
    const route = new URL(url).pathname.split("/").at(-1);

    if (route === "threads") return Response.json({ thread_id: threadId });
    if (route === "stream") return stream(body, signal);
    if (route === "commands") return command(body);
    if (route === "events") return subscribe(body);
    if (route === "runs") return Response.json(run ? [{ run_id: runId }] : []);
    if (route === "cancel") return Response.json(run?.abort() ?? null);
    if (route === "history") return Response.json([]);

    const { values, next, tasks } = await graph.getState({ configurable });
    return new Response(
      wire({ values, next, tasks, checkpoint: { ...configurable, checkpoint_id: "head" } }),
    );
  }

  return { fetch, threadId, isRunning: () => run !== undefined };
}
