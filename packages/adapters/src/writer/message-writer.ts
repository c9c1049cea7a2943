import type { Attachment } from "@stepfold/core";
import type { TurnWriter } from "./turn-writer.ts";

export type MessageKind = "user" | "text" | "reasoning";

/** Writes one message that its source may extend, replace or take back, in any later turn too. */
export class MessageWriter {
  readonly turn: TurnWriter;
  readonly kind: MessageKind;
  /** What it says so far. Streamed prose is collected here only with `keepsText`. */
  text = "";
  keepsText = false;
  isStreaming = true;
  private readonly id: string;
  private readonly parentId: string | undefined;
  /** A message that goes on after its end is drawn as several items. These follow the first. */
  private sequels: string[] = [];
  private files: Attachment[] = [];

  constructor(turn: TurnWriter, kind: MessageKind, id: string, parentId?: string) {
    this.turn = turn;
    this.kind = kind;
    this.id = id;
    this.parentId = parentId;
  }

  /** More of it follows. If it had ended, that is a new item. */
  reopen(): void {
    if (!this.isStreaming) this.sequels.push(`${this.id}#${this.sequels.length + 1}`);
    this.isStreaming = true;
  }

  append(delta: string): void {
    if (delta === "") return;
    const { kind, parentId } = this;
    if (this.keepsText || kind === "user") this.text += delta;

    if (kind === "user") return this.showUser();
    const type = kind === "text" ? "text-delta" : "reasoning-delta";
    this.turn.emit({ type, id: this.sequels.at(-1) ?? this.id, delta, parentId });
  }

  /** A user's file is part of the message. An agent's is an item of its own. */
  attach(file: Attachment): void {
    const id = this.fileId(this.files.push(file) - 1);
    if (this.kind === "user") this.showUser();
    else this.turn.put({ type: "file", id, parentId: this.parentId, ...file });
  }

  end(): void {
    const { kind, isStreaming } = this;
    this.isStreaming = false;
    if (isStreaming && kind !== "user")
      this.turn.send({ type: `${kind}-end`, id: this.sequels.at(-1) ?? this.id });
  }

  /** Replaces all that it holds, in the place of its first item. */
  replace(text: string, files: readonly Attachment[] = [], streaming = this.isStreaming): void {
    const { kind: type, id, parentId } = this;
    this.text = text;
    if (type === "user") {
      this.files = [...files];
      return this.showUser();
    }

    this.turn.put({ type, id, text, streaming, parentId });
    this.removeOthers();
    for (const file of files) this.attach(file);
  }

  remove(): void {
    this.turn.remove(this.id);
    this.removeOthers();
  }

  private removeOthers(): void {
    const files = this.kind === "user" ? [] : this.files.map((_, index) => this.fileId(index));
    for (const id of [...this.sequels, ...files]) this.turn.remove(id);
    this.sequels = [];
    this.files = [];
  }

  private fileId(index: number): string {
    return `${this.id}:file-${index}`;
  }

  private showUser(): void {
    this.turn.user(this.text, { id: this.id, parentId: this.parentId, attachments: this.files });
  }
}
