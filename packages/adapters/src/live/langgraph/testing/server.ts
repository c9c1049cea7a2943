import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { Command } from "@langchain/langgraph";
import { matchesSubscription } from "@langchain/langgraph/stream";

const EVENT_STREAM = { "content-type": "text/event-stream" };

/** Messages go on the wire as plain objects. */
function wire(value) {
  return JSON.stringify(value, function (key, json) {
    const { type, data } = this[key]?.toDict?.() ?? {};
    return data ? { ...data, type } : json;
  });
}

const refusal = (status, message) => Object.assign(new Error(message), { status });
const isActive = ({ status }) => status === "pending" || status === "running";

function stateOf({ values, next, tasks, metadata, config, parentConfig }) {
  return {
    values,
    next,
    metadata,
    tasks: tasks.map((task) => ({ ...task, error: JSON.stringify(task.error), state: null })),
    checkpoint: config.configurable?.checkpoint_id ? config.configurable : null,
    parent_checkpoint: parentConfig?.configurable ?? null,
  };
}

/** One thread, which runs its runs in turn. */
class Thread {
  metadata = {};
  runs = [];
  events = [];
  listeners = new Set();
  /** The state as it was last sent, while nothing can have changed it. Loading one is slow. */
  restingState;

  constructor(graph, id) {
    this.graph = graph;
    this.config = (checkpoint_id) => ({
      configurable: { thread_id: id, checkpoint_ns: "", checkpoint_id },
    });
  }

  async state() {
    const load = async () => JSON.parse(wire(stateOf(await this.graph.getState(this.config()))));
    return this.runs.some(isActive) ? load() : (this.restingState ??= load());
  }

  /** `work` gets the options for the graph. `onEnd` gets its error, unless it was cancelled. */
  run(from, { recursion_limit: recursionLimit = 25 } = {}, work, onEnd) {
    const before = this.runs.at(-1)?.ended;
    const abort = new AbortController();
    const run = { run_id: crypto.randomUUID(), status: "pending", abort };
    run.created_at = new Date(this.runs.length).toISOString();
    this.runs.push(run);
    this.restingState = undefined;

    run.ended = (async () => {
      let failure;
      try {
        await before;
        await new Promise(setImmediate);
        abort.signal.throwIfAborted();
        run.status = "running";
        await work({ ...this.config(from), recursionLimit, signal: abort.signal });
        run.status = "success";
      } catch (error) {
        run.status = abort.signal.aborted ? "interrupted" : "error";
        failure = abort.signal.aborted ? undefined : error;
      }
      await onEnd(run, failure);
    })();
    return run;
  }

  publish(method, { namespace = [], data }) {
    const seq = this.events.length + 1;
    const params = { namespace, timestamp: Date.now(), data };
    const event = JSON.parse(wire({ type: "event", event_id: String(seq), seq, method, params }));
    this.events.push(event);
    for (const listener of this.listeners) listener(event);
  }

  /** The event protocol. As on a real server, input to a paused thread is taken for its answer. */
  async command({ id, method, params }) {
    const interrupts = async () => (await this.state()).tasks.flatMap((task) => task.interrupts);
    const isPaused = (await interrupts()).length > 0;
    if (method === "input.respond" && !isPaused)
      return { type: "error", id, error: "invalid_argument", message: "Nothing is interrupted." };

    const answers = params.responses?.map((each) => [each.interrupt_id, each.response]);
    const resume = answers ? Object.fromEntries(answers) : params.input;
    const input = isPaused ? new Command({ resume }) : params.input;
    const through = this.events.length;

    const work = async (options) => {
      for await (const event of await this.graph.streamEvents(input, {
        ...options,
        version: "v3",
      })) {
        const isOwn = event.method === "lifecycle" && event.params.namespace.length === 0;
        if (!isOwn && !event.params.data.__interrupt__) this.publish(event.method, event.params);
      }
    };
    const onEnd = async ({ status }, error) => {
      const asked = status === "success" ? await interrupts() : [];
      for (const { id: interrupt_id, value: payload } of asked)
        this.publish("input.requested", { data: { interrupt_id, payload } });
      const event = status === "success" && asked.length === 0 ? "completed" : "interrupted";
      const data = error ? { event: "failed", error: error.message } : { event };
      this.publish("lifecycle", { data });
    };

    this.publish("lifecycle", { data: { event: "running" } });
    const { run_id } = this.run(
      params.config?.configurable?.checkpoint_id,
      params.config,
      work,
      onEnd,
    );
    const result = answers ? {} : { run_id };
    return { type: "success", id, result, meta: { applied_through_seq: through } };
  }

  subscribe(filter, response) {
    const listener = (event) => {
      if (matchesSubscription(event, filter))
        response.write(`event: ${event.method}\ndata: ${JSON.stringify(event)}\n\n`);
    };
    response.writeHead(200, EVENT_STREAM).flushHeaders();
    this.events.forEach(listener);
    this.listeners.add(listener);
    response.on("close", () => this.listeners.delete(listener));
  }

  /** The runs API, and the route of a custom transport. */
  stream(body, response) {
    if (body.multitask_strategy === "reject" && this.runs.some(isActive))
      throw refusal(422, "The thread is already running a task.");

    const send = (event, data) => response.write(`event: ${event}\ndata: ${wire(data)}\n\n`);
    const input = body.command ? new Command(body.command) : body.input;
    const work = async (options) => {
      const streamMode = ["values", "updates", "messages"];
      const all = await this.graph.stream(input, { ...options, streamMode, subgraphs: true });
      for await (const [namespace, mode, data] of all)
        if (namespace.length === 0 || body.stream_subgraphs || mode === "messages")
          send(
            [mode, ...(mode === "messages" && !body.stream_subgraphs ? [] : namespace)].join("|"),
            data,
          );
    };
    const run = this.run(body.checkpoint?.checkpoint_id, body.config, work, (_run, error) => {
      if (error) send("error", { error: error.name, message: error.message });
      response.end();
    });

    const location = `/threads/${this.config().configurable.thread_id}/runs/${run.run_id}`;
    response.writeHead(200, { ...EVENT_STREAM, "content-location": location }).flushHeaders();
    if (body.on_disconnect !== "continue") response.on("close", () => run.abort.abort());
  }

  async answer(route, body, response) {
    const [, runId, action] = /^\w+ runs\/(.+)\/(join|cancel)$/.exec(route) ?? [];
    const run = this.runs.find(({ run_id }) => run_id === runId);
    if (action === "cancel") run?.abort.abort();
    if (run) return run.ended.then(() => ({}));

    switch (route) {
      case "GET ":
        return { metadata: this.metadata };
      case "PATCH ":
        return { metadata: Object.assign(this.metadata, body.metadata) };
      case "GET runs":
        return this.runs.map(({ run_id, status, created_at }) => ({ run_id, status, created_at }));
      case "GET state":
        return this.state();
      case "POST state":
        if (this.runs.some(isActive)) throw refusal(409, "The thread is busy.");
        return this.graph
          .updateState(this.config(body.checkpoint_id), body.values, body.as_node)
          .finally(() => (this.restingState = undefined));
      case "POST history": {
        const states = [];
        for await (const state of this.graph.getStateHistory(this.config(), { limit: body.limit }))
          states.push(stateOf(state));
        return states;
      }
      case "POST commands":
        return this.command(body);
      case "POST stream/events":
        return this.subscribe(body, response);
      case "POST runs/stream":
        return this.stream(body, response);
    }
    throw refusal(404, "There is no such route.");
  }
}

export async function listen(handler) {
  const server = createServer({ noDelay: true }, handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/**
 * A stand-in for an agent server, on loopback, around a real graph. It serves the threads and runs
 * APIs, the event protocol, and a custom transport at `/custom`.
 */
export async function serve(graph) {
  const threads = new Map();
  const create = (id) => threads.get(id) ?? threads.set(id, new Thread(graph, id)).get(id);

  async function answer({ method, url, bytes }, response) {
    const body = bytes?.length ? JSON.parse(bytes) : {};
    const [, kind, id, ...rest] = url.split("?")[0].split("/");
    const route = `${method} ${rest.join("/")}`;

    if (kind === "custom")
      return create(body.config.configurable.thread_id).stream(
        { ...body, stream_subgraphs: true },
        response,
      );
    if (!id) {
      const thread_id = body.thread_id ?? crypto.randomUUID();
      create(thread_id);
      return { thread_id };
    }
    const thread = route === "POST commands" ? create(id) : threads.get(id);
    if (!thread) throw refusal(404, "There is no such thread.");
    return thread.answer(route, body, response);
  }

  async function handle(request, response) {
    const type = { "content-type": "application/json" };
    try {
      const result = await answer(request, response);
      if (!response.headersSent) response.writeHead(200, type).end(wire(result));
    } catch (error) {
      response.writeHead(error.status ?? 500).end(error.message);
    }
  }

  const server = await listen(async (request, response) => {
    const { method, url } = request;
    await handle({ method, url, bytes: await buffer(request).catch(() => undefined) }, response);
  });
  return { ...server, handle, assistantId: "agent" };
}
