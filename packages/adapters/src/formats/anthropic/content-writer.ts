import { digest, isRecord } from "@stepfold/core/internal";
import type { AgentWriter } from "../../writer/agent-writer.ts";
import { asFields, asId, asList, asText, parsedOrText, type Fields } from "../../writer/fields.ts";
import { sourceOf } from "../common/content-parts.ts";
import { answeredCall, isCall } from "./content.ts";
import { filesOf, outcomeOf } from "./tool-result.ts";

const PROSE = ["text", "thinking"];

/** A block that arrives in pieces. `text` is its prose, or its arguments, so far. */
export type StreamedBlock = {
  readonly id: string;
  readonly start: Fields;
  text: string;
  isOpen: boolean;
};

/** Writes one agent's content blocks, whole or streamed. */
export class ContentWriter {
  messageId: string | undefined;
  readonly out: AgentWriter;
  /** Hears of a block of any kind that gives no item. */
  private readonly onOther: (block: Fields) => void;
  /** Who runs the call of a `tool_use` block. */
  private readonly runBy: "agent" | "host";
  /** Indexes restart in every message, and so does this. */
  private readonly streamed = new Map<unknown, StreamedBlock>();
  /** By a source's id, the first passage that was quoted from it. */
  private readonly quotes = new Map<string, string>();

  constructor(out: AgentWriter, onOther: (block: Fields) => void, runBy: "agent" | "host") {
    this.out = out;
    this.onOther = onOther;
    this.runBy = runBy;
    out.nameItem = () => `${this.messageId ?? "message"}:${out.itemCount++}`;
  }

  /** Lets go of the last message. Without an id, no other follows yet. */
  begin(messageId?: string): void {
    this.out.endProse();
    this.out.itemCount = 0;
    this.messageId = messageId;
    if (this.streamed.size > 0) this.streamed.clear();
  }

  /** Writes a complete block, and gives the id of the item that holds it. */
  write(block: Fields): string | undefined {
    const { out } = this;
    const { type } = block;
    if (type === "text") {
      // Citations cut an answer into many blocks, so they are joined.
      out.text(asText(block["text"]));
      for (const citation of asList(block["citations"])) this.cite(citation);
      return out.joinedId("text");
    }
    out.endProse();

    const callId = answeredCall(block);
    if (callId !== undefined) {
      out.endCall(callId, outcomeOf(block));
      for (const file of filesOf(block)) out.put(file);
      return undefined;
    }
    if (isCall(block)) return this.startCall(block, block["input"], false);

    const id = out.nameItem("block");
    if (type === "thinking") {
      out.whole("reasoning", asText(block["thinking"]), id);
      return block["thinking"] ? id : undefined;
    }
    if (type === "redacted_thinking") out.redacted(id);
    else if (type === "compaction") this.noteCompaction(id, asText(block["content"]));
    else this.onOther(block);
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
    // Prose whose start was lost is still worth reading.
    const lost = !this.streamed.has(index) && PROSE.find((key) => typeof delta[key] === "string");
    if (lost) this.streamed.set(index, this.start({ type: lost }));

    const block = this.streamed.get(index);
    if (block && type === "content_block_stop") this.stop(block);
    else if (block?.isOpen) this.extend(block, delta);
    return block;
  }

  extend(block: StreamedBlock, delta: Fields): void {
    const { id } = block;
    const { type } = block.start;
    if (delta["citation"]) return this.cite(delta["citation"]);

    const piece = asText(
      delta["text"] ?? delta["thinking"] ?? delta["partial_json"] ?? delta["content"],
    );
    if (!piece) return;
    block.text += piece;

    if (type === "text") this.out.text(piece, id);
    else if (type === "thinking") this.out.reasoning(piece, id);
    else if (type === "compaction") this.noteCompaction(id, block.text);
    else if (isCall(block.start)) this.out.callInput(id, piece);
  }

  /** Ends a block. Arguments that were cut short stay as text, and their call does not run. */
  stop(block: StreamedBlock, knownInput?: unknown): void {
    const { id, start, text, isOpen } = block;
    if (!isOpen) return;
    block.isOpen = false;

    if (start["type"] === "thinking") this.out.endProse(id);
    if (!isCall(start)) return;

    const input = knownInput ?? (text ? parsedOrText(text) : start["input"]);
    if (typeof input !== "string") this.out.callReady(id, { input });
  }

  private start(start: Fields): StreamedBlock {
    const block = (id: string, text = "") => ({ id, start, text, isOpen: true });
    if (isCall(start)) {
      // An empty object only stands in for the deltas.
      const { input } = start;
      const given = isRecord(input) && Object.keys(input).length > 0 ? input : undefined;
      return block(this.startCall(start, given, true));
    }
    if (start["type"] !== "thinking") return block(this.write(start) ?? "", asText(start["text"]));

    this.out.endProse();
    const thought = block(this.out.nameItem("reasoning"));
    this.extend(thought, start);
    return thought;
  }

  private cite(citation: unknown): void {
    // A search result's address is its `source`.
    const source = sourceOf({ url: asFields(citation)["source"], ...asFields(citation) });
    if (!source) return;

    // Each further passage is an item of its own. The list of sources joins them by their address.
    const { id, quote = "" } = source;
    if (!this.quotes.has(id)) this.quotes.set(id, quote);
    this.out.put(
      this.quotes.get(id) === quote ? source : { ...source, id: `${id}:${digest(quote)}` },
    );
  }

  private startCall(block: Fields, input: unknown, isStreaming: boolean): string {
    return this.out.startCall({
      id: asId(block["id"]),
      name: asText(block["name"]) ?? "",
      input,
      isStreaming,
      runBy: block["type"] === "tool_use" ? this.runBy : "agent",
      // A call made from executed code belongs to that execution.
      parentId: asId(asFields(block["caller"])["tool_id"]),
    });
  }

  private noteCompaction(id: string, details: string | undefined): void {
    this.out.notice("info", "", { id, kind: "compaction", details });
  }
}
