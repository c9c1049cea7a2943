import { CUT_MARK } from "@stepfold/core/internal";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export const sizeOf = (text: string) => encoder.encode(text).length;

export function fits(text: string, limit: number): boolean {
  return text.length <= limit && (text.length * 3 <= limit || sizeOf(text) <= limit);
}

function firstBytes(text: string, limit: number): string {
  return text.slice(0, encoder.encodeInto(text, new Uint8Array(limit)).read);
}

function lastBytes(text: string, limit: number): string {
  const bytes = encoder.encode(text.slice(Math.max(0, text.length - limit - 1)));
  let start = Math.max(0, bytes.length - limit);
  // A byte of the form 10xxxxxx is inside a character.
  while (((bytes[start] ?? 0) & 0xc0) === 0x80) start++;
  return decoder.decode(bytes.subarray(start));
}

/** The start of one text and the end of another, in `limit` bytes, with a mark between them. */
export function joinEnds(start: string, end: string, limit: number): string {
  const half = Math.floor((limit - sizeOf(`\n${CUT_MARK}\n`)) / 2);
  if (half <= 0) return firstBytes(start, Math.max(0, limit));

  const head = firstBytes(start, half);
  const tail = lastBytes(end, half);
  // Whole lines are kept, unless that would give up most of what fits.
  const headEnd = head.lastIndexOf("\n");
  const tailStart = tail.indexOf("\n");

  return [
    headEnd > head.length / 2 ? head.slice(0, headEnd) : head,
    CUT_MARK,
    tailStart < tail.length / 2 ? tail.slice(tailStart + 1) : tail,
  ].join("\n");
}

/** A text in `limit` bytes. A log says how it ended in its last lines, so its middle goes. */
export function bothEnds(text: string, limit: number): string {
  return fits(text, limit) ? text : joinEnds(text, text, limit);
}

/** Unchanged lines that are kept on each side of a change. */
const CONTEXT = 3;

/** A run of unchanged lines, without those that are far from the change before it and the one after. */
export function contextOf(
  lines: readonly string[],
  { isFirst, isLast }: { readonly isFirst: boolean; readonly isLast: boolean },
  mark: string,
): string[] {
  const start = isFirst ? 0 : CONTEXT;
  const end = lines.length - (isLast ? 0 : CONTEXT);
  return end - start < 2 ? [...lines] : [...lines.slice(0, start), mark, ...lines.slice(end)];
}
