import type { Turn } from "@stepfold/core";
import { folded, textOf } from "./item-text.ts";
import { createBreaks } from "./pacing.ts";

const RUN = 4;
const LEAST_BYTES = 1 << 8;
const MOST_BYTES = 1 << 16;

/** A file has far fewer different runs than bytes, so this leaves most bits clear. */
const FILE_BYTES_A_BYTE = 32;

/**
 * One bit for each run of four characters in a session's words. It tells for certain that a word is
 * not there, so a search reads only the files that may have it, and no text stays in memory.
 */
export type Sieve = Uint8Array;

/** Sets the bit of each run that has no white space in it. */
function mark(sieve: Sieve, text: string): void {
  const shift = Math.clz32(sieve.length * 8) + 1;
  let run = 0;
  let length = 0;

  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    run = (run << 8) | ((code ^ (code >> 8)) & 255);
    length = code > 32 ? length + 1 : 0;
    if (length < RUN) continue;

    const place = Math.imul(run, 0x9e3779b1) >>> shift;
    sieve[place >> 3] = (sieve[place >> 3] ?? 0) | (1 << (place & 7));
  }
}

export async function sieveOf(turns: readonly Turn[], fileSize: number): Promise<Sieve> {
  const wanted = 2 ** Math.ceil(Math.log2(fileSize / FILE_BYTES_A_BYTE));
  const sieve = new Uint8Array(Math.min(MOST_BYTES, Math.max(LEAST_BYTES, wanted)));
  const pause = createBreaks();

  for (const item of turns.flatMap(({ items }) => items)) {
    mark(sieve, folded(textOf(item)));
    await pause();
  }
  return sieve;
}

/** `term` is folded. */
export function mayHold(sieve: Sieve, term: string): boolean {
  const marked = sieve.slice();
  mark(marked, term);
  return Buffer.compare(marked, sieve) === 0;
}
