// What an agent framework streams to the app that runs it.
import { response } from "./model-apis.ts";
import { hex, pieces, type Records, type Script } from "./script.ts";

/** The stream modes `messages-tuple` and `updates` of a LangGraph server. */
export function* langGraph({ id: run_id, prompt, steps }: Script): Records {
  yield { event: "metadata", data: { run_id, attempt: 1 } };
  const human = { id: hex(), type: "human", content: prompt };
  yield { event: "updates", data: { intake: { messages: [human] } } };

  for (const [index, { id, kind, text, calls }] of steps.entries()) {
    const empty = { additional_kwargs: {}, response_metadata: {} };
    const ai = { id: `run-${id}`, content: "", ...empty, tool_calls: [], invalid_tool_calls: [] };
    const task = hex(32);
    const streamed = (node: string, message: object) => {
      const place = { langgraph_step: index * 2 + 1, langgraph_node: node };
      const metadata = { tags: [], run_id, ...place, langgraph_checkpoint_ns: `${node}:${task}` };
      return { event: "messages", data: [message, metadata] };
    };
    const chunk = (fields: object) =>
      streamed("model", { ...ai, type: "AIMessageChunk", tool_call_chunks: [], ...fields });
    const said = (content: string) =>
      kind === "text" ? { content } : { additional_kwargs: { reasoning_content: content } };

    for (const piece of pieces(text)) yield chunk(said(piece));
    for (const [at, { id: callId, name, args }] of calls.entries()) {
      yield chunk({ tool_call_chunks: [{ name, args: "", id: callId, index: at }] });
      for (const piece of pieces(args))
        yield chunk({ tool_call_chunks: [{ args: piece, index: at }] });
    }

    const tool_calls = calls.map((call) => ({ id: call.id, name: call.name, args: call.input }));
    const whole = { ...ai, type: "ai", ...said(text), tool_calls };
    yield { event: "updates", data: { model: { messages: [whole] } } };

    for (const { id: tool_call_id, name, output: content } of calls) {
      const result = { id: hex(), type: "tool", status: "success", name, content, tool_call_id };
      yield streamed("tools", { ...result, ...empty });
      yield { event: "updates", data: { tools: { messages: [{ ...result, ...empty }] } } };
    }
  }
}

/** The SDK passes on each event of the Responses API, and adds its own. The app logs each prompt. */
export function* openAiAgents({ prompt, steps }: Script): Records {
  const raw = (data: object) => ({ data, type: "raw_model_stream_event" });
  const item = (name: string, type: string, rawItem: object) => ({
    name,
    item: { type, rawItem, agent: { name: "Coder" } },
    type: "run_item_stream_event",
  });

  yield { type: "message", role: "user", content: prompt };
  for (const step of steps) {
    const { id, kind, text, calls } = step;
    yield raw({ type: "response_started" });
    for (const event of response(step)) {
      if (event.type === "response.output_text.delta" && "delta" in event)
        yield raw({ type: "output_text_delta", delta: event.delta, itemId: `msg_${id}` });
      yield raw({ type: "model", event });
    }

    const status = "completed";
    const content = [{ type: kind === "text" ? "output_text" : "input_text", text }];
    const said =
      kind === "text"
        ? { id: `msg_${id}`, type: "message", role: "assistant", status, content }
        : { id: `rs_${id}`, type: "reasoning", content };
    const asked = calls.map(({ id: callId, name, args }) => {
      return { type: "function_call", callId, name, status, arguments: args };
    });
    const usage = { inputTokens: 134, outputTokens: 400, totalTokens: 534 };
    const whole = { id: `resp_${id}`, output: [said, ...asked], usage };
    yield raw({ type: "response_done", response: whole });

    if (kind === "text") yield item("message_output_created", "message_output_item", said);
    else yield item("reasoning_item_created", "reasoning_item", said);
    for (const call of asked) yield item("tool_called", "tool_call_item", call);
    for (const { id: callId, name, output } of calls) {
      const result = { name, callId, status, output: { type: "text", text: output } };
      yield item("tool_output", "tool_call_output_item", {
        type: "function_call_result",
        ...result,
      });
    }
  }
}

export function* pydanticAi({ steps }: Script): Records {
  const provider = { provider_name: null, provider_details: null };

  function* stream(index: number, start: object, deltas: readonly object[], end: object): Records {
    yield { index, part: start, event_kind: "part_start" };
    for (const delta of deltas)
      yield { index, delta: { ...delta, ...provider }, event_kind: "part_delta" };
    yield { index, part: end, event_kind: "part_end" };
  }

  for (const { kind, text, calls, at } of steps) {
    const part_kind = kind === "text" ? "text" : "thinking";
    const prose = (content: string) => ({ content, id: null, ...provider, part_kind });
    const deltas = pieces(text).map((each) => ({
      content_delta: each,
      part_delta_kind: part_kind,
    }));
    yield* stream(0, prose(""), deltas, prose(text));

    const parts = calls.map(({ id: tool_call_id, name: tool_name, args }) => {
      return { tool_name, args, tool_call_id, ...provider, part_kind: "tool-call" };
    });
    for (const [index, part] of parts.entries()) {
      const address = { tool_call_id: part.tool_call_id, part_delta_kind: "tool_call" };
      const json = pieces(part.args).map((args_delta) => ({ args_delta, ...address }));
      yield* stream(index + 1, { ...part, args: "" }, json, part);
    }

    for (const part of parts) yield { part, args_valid: true, event_kind: "function_tool_call" };
    for (const { id: tool_call_id, name: tool_name, output: content } of calls) {
      const timestamp = new Date(at).toISOString();
      const part = { tool_name, content, tool_call_id, timestamp, part_kind: "tool-return" };
      yield { part, event_kind: "function_tool_result" };
    }
    if (kind === "text") yield { result: { output: text }, event_kind: "agent_run_result" };
  }
}
