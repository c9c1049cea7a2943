import type { ProseWriter } from "../../writer/prose-writer.ts";

const TAGS = ["<thinking>", "<think>"];

/** Nova and Kimi open a text block with their reasoning in tags. A tag anywhere else is being quoted. */
export class ThinkingTags {
  private readonly writer: ProseWriter;
  private stage: "start" | "reasoning" | "text" = "start";
  /** What may yet turn out to be a tag. */
  private held = "";
  private closing = "";

  constructor(writer: ProseWriter) {
    this.writer = writer;
  }

  push(piece: string): void {
    const text = this.held + piece;
    this.held = "";
    if (this.stage === "text") return this.writer.text(text);

    if (this.stage === "start") {
      const rest = text.trimStart();
      const tag = TAGS.find((each) => rest.startsWith(each));
      if (!tag && TAGS.some((each) => each.startsWith(rest))) return void (this.held = text);
      this.stage = tag ? "reasoning" : "text";
      this.closing = tag?.replace("<", "</") ?? "";
      return this.push(tag ? rest.slice(tag.length) : text);
    }

    const end = text.indexOf(this.closing);
    if (end !== -1) {
      this.writer.reasoning(text.slice(0, end));
      this.stage = "start";
      return this.push(text.slice(end + this.closing.length));
    }
    const last = text.lastIndexOf("<");
    if (last !== -1 && this.closing.startsWith(text.slice(last))) this.held = text.slice(last);
    this.writer.reasoning(text.slice(0, text.length - this.held.length));
  }

  /** The block is over. */
  end(): void {
    if (this.held.trim())
      this.writer.write(this.stage === "reasoning" ? "reasoning" : "text", this.held);
    this.held = "";
    this.stage = "start";
  }
}
