import type { PlanEntry } from "@stepfold/core";
import type { AgentWriter } from "../../writer/agent-writer.ts";
import { asFields, asId, asText, type Fields } from "../../writer/fields.ts";
import type { Writer } from "../../writer/writer.ts";
import { ContentWriter, type StreamedBlock } from "../anthropic/content-writer.ts";
import { isCall } from "../anthropic/content.ts";
import { mergeUsage } from "../anthropic/usage.ts";
import type { Tasks } from "./tasks.ts";

/** The model that Claude Code names on a message that it wrote itself. */
export const SYNTHETIC = "<synthetic>";

/**
 * The messages of one agent. A message is several lines with one id, and with partial messages
 * each of its blocks comes twice: first in pieces, and then whole.
 */
export class Thread {
  readonly out: AgentWriter;
  readonly content: ContentWriter;
  readonly todos = new Map<string, PlanEntry>();
  private readonly writer: Writer;
  /** Blocks that were streamed, and whose whole copy is still to come. */
  private readonly awaited: StreamedBlock[] = [];
  private lastTextId: string | undefined;
  private messageCount = 0;

  constructor(writer: Writer, tasks: Tasks, parentId?: string) {
    const turnId = writer.calls.get(parentId)?.turnId;
    this.writer = writer;
    this.out = parentId === undefined ? writer : writer.agent({ parentId, turnId });
    this.content = new ContentWriter(this.out, {
      onOther: (block) => writer.unreadIfContent(block),
      onCall({ id, name, input }) {
        if (name === "Task" || name === "Agent") tasks.link(asFields(input)["prompt"], id);
      },
    });
  }

  /** Takes the envelope of a message, which every one of its lines repeats. */
  open(message: Fields): void {
    const id = asId(message["id"]) ?? `message-${++this.messageCount}`;
    const model = asText(message["model"]);
    const isNew = id !== this.content.messageId;

    if (isNew) this.begin(id);
    if (this.out !== this.writer || model === SYNTHETIC) return;
    if (isNew) this.writer.modelCall({ model });

    // Until a message has stopped, its count of output tokens is only a placeholder.
    const usage = mergeUsage(undefined, message["usage"]);
    this.writer.usageSoFar(
      message["stop_reason"] ? usage : usage && { ...usage, outputTokens: undefined },
    );
  }

  /** Lets go of the last message. A request that is retried abandons the calls it had begun. */
  begin(messageId?: string): void {
    for (const { id } of this.awaited.splice(0))
      if (this.out.calls.get(id)?.state === "writing")
        this.out.endCall(id, { status: "interrupted", at: undefined });

    this.lastTextId = undefined;
    this.content.begin(messageId);
  }

  stream(event: Fields): void {
    const block = this.content.stream(event);
    if (block && event["type"] === "content_block_start") this.awaited.push(block);
  }

  /** Writes a whole block, unless it was streamed. It gives the id of the block's item. */
  write(block: Fields): string | undefined {
    const position = this.awaited.findIndex(
      ({ start }) => start["type"] === block["type"] && start["id"] === block["id"],
    );
    const [streamed] = position === -1 ? [] : this.awaited.splice(position, 1);
    if (streamed) return this.complete(streamed, block);

    const { out, lastTextId } = this;
    const text = block["type"] === "text" ? asText(block["text"]) : undefined;
    if (lastTextId && text) {
      out.restate("text", lastTextId, out.textOf(lastTextId) + text);
      return lastTextId;
    }

    // No line says that its message is over, so whole text is ended at once.
    const id = this.content.write(block);
    out.endProse();
    this.lastTextId = text && id;
    return id;
  }

  private complete(streamed: StreamedBlock, block: Fields): string {
    const whole = asText(block["text"] ?? block["thinking"]);
    if (streamed.isOpen && whole?.startsWith(streamed.text))
      this.content.extend(streamed, { text: whole.slice(streamed.text.length) });

    this.content.stop(streamed, isCall(block) ? asFields(block["input"]) : undefined);
    return streamed.id;
  }
}
