import { serve } from "../../../testing/loopback.ts";
import { callIdOf, Halt, isGreeting } from "../../../testing/scripted-run.ts";

// A scripted stand-in for `opencode serve`, with one session. It follows what version 1.19 does: it
// goes idle before it reports on a stopped call, and it keeps the request of a stopped run open.
// It goes on after a denial, as the real one does when it is given a reason.

const REFUNDED = { status: "completed", output: "Refunded" };
const DENIED = { status: "error", error: "The user rejected permission to use this tool call." };
const ERRORS = {
  quit: { name: "MessageAbortedError", data: { message: "Aborted" } },
  "time-out": { name: "UnknownError", data: { message: "Request timed out" } },
};
const errorOf = ({ order, message }) =>
  ERRORS[order] ?? { name: "APIError", data: { message, statusCode: order } };

export async function startScriptedServer(script, sessionID, intercept) {
  const messages = [];
  const streams = new Set();
  const permissions = new Map();
  let count = 0;
  let run;

  function emit(type, properties = {}) {
    const line = `data: ${JSON.stringify({ type, properties: { sessionID, ...properties } })}\n\n`;
    for (const stream of streams) stream.enqueue(line);
  }

  function addMessage(info) {
    const message = { info: { id: `msg_${++count}`, sessionID, time: {}, ...info }, parts: [] };
    messages.push(message);
    emit("message.updated", { info: message.info });
    return message;
  }

  function setPart(message, part, changes) {
    if (!part.id) message.parts.push(Object.assign(part, { id: `prt_${++count}`, sessionID }));
    emit("message.part.updated", {
      part: Object.assign(part, changes, { messageID: message.info.id }),
    });
  }

  function finish(message, changes) {
    emit("message.updated", {
      info: Object.assign(message.info, changes, { time: { completed: 1 } }),
    });
  }

  async function say(message, type, text, pause) {
    const part = { type, text: "" };
    setPart(message, part);
    emit("message.part.delta", { partID: part.id, field: "text", delta: text });
    await Promise.resolve(pause?.()).finally(() =>
      setPart(message, part, { text, time: { end: 1 } }),
    );
  }

  /** The server is at rest while it waits for the user. */
  async function ask(callID, signal) {
    const request = { id: `per_${++count}`, sessionID, permission: "refund", tool: { callID } };
    script.working--;
    return new Promise((resolve, reject) => {
      signal.onabort = () => reject(new Halt("quit"));
      const onReply = (reply) => {
        if (signal.aborted && reply !== "reject") script.runs.push(callID);
        resolve(reply);
      };
      permissions.set(request.id, { request, onReply });
      emit("permission.asked", request);
    }).finally(() => script.working++);
  }

  async function play(prompt, signal) {
    const pass = (moment) => script.pass(moment, signal);
    const user = addMessage({ role: "user" });
    setPart(user, { type: "text", text: prompt });
    emit("session.status", { status: { type: "busy" } });
    const step = () => addMessage({ role: "assistant", parentID: user.info.id });
    const call = { type: "tool", tool: "refund", callID: callIdOf(prompt) };
    let message = step();

    try {
      await pass("before the first byte");
      if (!isGreeting(prompt)) {
        await say(message, "reasoning", "Hm", () => pass("in reasoning"));
        await say(message, "text", "One moment", () => pass("in text"));
        setPart(message, call, { state: { status: "pending", input: {} } });
        await pass("in arguments");
        setPart(message, call, { state: { status: "running", input: {} } });

        const isDenied = (await ask(call.callID, signal)) === "reject";
        if (!isDenied) await script.runTool(call.callID, signal);
        setPart(message, call, { state: { input: {}, ...(isDenied ? DENIED : REFUNDED) } });
        finish(message, { finish: "tool-calls" });
        message = step();
        await pass("between steps");
      }
      await say(message, "text", isGreeting(prompt) ? "Hello" : "Done");
      script.finished.add(prompt);
      finish(message, { finish: "stop" });
    } catch (halt) {
      emit("session.error", { error: errorOf(halt) });
      emit("session.idle");
      if (/pending|running/.test(call.state?.status))
        setPart(message, call, { state: { status: "error", error: "Tool execution aborted" } });
      finish(message, { error: errorOf(halt) });
    }
    return emit("session.idle");
  }

  function startRun(prompt) {
    const controller = new AbortController();
    script.working++;
    const done = play(prompt, controller.signal).finally(() => {
      script.working--;
      run = undefined;
    });
    run = { controller, done };
  }

  async function reply(requestID, request) {
    const { reply: word } = await request.json();
    const stopped = new AbortController();
    const signal = AbortSignal.any([request.signal, run?.controller.signal ?? stopped.signal]);
    script.working++;
    try {
      await script.pass("just after Allow", signal);
    } catch ({ order, message }) {
      return Response.json({ message }, { status: Number(order) || 500 });
    } finally {
      script.working--;
    }

    const open = permissions.get(requestID);
    if (!permissions.delete(requestID)) return Response.json({}, { status: 404 });
    emit("permission.replied", { requestID, reply: word });
    open.onReply(word);
    return Response.json(true);
  }

  function subscribe({ signal }) {
    const lines = new ReadableStream({
      start(stream) {
        streams.add(stream);
        signal.onabort = () => streams.delete(stream) && stream.close();
        stream.enqueue(`data: {"type":"server.connected"}\n\n`);
      },
    });
    const headers = { "content-type": "text/event-stream" };
    return new Response(lines.pipeThrough(new TextEncoderStream()), { headers });
  }

  const server = await serve(async (request) => {
    const path = new URL(request.url).pathname.replace(`/session/${sessionID}/`, "/own/");
    const intercepted = await intercept?.(path, request);
    if (intercepted) return intercepted;

    if (path === "/event") return subscribe(request);
    if (path.endsWith("/reply")) return reply(path.split("/")[2], request);
    if (path === "/own/prompt_async") startRun((await request.json()).parts[0].text);
    if (path === "/own/abort") {
      run?.controller.abort();
      await run?.done;
    }
    return Response.json(
      {
        "/own/message": messages,
        "/session/status": run ? { [sessionID]: { type: "busy" } } : {},
        "/permission": [...permissions.values()].map(({ request: each }) => each),
        "/question": [],
      }[path] ?? {},
    );
  });
  return { ...server, emit, permissions, streams };
}
