// Scripted pieces of the Messages API.

type Block = { readonly type: string; readonly [field: string]: unknown };

export const text = (words: string) => ({ type: "text", text: words });
export const thinking = (words: string) => ({
  type: "thinking",
  thinking: words,
  signature: "SIG",
});

export function toolUse(id: string, name: string, input: object = {}, type = "tool_use") {
  return { type, id, name, input };
}

export function result(id: string, content: unknown, isError?: boolean) {
  return { type: "tool_result", tool_use_id: id, content, is_error: isError };
}

export function messageStart(id: string, content: Block[] = []) {
  const usage = { input_tokens: 10, cache_read_input_tokens: 100, output_tokens: 1 };
  const message = { id, type: "message", role: "assistant", model: "scripted", content, usage };
  return { type: "message_start", message };
}

/** The start, the deltas and the stop of one block. */
export function blockEvents(block: Block, index: number) {
  const [empty, type, key, whole] = partsOf(block);
  const pieces = whole ? [whole.slice(0, 3), whole.slice(3)] : [];

  return [
    { type: "content_block_start", index, content_block: { ...block, ...empty } },
    ...pieces.map((piece) => ({
      type: "content_block_delta",
      index,
      delta: { type, [key]: piece },
    })),
    { type: "content_block_stop", index },
  ];
}

function partsOf(block: Block): [empty: object, type: string, key: string, whole: string] {
  if (block["input"])
    return [{ input: {} }, "input_json_delta", "partial_json", JSON.stringify(block["input"])];

  const key = block.type === "compaction" ? "content" : block.type;
  const whole = block[key];
  return typeof whole === "string"
    ? [{ [key]: "" }, `${block.type}_delta`, key, whole]
    : [{}, "", "", ""];
}

export function messageEnd(reason: string, details?: object) {
  const delta = { stop_reason: reason, stop_details: details };
  return [{ type: "message_delta", delta, usage: { output_tokens: 5 } }, { type: "message_stop" }];
}

export function streamed(id: string, blocks: Block[], reason = "end_turn") {
  return [messageStart(id), ...blocks.flatMap(blockEvents), ...messageEnd(reason)];
}
