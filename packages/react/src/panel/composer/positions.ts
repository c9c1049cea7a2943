import type { TextPosition } from "@stepfold/core";

export function positionAt(text: string, offset: number): TextPosition {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length - 1, column: lines.at(-1)?.length ?? 0 };
}

/** A position beyond its line, or beyond the text, stands for the end of it. */
export function offsetAt(text: string, { line, column }: TextPosition): number {
  const lines = text.split("\n");
  const own = lines[line];
  if (own === undefined) return text.length;

  const start = lines.slice(0, line).reduce((sum, each) => sum + each.length + 1, 0);
  return start + Math.max(0, Math.min(column, own.length));
}

/** A text with the caret at an offset, by default at its end. */
export function promptAt(text: string, offset = text.length) {
  return { text, cursor: positionAt(text, offset) };
}
