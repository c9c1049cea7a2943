import type { ProseKind } from "../../writer/prose-writer.ts";
import { CodeTracker } from "./code-tracker.ts";

const OPEN = "<think>";
const CLOSE = "</think>";

/** How far to read on to learn whether a closing tag was inside code. */
const LONGEST_DOUBT = 2000;

/**
 * Splits a message into reasoning and text at `<think>` tags, leaving those in code alone. How
 * the message is cut into pieces makes no difference to the result.
 */
export class ThinkTagSplitter {
  private readonly emit: (kind: ProseKind, text: string) => void;
  private kind: ProseKind;
  private code = new CodeTracker();
  private isBlank = true;
  private ready = "";
  /** The start of what may become a tag. */
  private partial = "";
  /**
   * What has followed a closing tag that seems to be in code. Models leave backticks open as they
   * think, and that must not cost the answer, so it counts as code only once the code closes.
   */
  private doubt: string | undefined;

  constructor(emit: (kind: ProseKind, text: string) => void, startsInReasoning = false) {
    this.emit = emit;
    this.kind = startsInReasoning ? "reasoning" : "text";
  }

  push(piece: string): void {
    for (let at = 0; at < piece.length; at++) this.read(piece.charAt(at));
    this.flush();
  }

  /** Gives what was held back. */
  end(): void {
    while (this.doubt !== undefined) this.resolveDoubt(this.code.step("\n") === "closed");
    this.ready += this.partial;
    this.partial = "";
    this.flush();
  }

  private read(char: string): void {
    const outcome = this.code.step(char);

    if (this.doubt !== undefined) {
      this.doubt += char;
      if (outcome || this.doubt.length > LONGEST_DOUBT) this.resolveDoubt(outcome === "closed");
      return;
    }

    if (this.partial !== "") {
      const partial = this.partial + char;
      const isTag = partial === OPEN || partial === CLOSE;
      const goesOn = !isTag && (OPEN.startsWith(partial) || CLOSE.startsWith(partial));

      if (isTag) return this.readTag(partial);
      if (goesOn) return void (this.partial = partial);
      this.keep(this.partial);
      this.partial = "";
    }

    if (char === "<") this.partial = char;
    else this.keep(char);
  }

  private readTag(tag: string): void {
    this.partial = "";
    const { isInCode, isInIndentedLine } = this.code;

    if (this.kind === "text") {
      const isCode = isInCode || (isInIndentedLine && !this.isBlank);
      if (tag === OPEN && !isCode) this.switchTo("reasoning");
      else this.keep(tag);
    } else if (tag === OPEN) {
      // Some servers send the opening tag only now and then.
      if (!this.isBlank || isInCode) this.keep(tag);
    } else if (isInCode) {
      this.doubt = "";
    } else {
      this.switchTo("text");
    }
  }

  private resolveDoubt(wasCode: boolean): void {
    const rest = this.doubt ?? "";
    this.doubt = undefined;

    if (wasCode) {
      // The character that showed the code had closed may itself begin a tag.
      this.partial = rest.endsWith("<") ? "<" : "";
      this.keep(CLOSE + rest.slice(0, rest.length - this.partial.length));
      return;
    }
    this.switchTo("text");
    for (let at = 0; at < rest.length; at++) this.read(rest.charAt(at));
  }

  private keep(text: string): void {
    this.ready += text;
    this.isBlank &&= text.trim() === "";
  }

  private switchTo(kind: ProseKind): void {
    this.flush();
    this.kind = kind;
    this.code = new CodeTracker();
    this.isBlank = true;
  }

  private flush(): void {
    if (this.ready !== "") this.emit(this.kind, this.ready);
    this.ready = "";
  }
}
