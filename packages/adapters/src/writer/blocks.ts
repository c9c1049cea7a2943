import type { AgentWriter, CallStart } from "./agent-writer.ts";
import { argumentsOf, asText } from "./fields.ts";
import type { ProseKind } from "./prose-writer.ts";
import { Writer } from "./writer.ts";

/** `id` is that of its item or call. `text` is its prose, or its arguments, so far. */
type Block = {
  readonly kind: ProseKind | "call";
  readonly id: string;
  readonly isJoined?: boolean;
  text: string;
  isOpen: boolean;
};

/**
 * Writes a reply whose blocks each start, get pieces and stop. A `key` is whatever the source
 * knows a block by, such as its index. A piece for a block that has stopped is ignored, and one
 * for a block that never started is counted as unread.
 */
export class Blocks {
  private readonly writer: AgentWriter;
  private readonly byKey = new Map<unknown, Block>();

  constructor(writer: AgentWriter) {
    this.writer = writer;
  }

  get(key: unknown): Readonly<Block> | undefined {
    return this.byKey.get(key);
  }

  /** Without an `id`, it joins the blocks of its kind around it, and ends when something else comes. */
  open(key: unknown, kind: ProseKind, id?: string): void {
    const isJoined = id === undefined;
    id ??= this.writer.joinedId(kind);
    this.byKey.set(key, { kind, id, isJoined, text: "", isOpen: true });
  }

  /** Starts a call, whose arguments follow as pieces of JSON. */
  openCall(key: unknown, start: CallStart): void {
    const id = this.writer.startCall({ ...start, isStreaming: true });
    this.byKey.set(key, { kind: "call", id, text: "", isOpen: true });
  }

  append(key: unknown, piece: unknown): void {
    const block = this.byKey.get(key);
    if (typeof piece !== "string") return;
    if (!block && piece && this.writer instanceof Writer) this.writer.unread("a piece of no block");
    if (!block?.isOpen) return;

    block.text += piece;
    if (block.kind === "call") this.writer.callInput(block.id, piece);
    else this.writer.write(block.kind, piece, block.id);
  }

  /**
   * `whole` is all of its text or arguments, where the source repeats them. Without that, arguments
   * that were cut off stay as text, and their call does not run.
   */
  close(key: unknown, whole?: unknown): void {
    const { writer } = this;
    const block = this.byKey.get(key);
    if (!block?.isOpen) return;
    const { kind, id, text } = block;

    if (kind === "call") {
      const input = whole ?? (text ? argumentsOf(text) : (writer.calls.get(id)?.input ?? {}));
      if (whole !== undefined || typeof input !== "string") writer.callReady(id, { input });
    } else if (!block.isJoined) {
      writer.restate(kind, id, asText(whole));
      writer.endProse(id);
    } else if (typeof whole === "string" && whole.startsWith(text)) {
      this.append(key, whole.slice(text.length));
    }
    block.isOpen = false;
  }

  /** Closes what is open, and forgets every block. */
  closeAll(): void {
    for (const key of this.byKey.keys()) this.close(key);
    this.clear();
  }

  forget(key: unknown): void {
    this.byKey.delete(key);
  }

  /** Forgets every block, open or not, so that the next reply can use the same keys. */
  clear(): void {
    if (this.byKey.size > 0) this.byKey.clear();
  }
}
