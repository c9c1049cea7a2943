// A scripted `codex app-server` with one thread, in memory. It orders its messages as the real one
// does, and it outlives its connections.
import { callIdOf, Halt, isGreeting } from "../../../testing/scripted-run.ts";

const threadId = "thread";

/** A connection, with both of its ends. `write` may throw, or hold a message back. */
export function createLine(write) {
  let controller;
  let isOpen = true;
  const readable = new ReadableStream({
    start: (given) => (controller = given),
    cancel: () => void (isOpen = false),
  });

  return {
    stream: { readable, writable: new WritableStream({ write }) },
    tell: (message) => isOpen && controller.enqueue(structuredClone(message)),
    drop: () => {
      if (isOpen) controller.close();
      isOpen = false;
    },
  };
}

export function startServer(script) {
  const history = [];
  const asks = new Map();
  let askCount = 0;
  let line;
  let active;

  const notify = (method, params) => line.tell({ method, params: { threadId, ...params } });

  async function play(turn, input, signal) {
    const prompt = input[0].text;
    const say = (method, params) => notify(method, { turnId: turn.id, ...params });
    const start = (item) => say("item/started", { item });
    const pass = async (moment) => (await script.pass(moment, signal), signal.throwIfAborted());
    function complete(item) {
      turn.items.push(item);
      say("item/completed", { item });
    }

    complete({ type: "userMessage", id: `user-${turn.id}`, content: input });
    if (isGreeting(prompt)) return complete({ type: "agentMessage", id: "hi", text: "Hello" });

    await pass("before the first byte");
    say("item/reasoning/summaryTextDelta", { itemId: "r", summaryIndex: 0, delta: "Check" });
    await pass("in reasoning");
    complete({ type: "reasoning", id: "r", summary: ["Check it"], content: [] });
    say("item/agentMessage/delta", { itemId: "m", delta: "Refund" });
    await pass("in text");
    complete({ type: "agentMessage", id: "m", text: "Refunding" });

    const call = { type: "commandExecution", id: callIdOf(prompt), command: "refund" };
    start({ ...call, status: "inProgress" });
    await pass("in arguments");

    const id = askCount++;
    const params = { threadId, turnId: turn.id, itemId: call.id, command: call.command };
    const { decision } = await new Promise((resolve) => {
      asks.set(id, resolve);
      signal.addEventListener("abort", () => resolve({}));
      line.tell({ id, method: "item/commandExecution/requestApproval", params });
    });
    asks.delete(id);
    notify("serverRequest/resolved", { requestId: id });
    if (decision !== "accept") complete({ ...call, status: "declined" });
    signal.throwIfAborted();
    await pass("just after Allow");

    if (decision === "accept") {
      await script.runTool(call.id, signal);
      complete({ ...call, status: "completed", exitCode: 0, aggregatedOutput: "Refunded" });
    }
    await pass("between steps");
    complete({ type: "agentMessage", id: "done", text: "Done" });
  }

  async function runTurn(id, input) {
    const turn = {
      id: `turn-${history.length}`,
      items: [],
      status: "inProgress",
      completedAt: null,
    };
    const stopper = new AbortController();
    history.push(turn);
    active = stopper;
    script.working++;
    line.tell({ id, result: { turn } });
    notify("turn/started", { turn });

    try {
      await play(turn, input, stopper.signal);
      script.finished.add(input[0].text);
      turn.status = "completed";
    } catch (error) {
      const hasFailed = error instanceof Halt && error.order !== "quit";
      const codexErrorInfo = error.order === "time-out" ? "timeout" : "other";
      turn.status = hasFailed ? "failed" : "interrupted";
      turn.error = hasFailed ? { message: error.message, codexErrorInfo } : null;
    }
    if (stopper.signal.reason !== "killed") turn.completedAt = 1_800_000_000;
    notify("turn/completed", { turn: { ...turn, items: [] } });
    script.working--;
  }

  function hear({ id, method, params, result }) {
    if (!method) {
      if (!asks.has(id)) script.rejections.push(`An answer to ${id}, which is not open`);
      return asks.get(id)?.(result);
    }
    if (method === "turn/start") return void runTurn(id, params.input);
    if (method === "turn/interrupt") active.abort();

    const thread = method.startsWith("thread/") ? { id: threadId, turns: history } : undefined;
    if (id !== undefined) line.tell({ id, result: { thread } });
  }

  return {
    connect: () => (line = createLine(hear)).stream,
    /** As when the process that a connection runs in is killed. */
    drop: () => {
      line.drop();
      active?.abort("killed");
    },
  };
}
