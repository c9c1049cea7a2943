import { PATTERNS } from "./patterns.ts";

/** How secrets are found and masked. */
export type RedactOptions = {
  /**
   * Patterns to mask beside the built-in ones, with any flags. Where one has a named group
   * `secret`, only that group is masked.
   */
  patterns?: readonly RegExp[];
  /** What stands in a secret's place. Default: `[redacted]`. */
  mask?: string;
};

/** A stretch of text in UTF-16 units. `end` is exclusive. */
export type Span = { start: number; end: number };

/** A secret, and the whole match around it. */
type Finding = Span & { match: Span };

export const DEFAULT_MASK = "[redacted]";

const scanners = new WeakMap<RegExp, RegExp>();

/** A copy that finds every match, so that a host's own pattern keeps its `lastIndex`. */
function scannerFor(pattern: RegExp): RegExp {
  const scanner =
    scanners.get(pattern) ?? new RegExp(pattern, `${pattern.flags.replace(/[dgy]/g, "")}dg`);
  scanners.set(pattern, scanner);

  return scanner;
}

/** What each pattern finds from `from` on: unsorted, and possibly overlapping. */
export function scan(text: string, options: RedactOptions = {}, from = 0): Finding[] {
  const { patterns = [], mask = DEFAULT_MASK } = options;
  const findings: Finding[] = [];

  for (const scanner of [...PATTERNS, ...patterns].map(scannerFor)) {
    scanner.lastIndex = from;

    for (let found; (found = scanner.exec(text));) {
      const match = { start: found.index, end: scanner.lastIndex };
      const [start, end] = found.indices?.groups?.secret ?? [match.start, match.end];
      const around = text.slice(Math.max(0, end - mask.length), start + mask.length);
      const isMasked = mask !== "" && around.includes(mask);

      if (start < end && !isMasked) findings.push({ start, end, match });
      if (found[0] === "") scanner.lastIndex += (text.codePointAt(match.end) ?? 0) > 0xffff ? 2 : 1;
    }
  }

  return findings;
}

/** Sorts spans, and joins those that touch. */
export function merge(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];

  for (const { start, end } of [...spans].sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);

    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }

  return merged;
}

/** The text from `from` to `to`, with a mask for each secret that starts before `to`. */
export function applyMask(
  text: string,
  secrets: readonly Span[],
  { mask = DEFAULT_MASK }: RedactOptions = {},
  from = 0,
  to = text.length,
): string {
  let masked = "";
  let position = from;

  for (const { start, end } of merge(secrets)) {
    if (start >= to) break;

    masked += text.slice(position, start) + mask;
    position = end;
  }

  return masked + text.slice(position, to);
}
