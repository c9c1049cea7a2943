import type { ActivityEvent, Item } from "@stepfold/core";
import { isRecord } from "@stepfold/core/internal";
import { asFields, asId, asList, asText, parsedOrText, type Fields } from "../../writer/fields.ts";
import { answeredCall, isCall, sourceOf } from "./content.ts";
import { filesOf, outcomeOf } from "./tool-result.ts";

/** Where and when the next events belong. */
export type Place = { readonly at?: number; readonly turnId?: string; readonly parentId?: string };

export type Call = { readonly id: string; readonly name: string; readonly input: unknown };

type Listener = {
  readonly emit: (event: ActivityEvent) => void;
  onStart?(callId: string): void;
  /** Hears of a call whose arguments are complete, and says whether it now runs. */
  onCall(call: Call, block: Fields): "pending" | "running";
  onResult?(callId: string): void;
};

/** A block that arrives in pieces. `text` is its prose, or its arguments, so far. */
export type StreamedBlock = {
  readonly id: string;
  readonly start: Fields;
  text: string;
  isOpen: boolean;
};

/** Turns one agent's content blocks, whole or streamed, into events. */
export class ContentWriter {
  place: Place = {};
  messageId: string | undefined;
  private readonly listener: Listener;
  /** Indexes restart in every message, and so does this. */
  private readonly streamed = new Map<unknown, StreamedBlock>();
  private readonly cited = new Set<string>();
  private itemCount = 0;
  /** Citations cut an answer into many blocks, so text stays open until something else comes. */
  private textId: string | undefined;

  constructor(listener: Listener) {
    this.listener = listener;
  }

  /** Lets go of the last message. Without an id, no other follows yet. */
  begin(messageId?: string): void {
    this.endText();
    this.messageId = messageId;
    this.itemCount = 0;
    if (this.streamed.size > 0) this.streamed.clear();
    if (this.cited.size > 0) this.cited.clear();
  }

  endText(): void {
    if (this.textId === undefined) return;
    this.listener.emit({ type: "text-end", id: this.textId, ...this.place });
    this.textId = undefined;
  }

  upsert(item: Item): void {
    const { turnId, parentId } = this.place;
    this.listener.emit({ type: "upsert", turnId, item: parentId ? { ...item, parentId } : item });
  }

  /** Writes a complete block, and gives the id of the item that holds it. */
  write(block: Fields): string | undefined {
    const { emit } = this.listener;
    if (block["type"] === "text") return this.writeText(block);
    this.endText();

    const callId = answeredCall(block);
    if (callId !== undefined) {
      emit({ type: "tool-end", callId, ...outcomeOf(block), ...this.place });
      for (const file of filesOf(block)) this.upsert(file);
      this.listener.onResult?.(callId);
      return undefined;
    }

    const id = this.nextId(block);
    if (isCall(block)) {
      this.listener.onStart?.(id);
      const call = { id, name: asText(block["name"]) ?? "", input: block["input"] };
      this.startCall(id, block, this.listener.onCall(call, block), call.input);
    } else if (block["type"] === "thinking") {
      const delta = asText(block["thinking"]);
      if (!delta) return undefined;
      // A whole block is stamped with its end. When it began is unknown.
      emit({ type: "reasoning-delta", id, delta, ...this.place, at: undefined });
      emit({ type: "reasoning-end", id, ...this.place });
    } else if (block["type"] === "redacted_thinking") {
      emit({ type: "reasoning-redacted", id, ...this.place });
    } else if (block["type"] === "compaction") {
      this.noteCompaction(id, asText(block["content"]));
    }
    return id;
  }

  /** Takes a `content_block_*` event, and gives the block that it belongs to. */
  stream(event: Fields): StreamedBlock | undefined {
    const { type, index } = event;
    if (type === "content_block_start") {
      const block = this.start(asFields(event["content_block"]));
      this.streamed.set(index, block);
      return block;
    }

    const delta = asFields(event["delta"]);
    const block = this.streamed.get(index) ?? this.recover(index, delta);
    if (block && type === "content_block_stop") this.stop(block);
    else if (block?.isOpen) this.extend(block, delta);
    return block;
  }

  extend(block: StreamedBlock, delta: Fields): void {
    const { emit } = this.listener;
    const { id } = block;
    const { type } = block.start;
    if (delta["citation"]) return this.cite(delta["citation"]);

    const piece = asText(
      delta["text"] ?? delta["thinking"] ?? delta["partial_json"] ?? delta["content"],
    );
    if (!piece) return;
    block.text += piece;

    if (type === "text") emit({ type: "text-delta", id, delta: piece, ...this.place });
    else if (type === "thinking")
      emit({ type: "reasoning-delta", id, delta: piece, ...this.place });
    else if (type === "compaction") this.noteCompaction(id, block.text);
    else if (isCall(block.start))
      emit({ type: "tool-input-delta", callId: id, delta: piece, ...this.place });
  }

  /** Ends a block. Arguments that were cut short stay as text, and their call does not run. */
  stop(block: StreamedBlock, knownInput?: unknown): void {
    const { id, start, text, isOpen } = block;
    if (!isOpen) return;
    block.isOpen = false;

    if (start["type"] === "thinking")
      this.listener.emit({ type: "reasoning-end", id, ...this.place });
    if (!isCall(start)) return;

    const input = knownInput ?? (text ? parsedOrText(text) : start["input"]);
    if (typeof input === "string") return;
    const status = this.listener.onCall({ id, name: asText(start["name"]) ?? "", input }, start);
    this.listener.emit({ type: "tool-update", callId: id, input, status, ...this.place });
  }

  private start(start: Fields): StreamedBlock {
    if (!isCall(start) && start["type"] !== "thinking")
      return {
        id: this.write(start) ?? "",
        start,
        text: asText(start["text"]) ?? "",
        isOpen: true,
      };

    this.endText();
    const block = { id: this.nextId(start), start, text: "", isOpen: true };
    const { input } = start;

    // An empty object only stands in for the deltas.
    const given = isRecord(input) && Object.keys(input).length > 0 ? input : undefined;
    if (isCall(start)) {
      this.listener.onStart?.(block.id);
      this.startCall(block.id, start, "pending", given);
    } else {
      this.extend(block, start);
    }
    return block;
  }

  /** Prose whose start was lost is still worth reading. */
  private recover(index: unknown, delta: Fields): StreamedBlock | undefined {
    const type = ["text", "thinking"].find((key) => typeof delta[key] === "string");
    if (type === undefined) return undefined;
    return this.stream({ type: "content_block_start", index, content_block: { type } });
  }

  private nextId(block: Fields): string {
    const own = isCall(block) ? asId(block["id"]) : undefined;
    return own ?? `${this.messageId ?? "message"}:${this.itemCount++}`;
  }

  private writeText(block: Fields): string {
    const id = (this.textId ??= this.nextId(block));
    const delta = asText(block["text"]);

    if (delta) this.listener.emit({ type: "text-delta", id, delta, ...this.place });
    for (const citation of asList(block["citations"])) this.cite(citation);
    return id;
  }

  private cite(citation: unknown): void {
    const source = sourceOf(asFields(citation));
    if (!source || this.cited.has(source.id)) return;
    this.cited.add(source.id);
    this.upsert(source);
  }

  private startCall(callId: string, block: Fields, status: "pending" | "running", input: unknown) {
    this.listener.emit({
      type: "tool-start",
      callId,
      name: asText(block["name"]) ?? "",
      status,
      input,
      ...this.place,
      // A call made from executed code belongs to that execution.
      parentId: asId(asFields(block["caller"])["tool_id"]) ?? this.place.parentId,
    });
  }

  private noteCompaction(id: string, details: string | undefined): void {
    const notice = { id, level: "info", text: "", kind: "compaction", details } as const;
    this.listener.emit({ type: "notice", ...notice, ...this.place });
  }
}
