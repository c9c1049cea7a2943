import type { Attachment } from "@stepfold/core";
import { AgentWriter } from "./agent-writer.ts";
import type { TurnWriter } from "./turn-writer.ts";

export type MessageKind = "user" | "text" | "reasoning";

/** The items of one message, which its source may extend, replace or take back, in a later turn too. */
export class MessageWriter {
  readonly turn: TurnWriter;
  readonly kind: MessageKind;
  /** The writer of the agent whose message it is. */
  readonly out: AgentWriter;
  isStreaming = true;
  private readonly id: string;
  /** A message that goes on after its end is drawn as several items. These follow the first. */
  private sequels: string[] = [];
  private files: Attachment[] = [];
  private userText = "";

  constructor(turn: TurnWriter, kind: MessageKind, id: string, parentId?: string) {
    this.turn = turn;
    this.kind = kind;
    this.id = id;
    this.out = parentId === undefined ? turn : new AgentWriter(turn.turn, { parentId });
  }

  /** What it says so far. */
  get text(): string {
    if (this.kind === "user") return this.userText;
    return [this.id, ...this.sequels].map((id) => this.out.textOf(id)).join("");
  }

  /** More of it follows. If it had ended, that is a new item. */
  reopen(): void {
    if (!this.isStreaming) this.sequels.push(`${this.id}#${this.sequels.length + 1}`);
    this.isStreaming = true;
  }

  append(delta: string): void {
    if (this.kind !== "user") this.out.write(this.kind, delta, this.sequels.at(-1) ?? this.id);
    else if (delta !== "") this.showUser(this.userText + delta, this.files);
  }

  /** A user's file is part of the message. An agent's is an item of its own. */
  attach(file: Attachment): void {
    if (this.kind === "user") return this.showUser(this.userText, [...this.files, file]);
    this.out.put({ type: "file", id: this.fileId(this.files.push(file) - 1), ...file });
  }

  end(): void {
    if (this.isStreaming) this.out.endProse(this.sequels.at(-1) ?? this.id);
    this.isStreaming = false;
  }

  /** Replaces all that it holds, in the place of its first item. */
  replace(text: string, files: readonly Attachment[] = [], streaming = this.isStreaming): void {
    if (this.kind === "user") return this.showUser(text, files);

    this.out.rewrite(this.kind, this.id, text, { streaming });
    this.removeOthers();
    for (const file of files) this.attach(file);
  }

  remove(): void {
    this.out.remove(this.id);
    if (this.kind !== "user") this.removeOthers();
  }

  private removeOthers(): void {
    const files = this.files.map((_, index) => this.fileId(index));
    for (const id of [...this.sequels, ...files]) this.out.remove(id);
    this.sequels = [];
    this.files = [];
  }

  private fileId(index: number): string {
    return `${this.id}:file-${index}`;
  }

  private showUser(text: string, attachments: readonly Attachment[]): void {
    const { id, out, turn } = this;
    this.userText = text;
    this.files = [...attachments];
    turn.hasUser ||= out === turn;

    if (attachments.length > 0) out.send({ type: "user", id, text, attachments });
    else if (!turn.said.includes(text)) out.send({ type: "user", id, text });
  }
}
