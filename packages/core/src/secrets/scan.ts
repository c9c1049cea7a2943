import type { KnownValues } from "./known-values.ts";
import { findNamedValues } from "./named-values.ts";
import { REACH, type Finding, type Span } from "./pattern.ts";
import { PLACES, SHAPES } from "./patterns.ts";
import { findManifestValues } from "./secret-manifest.ts";
import { isStandIn, JUDGED_LENGTH } from "./secret-value.ts";

/** How secrets are found and masked. */
export type RedactOptions = {
  /**
   * Patterns to mask beside the built-in ones, with any flags. Where one has a named group
   * `secret`, only that group is masked.
   */
  patterns?: readonly RegExp[];
  /** What stands in a secret's place. Default: `[redacted]`. */
  mask?: string;
  /** @internal The values that were found to be secrets elsewhere in the session. */
  known?: KnownValues;
  /** @internal The secrets of one edit so far. With it, each different one gets a mask of its own. */
  numbers?: Map<string, number>;
  /** @internal It awaits approval, so only what `findTokens` finds is masked. */
  isRequest?: boolean;
  /** @internal Hears of each value that is masked. */
  onMask?: (value: string) => void;
};

export const DEFAULT_MASK = "[redacted]";

/** A terminal's colour code, as it is or as JSON writes it. */
// oxlint-disable-next-line no-control-regex
const COLOUR = /(?:\u001b|\\u001[bB])(?:\[[\d;:?]{0,40}[A-Za-z]|\(B)/g;

const scanners = new WeakMap<RegExp, RegExp>();

/** A copy that finds every match, so that a host's own pattern keeps its `lastIndex`. */
function scannerFor(pattern: RegExp): RegExp {
  const scanner =
    scanners.get(pattern) ?? new RegExp(pattern, `${pattern.flags.replace(/[dgy]/g, "")}dg`);
  scanners.set(pattern, scanner);

  return scanner;
}

function findMatches(patterns: readonly RegExp[], text: string, from: number): Finding[] {
  const findings: Finding[] = [];

  for (const scanner of patterns.map(scannerFor)) {
    scanner.lastIndex = from;

    for (let found; (found = scanner.exec(text));) {
      const match = { start: found.index, end: scanner.lastIndex };
      const secret = found.indices?.groups?.secret;
      const [start, end] = secret ?? [match.start, match.end];

      findings.push({ start, end, match, clue: secret ? undefined : "shape" });
      if (found[0] === "") scanner.lastIndex += (text.codePointAt(match.end) ?? 0) > 0xffff ? 2 : 1;
    }
  }

  return findings;
}

function scanPlain(text: string, options: RedactOptions, from: number): Finding[] {
  const { patterns = [], mask = DEFAULT_MASK, known } = options;
  const isValue = ({ start, end }: Span) =>
    !isStandIn(text.slice(start, Math.min(end, start + JUDGED_LENGTH)));

  function isUnmasked({ start, end }: Span): boolean {
    const around = text.slice(Math.max(0, end - mask.length - 6), start + mask.length + 6);
    const value = text.slice(start, Math.min(end, start + JUDGED_LENGTH)).replace(/ #\d+/, "");
    return !(mask && mask.includes(value) && around.replace(/ #\d+/, "").includes(mask));
  }

  return [
    ...findMatches([...SHAPES, ...patterns], text, from),
    ...[...findMatches(PLACES, text, from), ...findManifestValues(text, from)].filter(isValue),
    ...findNamedValues(text, from),
    ...(known?.find(text, from) ?? []),
  ].filter((finding) => finding.start < finding.end && isUnmasked(finding));
}

/**
 * The secrets from `from` on: unsorted, and possibly overlapping. Colour codes are read past, since
 * grep puts them between a name and its value, and even inside a token.
 */
export function scan(text: string, options: RedactOptions = {}, from = 0): Finding[] {
  const first = Math.max(0, from - REACH);
  const read = text.slice(first);
  if (!read.includes("\u001b") && !read.includes("\\u001")) return scanPlain(text, options, from);

  /** For each code: where it stood in the plain text, and how much has been taken out with it. */
  const codes: (readonly [at: number, removed: number])[] = [];
  let removed = 0;
  let plainFrom = from - first;

  const plain = read.replace(COLOUR, (code: string, at: number) => {
    codes.push([at - removed, (removed += code.length)]);
    plainFrom -= Math.max(0, Math.min(code.length, from - first - at));
    return "";
  });

  function place(position: number): number {
    let [low, high] = [0, codes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((codes[middle]?.[0] ?? 0) <= position) low = middle + 1;
      else high = middle;
    }
    return first + position + (codes[low - 1]?.[1] ?? 0);
  }

  const placed = ({ start, end }: Span) => ({ start: place(start), end: place(end - 1) + 1 });
  return scanPlain(plain, options, plainFrom).map((finding) => ({
    ...finding,
    ...placed(finding),
    match: placed(finding.match),
  }));
}

export function withoutColours(text: string): string {
  return text.replace(COLOUR, "");
}

/** The value that a span holds. */
export function valueAt(text: string, { start, end }: Span): string {
  return withoutColours(text.slice(start, end));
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

/**
 * The options for the parts of one edit. Two secrets that were masked alike would read as no change,
 * so the second becomes `[redacted #2]`.
 */
export function forOneEdit(options: RedactOptions | undefined): RedactOptions {
  return options?.numbers ? options : { ...options, numbers: new Map() };
}

/** A line that is removed and one that is added, as a patch or an edit block writes them. */
const PATCH = /^-.*\r?\n(?:\\.*\n)?\+|^@@|^<{7} /m;

/** The options for a text, which may be a patch. */
export function forText(text: string, options: RedactOptions | undefined) {
  return PATCH.test(text) ? forOneEdit(options) : options;
}

/** What stands in a value's place. */
export function maskFor(value: string, options: RedactOptions = {}): string {
  const { mask = DEFAULT_MASK, numbers, onMask } = options;
  const number = numbers?.get(value) ?? (numbers?.size ?? 0) + 1;
  numbers?.set(value, number);
  onMask?.(value);

  return number > 1 ? mask.replace(/]?$/, ` #${number}$&`) : mask;
}

/** The text from `from` to `to`, with a mask for each secret that starts before `to`. */
export function applyMask(
  text: string,
  secrets: readonly Span[],
  options?: RedactOptions,
  from = 0,
  to = text.length,
): string {
  let masked = "";
  let position = from;

  for (const secret of merge(secrets)) {
    if (secret.start >= to) break;

    masked += text.slice(position, secret.start) + maskFor(valueAt(text, secret), options);
    position = secret.end;
  }

  return masked + text.slice(position, to);
}
