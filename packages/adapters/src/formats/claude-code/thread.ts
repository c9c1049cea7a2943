import type { PlanEntry } from "@stepfold/core";
import { asId, asText, type Fields } from "../../writer/fields.ts";
import type { Writer } from "../../writer/writer.ts";
import { ContentWriter } from "../anthropic/content-writer.ts";
import { usageOf } from "../anthropic/usage.ts";

/** The model that Claude Code names on a message that it wrote itself. */
export const SYNTHETIC = "<synthetic>";

/**
 * The messages of one agent. A message is several lines with one id, and with partial messages
 * each of its blocks comes twice: first in pieces, and then whole.
 */
export class Thread extends ContentWriter {
  readonly todos = new Map<string, PlanEntry>();
  private readonly writer: Writer;
  /** Blocks that were streamed, and whose whole copy is still to come. */
  private readonly awaited: { index: unknown; start: Fields; id: string | undefined }[] = [];
  private lastTextId: string | undefined;
  private messageCount = 0;

  constructor(writer: Writer, parentId?: string) {
    const turnId = writer.calls.get(parentId)?.turnId;
    const out = parentId === undefined ? writer : writer.agent({ parentId, turnId });
    super(out, (block) => writer.unreadIfContent(block), "agent");
    this.writer = writer;
  }

  /** Takes the envelope of a message, which every one of its lines repeats. */
  open(message: Fields): void {
    const id = asId(message["id"]) ?? `message-${++this.messageCount}`;
    const model = asText(message["model"]);
    const isNew = id !== this.messageId;

    if (isNew) this.begin(id);
    if (this.out !== this.writer || model === SYNTHETIC) return;
    if (isNew) this.writer.modelCall({ model });

    // Until a message has stopped, its count of output tokens is only a placeholder.
    const usage = usageOf(message["usage"]);
    const isFinal = !usage || message["stop_reason"];
    this.writer.usageSoFar(isFinal ? usage : { ...usage, outputTokens: undefined });
  }

  /** Lets go of the last message. A request that is retried abandons the calls it had begun. */
  override begin(messageId?: string): void {
    for (const { id } of this.awaited.splice(0))
      if (this.out.calls.get(id)?.state === "writing")
        this.out.endCall(id, { status: "interrupted", at: undefined });

    this.lastTextId = undefined;
    super.begin(messageId);
  }

  protected override start(index: unknown, start: Fields): string | undefined {
    const id = super.start(index, start);
    this.awaited.push({ index, start, id });
    return id;
  }

  /** Writes a whole block, unless it was streamed. It gives the id of the block's item. */
  readBlock(block: Fields): string | undefined {
    const position = this.awaited.findIndex(
      ({ start }) => start["type"] === block["type"] && start["id"] === block["id"],
    );
    const [streamed] = position === -1 ? [] : this.awaited.splice(position, 1);
    if (streamed) {
      this.blocks.close(streamed.index, block["text"] ?? block["thinking"] ?? block["input"]);
      return streamed.id;
    }

    const { out, lastTextId } = this;
    const text = block["type"] === "text" ? asText(block["text"]) : undefined;
    if (lastTextId && text) {
      out.restate("text", lastTextId, out.textOf(lastTextId) + text);
      return lastTextId;
    }

    // No line says that its message is over, so whole text is ended at once.
    const id = this.write(block);
    out.endProse();
    this.lastTextId = text && id;
    return id;
  }
}
