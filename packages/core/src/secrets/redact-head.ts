import { REACH } from "./pattern.ts";
import { applyMask, forText, scan, type RedactOptions } from "./scan.ts";

/** Masks shorten a text, so a head may need more of it. These multiples of the limit are tried. */
const WIDENINGS = [1, 4, 16];

/**
 * The start of the masked text, at most `limit` UTF-16 units long, and whether more follows. Its
 * cost depends on the limit alone, so a text that is nearly all secret may be cut sooner.
 */
export function redactHead(
  text: string,
  limit: number,
  options?: RedactOptions,
): { text: string; cut: boolean } {
  const room = limit > 0 ? Math.floor(limit) : 0;
  let head = "";

  for (const widening of WIDENINGS) {
    const end = (room + REACH) * widening;
    const read = text.slice(0, end + REACH);
    const isWhole = read.length === text.length;

    head = applyMask(
      read,
      scan(read, options),
      forText(read, options),
      0,
      isWhole ? read.length : end,
    );

    if (head.length > room) break;
    if (isWhole) return { text: head, cut: false };
  }

  return { text: head.slice(0, room).replace(/[\ud800-\udbff]$/, ""), cut: true };
}
