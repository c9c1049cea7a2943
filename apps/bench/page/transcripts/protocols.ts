// What an agent's server streams to its screen.
import { hex, pieces, type Records, type Script } from "./script.ts";

export function* aiSdk({ id: messageId, steps }: Script): Records {
  yield { type: "start", messageId };
  for (const { kind, text, calls } of steps) {
    const id = `${kind}-0`;
    yield { type: "start-step" };
    yield { type: `${kind}-start`, id };
    for (const delta of pieces(text)) yield { type: `${kind}-delta`, id, delta };
    yield { type: `${kind}-end`, id };

    for (const { id: toolCallId, name: toolName, input, args, output } of calls) {
      yield { type: "tool-input-start", toolCallId, toolName };
      for (const inputTextDelta of pieces(args))
        yield { type: "tool-input-delta", toolCallId, inputTextDelta };
      yield { type: "tool-input-available", toolCallId, toolName, input };
      yield { type: "tool-output-available", toolCallId, output };
    }
    yield { type: "finish-step" };
  }
  yield { type: "finish", finishReason: "stop" };
}

export function* agUi({ id: runId, steps }: Script): Records {
  yield { type: "RUN_STARTED", threadId: "thread-1", runId };
  for (const { id: messageId, kind, text, calls } of steps) {
    const name = `${kind.toUpperCase()}_MESSAGE`;
    yield { type: `${name}_START`, messageId, role: kind === "text" ? "assistant" : kind };
    for (const delta of pieces(text)) yield { type: `${name}_CONTENT`, messageId, delta };
    yield { type: `${name}_END`, messageId };

    for (const { id: toolCallId, name: toolCallName, args, output } of calls) {
      yield { type: "TOOL_CALL_START", toolCallId, toolCallName };
      for (const delta of pieces(args)) yield { type: "TOOL_CALL_ARGS", toolCallId, delta };
      yield { type: "TOOL_CALL_END", toolCallId };
      yield { type: "TOOL_CALL_RESULT", messageId: hex(), toolCallId, content: output };
    }
  }
  yield { type: "RUN_FINISHED", threadId: "thread-1", runId };
}

const SESSION = `ses_${hex()}`;

export function* acp({ index: id, prompt, steps }: Script): Records {
  const block = (text: string) => ({ type: "text", text });
  const update = (sessionUpdate: string, fields: object) => ({
    jsonrpc: "2.0",
    method: "session/update",
    params: { sessionId: SESSION, update: { sessionUpdate, ...fields } },
  });

  const params = { sessionId: SESSION, prompt: [block(prompt)] };
  yield { jsonrpc: "2.0", id, method: "session/prompt", params };
  for (const { kind, text, calls } of steps) {
    const name = kind === "text" ? "agent_message_chunk" : "agent_thought_chunk";
    for (const piece of pieces(text)) yield update(name, { content: block(piece) });

    for (const { id: toolCallId, name: title, input: rawInput, output } of calls) {
      yield update("tool_call", { toolCallId, title, status: "in_progress", rawInput });
      const content = [{ type: "content", content: block(output) }];
      yield update("tool_call_update", { toolCallId, status: "completed", content });
    }
  }
  yield { jsonrpc: "2.0", id, result: { stopReason: "end_turn" } };
}

export function* opencode({ id, prompt, steps, at: created }: Script): Records {
  const sessionID = SESSION;
  const event = (type: string, fields: object) => ({ type, properties: { sessionID, ...fields } });
  const message = (info: object) => event("message.updated", { info: { sessionID, ...info } });
  const part = (messageID: string, time: number, fields: object) =>
    event("message.part.updated", { part: { messageID, sessionID, ...fields }, time });

  const parentID = `msg_${id}`;
  yield message({ id: parentID, role: "user", time: { created }, agent: "build" });
  yield part(parentID, created, { id: `prt_${id}`, type: "text", text: prompt });

  for (const { id: stepId, kind, text, calls, at } of steps) {
    const [messageID, partID] = [`msg_${stepId}`, `prt_${stepId}`];
    const info = { id: messageID, parentID, role: "assistant", modelID: "big-pickle" };
    const time = { start: at, end: at + 500 };
    yield event("session.status", { status: { type: "busy" } });
    yield message({ ...info, time: { created: at } });
    yield part(messageID, at, { id: `prt_${hex()}`, type: "step-start" });

    yield part(messageID, at, { id: partID, type: kind, text: "", time: { start: at } });
    for (const delta of pieces(text))
      yield event("message.part.delta", { messageID, partID, field: "text", delta });
    yield part(messageID, at, { id: partID, type: kind, text, time });

    for (const { id: callID, name, input, output } of calls) {
      const tool = { id: `prt_${hex()}`, type: "tool", tool: name, callID };
      for (const state of [
        { status: "pending", input: {}, raw: "" },
        { status: "running", input, time: { start: at } },
        { status: "completed", input, output, metadata: {}, title: name, time },
      ])
        yield part(messageID, at, { ...tool, state });
    }

    const reason = kind === "text" ? "stop" : "tool-calls";
    const tokens = { input: 5925, output: 400, reasoning: 0, cache: { write: 0, read: 2976 } };
    yield part(messageID, at, { id: `prt_${hex()}`, type: "step-finish", reason, tokens, cost: 0 });
    yield message({ ...info, time: { created: at, completed: time.end }, tokens, finish: reason });
  }
  yield event("session.status", { status: { type: "idle" } });
  yield event("session.idle", {});
}
