/** Follows Markdown one character at a time, just far enough to know what is code. */
export class CodeTracker {
  /** The length of the run that opened the current span or fence, or 0. */
  private span = 0;
  private fence = 0;
  private fenceMark = "";
  private run = 0;
  private runMark = "";
  private runStartsLine = false;
  /** The spaces at the start of this line; -1 once something else has come. */
  private indent = 0;
  private isIndented = false;
  private isFenceLine = false;
  private mayCloseFence = false;

  get isInCode(): boolean {
    return this.span > 0 || this.fence > 0;
  }

  get isInIndentedLine(): boolean {
    return this.isIndented;
  }

  /** Says when code has `closed`, or has proved to be `unclosed`. */
  step(char: string): "closed" | "unclosed" | undefined {
    if (this.run > 0 && char === this.runMark) {
      this.run++;
      return undefined;
    }

    const closedSpan = this.run > 0 && this.endRun();
    const outcome = char === "\n" ? this.endLine() : this.addToLine(char);
    return closedSpan ? "closed" : outcome;
  }

  private endRun(): boolean {
    const { run, runMark, runStartsLine } = this;
    this.run = 0;

    if (this.fence > 0 && !this.isFenceLine) {
      this.mayCloseFence = runStartsLine && runMark === this.fenceMark && run >= this.fence;
    } else if (runStartsLine && run >= 3) {
      [this.fence, this.fenceMark, this.isFenceLine] = [run, runMark, true];
    } else if (runMark === "`") {
      // A backtick on a fence's first line shows that it was a span all along.
      if (this.fenceMark === "`" && this.isFenceLine) [this.span, this.fence] = [this.fence, 0];
      this.isFenceLine = false;

      if (this.span === run) {
        this.span = 0;
        return true;
      }
      if (!this.isInCode) this.span = run;
    }
    return false;
  }

  private endLine(): "closed" | "unclosed" | undefined {
    const outcome = this.mayCloseFence ? "closed" : this.span > 0 ? "unclosed" : undefined;
    if (this.mayCloseFence) this.fence = 0;
    this.span = this.indent = 0;
    this.mayCloseFence = this.isFenceLine = this.isIndented = false;
    return outcome;
  }

  private addToLine(char: string): "unclosed" | undefined {
    if (char === " " || char === "\t" || char === "\r") {
      if (this.indent >= 0) this.indent += char === "\t" ? 4 : 1;
      return undefined;
    }

    if (char === "`" || char === "~")
      [this.run, this.runMark, this.runStartsLine] = [1, char, this.indent >= 0];
    this.isIndented ||= this.indent >= 4;
    this.indent = -1;

    // A fence that names a language opens a block, so the one before it was never closed.
    const opensAnother = this.mayCloseFence;
    this.mayCloseFence = false;
    return opensAnother ? "unclosed" : undefined;
  }
}
