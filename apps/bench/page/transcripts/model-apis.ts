// What a model's API streams. The app's prompts and the results of its tools are not in it.
import { repeat } from "../texts.ts";
import { hex, pieces, type Records, type Script, type Step } from "./script.ts";

const signature = () => repeat(20, () => hex(32));

export function* anthropic({ steps }: Script): Records {
  function* block(index: number, content_block: object, deltas: readonly object[]): Records {
    yield { type: "content_block_start", index, content_block };
    for (const delta of deltas) yield { type: "content_block_delta", index, delta };
    yield { type: "content_block_stop", index };
  }

  for (const { id, kind, text, calls } of steps) {
    const usage = { input_tokens: 589, cache_read_input_tokens: 16_000, output_tokens: 1 };
    const head = { model: "claude-sonnet-4-5", id: `msg_${id}`, type: "message" };
    yield { type: "message_start", message: { ...head, role: "assistant", content: [], usage } };

    const type = kind === "text" ? "text" : "thinking";
    const deltas = pieces(text, 16).map((piece) => ({ type: `${type}_delta`, [type]: piece }));
    const signed = kind === "text" ? [] : [{ type: "signature_delta", signature: signature() }];
    yield* block(0, { type, [type]: "" }, [...deltas, ...signed]);

    for (const [index, { id: callId, name, args }] of calls.entries()) {
      const json = pieces(args, 8).map((part) => ({
        type: "input_json_delta",
        partial_json: part,
      }));
      yield* block(index + 1, { type: "tool_use", id: callId, name, input: {} }, json);
    }

    const delta = { stop_reason: kind === "text" ? "end_turn" : "tool_use", stop_sequence: null };
    yield { type: "message_delta", delta, usage: { output_tokens: 400 } };
    yield { type: "message_stop" };
  }
}

export function* openAiChat({ steps }: Script): Records {
  for (const { id, kind, text, calls, at } of steps) {
    const chunk = (delta: object, finish_reason: string | null = null) => ({
      id: `chatcmpl-${id}`,
      object: "chat.completion.chunk",
      created: at / 1000,
      model: "deepseek-reasoner",
      choices: [{ index: 0, delta, logprobs: null, finish_reason }],
    });

    yield chunk({ role: "assistant", content: "" });
    const field = kind === "text" ? "content" : "reasoning_content";
    for (const piece of pieces(text)) yield chunk({ [field]: piece });

    for (const [index, { id: callId, name, args }] of calls.entries()) {
      const start = { index, id: callId, type: "function", function: { name, arguments: "" } };
      yield chunk({ tool_calls: [start] });
      for (const piece of pieces(args))
        yield chunk({ tool_calls: [{ index, function: { arguments: piece } }] });
    }

    const usage = { prompt_tokens: 339, completion_tokens: 400, total_tokens: 739 };
    yield { ...chunk({}, kind === "text" ? "stop" : "tool_calls"), usage };
  }
}

/** The events of one response of OpenAI's Responses API. */
export function* response({ id, kind, text, calls, at }: Step) {
  let count = 0;
  const event = (type: string, fields: object) => ({
    type: `response.${type}`,
    sequence_number: count++,
    ...fields,
  });

  const output: object[] = [];
  const head = { id: `resp_${id}`, object: "response", created_at: at / 1000, model: "gpt-5.1" };
  for (const type of ["created", "in_progress"])
    yield event(type, { response: { ...head, status: "in_progress", output: [] } });

  function* item(start: { id: string }, end: object, name: string, whole: string, place = {}) {
    const output_index = output.push({ ...start, ...end }) - 1;
    const address = { item_id: start.id, output_index, ...place };
    const field = name === "function_call_arguments" ? "arguments" : "text";

    yield event("output_item.added", { output_index, item: start });
    for (const delta of pieces(whole)) yield event(`${name}.delta`, { ...address, delta });
    yield event(`${name}.done`, { ...address, [field]: whole });
    yield event("output_item.done", { output_index, item: output.at(-1) });
  }

  if (kind === "text") {
    const start = { id: `msg_${id}`, type: "message", role: "assistant", content: [] };
    const end = { status: "completed", content: [{ type: "output_text", annotations: [], text }] };
    yield* item(start, end, "output_text", text, { content_index: 0 });
  } else {
    const start = { id: `rs_${id}`, type: "reasoning", summary: [] };
    const end = { encrypted_content: signature(), summary: [{ type: "summary_text", text }] };
    yield* item(start, end, "reasoning_summary_text", text, { summary_index: 0 });
  }
  for (const { id: call_id, name, args } of calls) {
    const start = { id: `fc_${hex()}`, type: "function_call", arguments: "", call_id, name };
    yield* item(start, { status: "completed", arguments: args }, "function_call_arguments", args);
  }

  const usage = { input_tokens: 134, output_tokens: 400, total_tokens: 534 };
  yield event("completed", { response: { ...head, status: "completed", output, usage } });
}

export function* openAiResponses({ steps }: Script): Records {
  for (const step of steps) yield* response(step);
}

export function* gemini({ steps }: Script): Records {
  for (const { id, kind, text, calls } of steps) {
    const chunk = (parts: readonly object[], finishReason?: string) => ({
      candidates: [{ content: { parts, role: "model" }, finishReason, index: 0 }],
      usageMetadata: {
        promptTokenCount: 131,
        candidatesTokenCount: 40,
        totalTokenCount: 171,
        promptTokensDetails: [{ modality: "TEXT", tokenCount: 131 }],
      },
      modelVersion: "gemini-3-pro-preview",
      responseId: id,
    });

    const thought = kind === "reasoning" || undefined;
    for (const piece of pieces(text, 100)) yield chunk([{ text: piece, thought }]);
    for (const [index, { name, input: args }] of calls.entries()) {
      const thoughtSignature = index === 0 ? signature() : undefined;
      yield chunk([{ functionCall: { name, args }, thoughtSignature }]);
    }
    yield chunk([{ text: "" }], "STOP");
  }
}

export function* bedrock({ steps }: Script): Records {
  function* block(contentBlockIndex: number, deltas: readonly object[]): Records {
    for (const delta of deltas) yield { contentBlockDelta: { contentBlockIndex, delta } };
    yield { contentBlockStop: { contentBlockIndex } };
  }

  for (const { kind, text, calls } of steps) {
    yield { messageStart: { role: "assistant" } };
    const deltas = pieces(text, 8).map((piece) => ({ text: piece }));
    yield* block(0, kind === "text" ? deltas : deltas.map((each) => ({ reasoningContent: each })));

    for (const [index, { id, name, args }] of calls.entries()) {
      const start = { toolUse: { name, toolUseId: id } };
      yield { contentBlockStart: { contentBlockIndex: index + 1, start } };
      const inputs = pieces(args, 8).map((input) => ({ toolUse: { input } }));
      yield* block(index + 1, inputs);
    }

    yield { messageStop: { stopReason: kind === "text" ? "end_turn" : "tool_use" } };
    const usage = { inputTokens: 471, outputTokens: 400, totalTokens: 871 };
    yield { metadata: { metrics: { latencyMs: 422 }, usage } };
  }
}
