import { asFields, asId, asNumber, asText, type Fields } from "../../writer/fields.ts";
import type { AiMessage } from "./ai-message.ts";
import { usageOf } from "./message.ts";
import { addBlock, callPiece, type Piece } from "./pieces.ts";
import type { Place, Thread } from "./thread.ts";

type Stream = {
  readonly key: string;
  /** Each block's text or arguments so far. */
  readonly blocks: Map<number, string>;
  /** Set where the message is a tool's result. */
  readonly callId: string | undefined;
  readonly isAi: boolean;
  usage: Fields;
};

const CALL_BLOCK = /^(?:server_)?tool_(?:call|use)(?:_chunk)?$/;

/** Reads the `messages` channel of the event protocol, where a message comes block by block. */
export class ProtocolMessages {
  private readonly thread: Thread;
  private readonly streams = new Map<string, Stream>();
  private count = 0;

  constructor(thread: Thread) {
    this.thread = thread;
  }

  read(data: Fields, namespace: readonly string[], placeOf: () => Place): void {
    const name = asId(data["run_id"]) ?? namespace.join("|");
    const { event } = data;

    if (event === "message-start") {
      const { role = "ai", id, tool_call_id: callId } = data;
      const key = asId(id) ?? `message-${++this.count}`;
      const isAi = role === "ai" || role === "assistant";
      this.streams.set(name, { key, blocks: new Map(), callId: asId(callId), isAi, usage: {} });
    }

    const stream = this.streams.get(name);
    if (event === "message-finish" || event === "error") this.streams.delete(name);
    if (!stream) return;

    if (stream.isAi) {
      const ai = this.thread.streamed(stream.key, placeOf());
      if (ai) this.readAi(ai, stream, data);
    } else if (stream.callId !== undefined) {
      this.readResult(stream, stream.callId, data);
    }
  }

  private readAi(ai: AiMessage, stream: Stream, data: Fields): void {
    const { event, usage, metadata } = data;
    const index = asNumber(data["index"]) ?? 0;
    ai.model ??= asId(asFields(metadata)["model"]);

    if (event === "content-block-delta") {
      ai.append(deltaPieces(stream, index, asFields(data["delta"] ?? data["content"])));
    } else if (event === "content-block-start" || event === "content-block-finish") {
      ai.append(blockPieces(stream, index, asFields(data["content"]), event.endsWith("finish")));
    } else if (event === "message-finish") {
      ai.stopReason = asId(data["reason"]);
      ai.finish();
    }

    if (!usage) return;
    stream.usage = { ...stream.usage, ...asFields(usage) };
    ai.addUsage(usageOf(stream.usage), false);
  }

  /** It comes without a status, so it stands only until the other channels say more. */
  private readResult(stream: Stream, callId: string, { event, content, index }: Fields): void {
    const text = asText(asFields(content)["text"]);
    if (event === "content-block-finish" && text) stream.blocks.set(asNumber(index) ?? 0, text);
    if (event !== "message-finish" || !this.thread.calls.open.has(callId)) return;

    const result = { content: [...stream.blocks.values()].join("\n") };
    this.thread.addResult(callId, result, { isRoot: false });
  }
}

/** What `whole` adds to a block. Start and finish events, and `block-delta`, repeat all so far. */
function news({ blocks }: Stream, index: number, whole: string): string {
  const known = blocks.get(index) ?? "";
  if (whole.length <= known.length) return "";
  blocks.set(index, whole);
  return whole.slice(known.length);
}

function deltaPieces(stream: Stream, index: number, delta: Fields): Piece[] {
  const { type, text, reasoning, args, fields } = delta;
  if (type === "block-delta") return blockPieces(stream, index, asFields(fields), false);

  const added = asText(text ?? reasoning ?? args);
  if (!added) return [];
  stream.blocks.set(index, (stream.blocks.get(index) ?? "") + added);

  if (args !== undefined) return [{ type: "call", slot: index, delta: added }];
  return [{ type: text === undefined ? "reasoning" : "text", slot: String(index), text: added }];
}

function blockPieces(stream: Stream, index: number, block: Fields, isLast: boolean): Piece[] {
  const type = asText(block["type"]) ?? "";
  const { id, name, args } = block;

  if (isLast && type === "invalid_tool_call")
    return [{ ...callPiece(block), slot: index, error: asText(block["error"]) ?? "" }];
  if (isLast && args !== undefined) return [{ ...callPiece(block), slot: index }];
  if (CALL_BLOCK.test(type)) {
    const delta = news(stream, index, asText(args) ?? "");
    return [{ type: "call", slot: index, id: asId(id), name: asId(name), delta }];
  }

  const pieces: Piece[] = [];
  addBlock(pieces, { ...block, index }, index);
  return pieces.flatMap((piece): Piece[] => {
    if (!("text" in piece)) return isLast ? [piece] : [];
    const text = news(stream, index, piece.text);
    return text === "" ? [] : [{ ...piece, text }];
  });
}
