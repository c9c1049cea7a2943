import type { ActivityEvent, Usage } from "@stepfold/core";
import { ContentWriter, type Call, type StreamedBlock } from "../anthropic/content-writer.ts";
import { isCall } from "../anthropic/content.ts";
import { mergeUsage } from "../anthropic/usage.ts";
import type { AgentWriter } from "../../writer/agent-writer.ts";
import type { Place } from "../../writer/prose-writer.ts";
import { asFields, asId, asText, type Fields } from "../../writer/fields.ts";

/** The model that Claude Code names on a message that it wrote itself. */
export const SYNTHETIC = "<synthetic>";

/**
 * The messages of one agent. A message is several lines with one id, and with partial messages
 * each of its blocks comes twice: first in pieces, and then whole.
 */
export class Thread {
  readonly writer: ContentWriter;
  private readonly emit: (event: ActivityEvent) => void;
  private readonly isMain: boolean;
  /** Blocks that were streamed, and whose whole copy is still to come. */
  private awaited: StreamedBlock[] = [];
  /** Calls whose arguments never became complete. */
  private readonly unfinished = new Set<string>();
  private lastText: { id: string; text: string } | undefined;
  private usage: Usage | undefined;
  private messageCount = 0;

  constructor(
    out: AgentWriter,
    isMain: boolean,
    onCall: (call: Call, place: Place) => void,
    onOther: (block: Fields) => void,
  ) {
    this.emit = (event) => out.emit(event);
    this.isMain = isMain;
    this.writer = new ContentWriter(out, {
      onOther,
      onCall: (call) => {
        this.unfinished.delete(call.id);
        onCall(call, this.writer.out.place);
      },
    });
  }

  /** Takes the envelope of a message, which every one of its lines repeats. */
  begin(message: Fields): void {
    const id = asId(message["id"]) ?? `message-${++this.messageCount}`;
    const model = asText(message["model"]);

    if (id !== this.writer.messageId) {
      this.finish();
      this.writer.begin(id);
      if (this.isMain && model !== SYNTHETIC) this.emit({ type: "iteration", model });
    }
    if (model !== SYNTHETIC) this.count(message["usage"], Boolean(message["stop_reason"]));
  }

  /** Until a message has stopped, its count of output tokens is only a placeholder. */
  count(reported: unknown, isFinal: boolean): void {
    const usage = this.isMain ? mergeUsage(this.usage, reported) : undefined;
    this.usage = usage && !isFinal ? { ...usage, outputTokens: this.usage?.outputTokens } : usage;
  }

  stream(event: Fields): void {
    const block = this.writer.stream(event);
    if (!block || event["type"] !== "content_block_start") return;

    this.awaited.push(block);
    if (isCall(block.start)) this.unfinished.add(block.id);
  }

  /** Writes a whole block, unless it was streamed. It gives the id of the block's item. */
  write(block: Fields): string | undefined {
    const position = this.awaited.findIndex(
      ({ start }) => start["type"] === block["type"] && start["id"] === block["id"],
    );
    const [streamed] = position === -1 ? [] : this.awaited.splice(position, 1);
    if (streamed) return this.complete(streamed, block);

    const { lastText } = this;
    const text = block["type"] === "text" ? asText(block["text"]) : undefined;
    if (lastText && text) {
      lastText.text += text;
      this.writer.out.put({ type: "text", ...lastText, streaming: false, ended: true });
      return lastText.id;
    }

    // No line says that its message is over, so whole text is ended at once.
    const id = this.writer.write(block);
    this.writer.out.endProse();
    this.lastText = id && text ? { id, text } : undefined;
    return id;
  }

  /** Settles the current message. A request that is retried abandons the calls it had begun. */
  finish(): void {
    const { turnId } = this.writer.out.place;
    this.writer.out.endProse();

    if (this.usage) this.emit({ type: "usage", ...this.usage });
    this.usage = this.lastText = undefined;
    if (this.awaited.length > 0) this.awaited = [];

    for (const callId of this.unfinished) {
      this.emit({ type: "tool-end", callId, turnId, status: "interrupted" });
      this.unfinished.delete(callId);
    }
  }

  private complete(streamed: StreamedBlock, block: Fields): string {
    const whole = asText(block["text"] ?? block["thinking"]);
    if (streamed.isOpen && whole?.startsWith(streamed.text))
      this.writer.extend(streamed, { text: whole.slice(streamed.text.length) });

    this.writer.stop(streamed, isCall(block) ? asFields(block["input"]) : undefined);
    return streamed.id;
  }
}
