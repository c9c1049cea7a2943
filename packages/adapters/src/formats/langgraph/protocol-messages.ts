import { asFields, asId, asNumber, asText, type Fields } from "../../writer/fields.ts";
import type { AiMessage } from "./ai-message.ts";
import { addBlock, callPiece, type Piece } from "./pieces.ts";
import type { Thread } from "./thread.ts";

type Stream = {
  /** The fields of its `message-start`. */
  readonly start: Fields;
  readonly key: string;
  /** The text of each block, where the message is a tool's result. */
  readonly texts: Map<number, string>;
  usage?: Fields;
};

const CALL_BLOCK = /^(?:server_)?tool_(?:call|use)(?:_chunk)?$/;

function deltaPieces(index: number, { text, reasoning, args }: Fields): Piece[] {
  const added = asText(text ?? reasoning ?? args);
  if (!added) return [];
  if (args !== undefined) return [{ type: "call", slot: index, delta: added }];
  return [{ type: text === undefined ? "reasoning" : "text", slot: String(index), text: added }];
}

/** Start and finish events, and `block-delta`, repeat all of a block so far. */
function blockPieces(index: number, block: Fields, isLast = false): Piece[] {
  const { type, id, name, args, error } = block;

  if (isLast && type === "invalid_tool_call")
    return [{ ...callPiece(block), slot: index, error: asText(error) ?? "" }];
  if (isLast && args !== undefined) return [{ ...callPiece(block), slot: index }];
  if (CALL_BLOCK.test(asText(type) ?? ""))
    return [{ type: "call", slot: index, id: asId(id), name: asId(name), delta: asText(args) }];

  const pieces: Piece[] = [];
  addBlock(pieces, { ...block, index }, index);
  return pieces;
}

function readAi(ai: AiMessage, stream: Stream, data: Fields): void {
  const { event, usage, metadata } = data;
  const index = asNumber(data["index"]) ?? 0;
  const block = asFields(data["delta"] ?? data["content"]);
  ai.model ??= asId(asFields(metadata)["model"]);

  if (block["type"] === "block-delta") ai.extend(blockPieces(index, asFields(block["fields"])));
  else if (event === "content-block-delta") ai.append(deltaPieces(index, block));
  else if (event === "content-block-start") ai.extend(blockPieces(index, block));
  else if (event === "content-block-finish") ai.append(blockPieces(index, block, true), true);
  else if (event === "message-finish") {
    ai.stopReason = asId(data["reason"]);
    ai.finish();
  }

  if (!usage) return;
  stream.usage = { ...stream.usage, ...asFields(usage) };
  ai.addUsage(stream.usage, false);
}

/** Reads the `messages` channel of the event protocol, where a message comes block by block. */
export function protocolReader(thread: Thread) {
  const streams = new Map<string, Stream>();
  let count = 0;

  /** It comes without a status, so it stands only until the other channels say more. */
  function readResult({ texts }: Stream, callId: string, { event, content, index }: Fields): void {
    const text = asText(asFields(content)["text"]);
    if (event === "content-block-finish" && text) texts.set(asNumber(index) ?? 0, text);
    if (event === "message-finish" && thread.writer.calls.isOpen(callId))
      thread.addResult(callId, { content: [...texts.values()].join("\n") }, { isRoot: false });
  }

  return (data: Fields, namespace: readonly string[]): void => {
    const name = asId(data["run_id"]) ?? namespace.join("|");
    const { event, id } = data;
    if (event === "message-start")
      streams.set(name, { start: data, key: asId(id) ?? `message-${++count}`, texts: new Map() });

    const stream = streams.get(name);
    if (event === "message-finish" || event === "error") streams.delete(name);
    if (!stream) return;

    const { role = "ai", tool_call_id: callId } = stream.start;
    if (role !== "ai" && role !== "assistant") return readResult(stream, asId(callId) ?? "", data);
    const ai = thread.streamed(stream.key, thread.subgraphs.placeOf(namespace));
    if (ai) readAi(ai, stream, data);
  };
}
