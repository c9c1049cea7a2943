import { type DiffLine, type FileDiff, MARGIN } from "@stepfold/core/internal";

/** What a line's elements cost to draw, in characters of text. */
const LINE_COST = 100;

/** A line, with only a margin of text beyond `limit`, so that it can be masked before it is cut. */
type Shown = DiffLine & { readonly limit: number; readonly length: number };

/** The start of a diff that fits in `room`, and how many lines that leaves out. */
export function visiblePart(files: readonly FileDiff[], room: number) {
  const shown: { file: FileDiff; lines: Shown[] }[] = [];
  let omitted = 0;

  for (const file of files) {
    if (room <= 0) {
      omitted += Math.max(1, file.lines.length);
      continue;
    }

    const lines: Shown[] = [];
    room -= LINE_COST + file.path.length;
    for (const line of file.lines) {
      if (room <= 0) break;

      const { length } = line.text;
      const limit = Math.max(room, MARGIN);
      lines.push({ ...line, text: line.text.slice(0, limit + MARGIN), limit, length });
      room -= LINE_COST + (line.type === "gap" ? length / 10 : length);
    }
    shown.push({ file, lines });
    omitted += file.lines.length - lines.length;
  }
  return { shown, omitted };
}
