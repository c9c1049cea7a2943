// Files that are written as each step ends, and so hold no deltas.
import { repeat } from "../texts.ts";
import { hex, type Records, type Script } from "./script.ts";

const used = (times: number) => ({
  input_tokens: 9000 * times,
  cached_input_tokens: 8000 * times,
  output_tokens: 400 * times,
  reasoning_output_tokens: 100 * times,
  total_tokens: 9400 * times,
});

/** A rollout file of the Codex CLI. */
export function* codex({ id: turn_id, index, prompt, steps, at: started }: Script): Records {
  let time = started;
  const line = (type: string, payload: object) => {
    return { timestamp: new Date((time += 100)).toISOString(), type, payload };
  };
  const event = (type: string, fields: object) => line("event_msg", { type, ...fields });
  const item = (type: string, fields: object) => line("response_item", { type, ...fields });

  const cwd = "/home/dev/shop";
  if (index === 0) yield line("session_meta", { id: hex(), cwd, cli_version: "0.130.0" });
  yield event("task_started", { turn_id, model_context_window: 258_400 });
  yield line("turn_context", { turn_id, cwd, approval_policy: "on-request", model: "gpt-5.5" });
  yield item("message", { role: "user", content: [{ type: "input_text", text: prompt }] });
  yield event("user_message", { message: prompt, images: [] });

  for (const [count, { kind, text, calls }] of steps.entries()) {
    if (kind === "text") {
      yield event("agent_message", { message: text });
      yield item("message", { role: "assistant", content: [{ type: "output_text", text }] });
    } else {
      const encrypted_content = repeat(32, () => hex(32));
      yield event("agent_reasoning", { text });
      yield item("reasoning", { summary: [{ type: "summary_text", text }], encrypted_content });
    }

    for (const { id: call_id, name, args, output } of calls) {
      const head = "Wall time: 0.05 seconds\nProcess exited with code 0\nOutput:\n";
      yield item("function_call", { name, arguments: args, call_id });
      yield item("function_call_output", { call_id, output: head + output });
    }

    const total_token_usage = used(index * steps.length + count + 1);
    const info = { total_token_usage, last_token_usage: used(1), model_context_window: 258_400 };
    const limit = { used_percent: 13, window_minutes: 300, resets_at: 1_779_585_184 };
    yield event("token_count", { info, rate_limits: { primary: limit, secondary: limit } });
  }
  yield event("task_complete", { turn_id, last_agent_message: steps.at(-1)?.text });
}

function attribute([key, value]: [string, unknown]) {
  const stringValue = typeof value === "string" ? value : JSON.stringify(value);
  const wrapped = typeof value === "number" ? { intValue: value } : { stringValue };
  return { key: `gen_ai.${key}`, value: wrapped };
}

/** A collector's file: a line of OTLP for each trace. A model's span repeats the turn so far. */
export function* otel({ id: traceId, prompt, steps, at: started }: Script): Records {
  const rootId = hex(16);
  const span = (name: string, start: number, length: number, facts: object) => ({
    traceId,
    ...(name === "invoke_agent" ? { spanId: rootId } : { spanId: hex(16), parentSpanId: rootId }),
    name,
    startTimeUnixNano: `${start}000000`,
    endTimeUnixNano: `${start + length}000000`,
    attributes: Object.entries({ "operation.name": name, ...facts }).map(attribute),
    status: { code: 1 },
  });

  const spans: object[] = [];
  const history: object[] = [{ role: "user", parts: [{ type: "text", content: prompt }] }];
  for (const { id: responseId, kind, text, calls, at } of steps) {
    const asked = calls.map(({ id, name, input }) => {
      return { type: "tool_call", id, name, arguments: input };
    });
    const answer = { role: "assistant", parts: [{ type: kind, content: text }, ...asked] };
    const finish_reason = kind === "text" ? "stop" : "tool_call";
    const facts = {
      "provider.name": "openai",
      "response.model": "gpt-5.1",
      "response.id": responseId,
      "input.messages": history,
      "output.messages": [{ ...answer, finish_reason }],
      "usage.input_tokens": 225,
      "usage.output_tokens": 400,
    };
    spans.push(span("chat", at, 2000, facts));
    history.push(answer);

    for (const [index, { id, name, args, output }] of calls.entries()) {
      const call = { "tool.name": name, "tool.call.id": id, "tool.call.arguments": args };
      const start = at + 2100 + index * 500;
      spans.push(span("execute_tool", start, 400, { ...call, "tool.call.result": output }));
      history.push({ role: "tool", parts: [{ type: "tool_call_response", id, response: output }] });
    }
  }

  spans.push(span("invoke_agent", started, 12_000, { "agent.name": "Coder" }));
  const scopeSpans = [{ scope: { name: "agent" }, spans }];
  yield { resourceSpans: [{ resource: { attributes: [] }, scopeSpans }] };
}
