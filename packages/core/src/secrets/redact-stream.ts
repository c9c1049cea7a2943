import { REACH } from "./pattern.ts";
import { redact } from "./redact.ts";
import { applyMask, merge, scan, type RedactOptions } from "./scan.ts";

/** How a token might go on. What would be a secret with this after it is not shown yet. */
const CONTINUATION = `${"0aA".repeat(12)}-0`;

/** A word or number with its punctuation: the most of a token's prefix that passes for prose. */
const PROSE = /^[^\p{L}\d]*(?:\d+|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}'’]*)[^\p{L}\d]*/u;

/** What ends a word: a space, or a character of a script that is written without spaces. */
const WORD_BREAK = /[\s\u0e00-\u0eff\u2e80-\uffff]/;

/** Only one huge secret keeps the tail this long. It is then rescanned as it grows by an eighth. */
const LONG_TAIL = 16 * REACH;

/**
 * Makes a function that masks one growing text. Call it with the whole text on each delta. While
 * `streaming`, it rescans only the tail and holds back what may yet become a secret; after that it
 * gives `redact(text)`.
 */
export function createStreamRedactor(
  options?: RedactOptions,
): (text: string, streaming: boolean) => string {
  let last = { text: "", streaming: true, shown: "" };
  // No later text can change how the text before `end` is masked.
  let settled = { end: 0, shown: "" };

  function showGrowing(text: string): string {
    const from = settled.end;
    const secrets = scan(text, options, from);
    const possible = scan(text + CONTINUATION, options, from).filter(
      ({ end, clue }) => end > text.length && clue !== "nearby",
    );

    const held = Math.min(endOfProse(text), ...possible.map(({ start }) => start));
    const shown = settled.shown + applyMask(text, secrets, options, from, held);

    // A scan can resume anywhere but inside a match.
    const sure = text.length - REACH;
    const open = merge(secrets.map(({ match }) => match)).find(({ end }) => end >= sure);
    const end = Math.min(sure, open?.start ?? sure);

    if (end > from) {
      settled = { end, shown: settled.shown + applyMask(text, secrets, options, from, end) };
    }

    return shown;
  }

  return (text, streaming) => {
    if (text === last.text && streaming === last.streaming) return last.shown;

    const tail = text.length - settled.end;
    const growth = text.length - last.text.length;

    if (text.slice(0, last.text.length) !== last.text) settled = { end: 0, shown: "" };
    else if (streaming && last.streaming && tail > LONG_TAIL && growth < tail / 8)
      return last.shown;

    last = { text, streaming, shown: streaming ? showGrowing(text) : redact(text, options) };

    return last.shown;
  };
}

/** Where the unfinished last word stops reading as prose. */
function endOfProse(text: string): number {
  const earliest = Math.max(0, text.length - REACH);
  let start = text.length;

  while (start > earliest && !WORD_BREAK.test(text.charAt(start - 1))) start -= 1;

  return start + (PROSE.exec(text.slice(start))?.[0].length ?? 0);
}
