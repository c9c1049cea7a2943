import type { ProseWriter } from "../../writer/prose-writer.ts";

const OPEN = "<thinking>";
const CLOSE = "</thinking>";

/** Nova opens a text block with its reasoning in tags. A tag anywhere else is being quoted. */
export class ThinkingTags {
  private readonly writer: ProseWriter;
  private stage: "start" | "reasoning" | "text" = "start";
  /** What may yet turn out to be a tag. */
  private held = "";

  constructor(writer: ProseWriter) {
    this.writer = writer;
  }

  push(piece: string): void {
    const text = this.held + piece;
    this.held = "";
    if (this.stage === "text") return this.writer.text(text);

    if (this.stage === "start") {
      const rest = text.trimStart();
      if (OPEN.startsWith(rest) && rest !== OPEN) return void (this.held = text);
      this.stage = rest.startsWith(OPEN) ? "reasoning" : "text";
      return this.push(this.stage === "text" ? text : rest.slice(OPEN.length));
    }

    const end = text.indexOf(CLOSE);
    if (end !== -1) {
      this.writer.reasoning(text.slice(0, end));
      this.stage = "start";
      return this.push(text.slice(end + CLOSE.length));
    }
    const last = text.lastIndexOf("<");
    if (last !== -1 && CLOSE.startsWith(text.slice(last))) this.held = text.slice(last);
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
