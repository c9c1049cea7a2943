import type { Finding } from "./pattern.ts";
import { randomRuns } from "./secret-value.ts";

/** A value is looked up by a hash of its first characters, so none is shorter than this. */
const ANCHOR_LENGTH = 6;
const ANCHORS = 4096;

/** Of a longer value only the start is remembered, and the rest of its word is masked with it. */
const LONGEST = 128;

/** A shorter value counts only as a whole word. */
const UNMISTAKABLE = 12;

/** Random characters enough that a fingerprint's 44 bits leave far more than that to guess. */
const UNGUESSABLE = 20;

/** A dump of a whole vault must not fill the storage with fingerprints. */
const MAX_STORED = 500;

/** What is remembered of a value: a 12-bit hash of its start, its length, and a 32-bit hash. */
export type Fingerprint = readonly [anchor: number, length: number, hash: number];

const mix = (hash: number, text: string, at: number) =>
  Math.imul(hash ^ text.charCodeAt(at), 0x01000193);

/** Each character is shifted out again after `ANCHOR_LENGTH` steps. */
const roll = (anchor: number, text: string, at: number) =>
  ((anchor << 2) ^ (text.charCodeAt(at) * 157)) & (ANCHORS - 1);

function fingerprintOf(value: string): Fingerprint {
  const length = Math.min(value.length, LONGEST);
  let anchor = 0;
  let hash = length;

  for (let at = 0; at < length; at++) {
    if (at < ANCHOR_LENGTH) anchor = roll(anchor, value, at);
    hash = mix(hash, value, at);
  }
  return [anchor, length, hash];
}

/** `postgres`, `changeme` or `8080` may be a password, but also stands for itself all over a session. */
function isDistinctive(value: string): boolean {
  if (value.length < ANCHOR_LENGTH) return false;
  if (/^\d+$/.test(value)) return value.length >= 8;
  if (/^(?:python|postgres|mysql|node|sha|base|utf|oauth|ubuntu|v)-?[\d.]+$/i.test(value))
    return false;

  return /[^\p{L}\s_./:-]/u.test(value) || value.length >= 16 || randomRuns(value).length > 0;
}

export type KnownValues = ReturnType<typeof createKnownValues>;

/** Recognises the secrets of one session wherever they come back, by fingerprint alone. */
export function createKnownValues() {
  /** By anchor, then by length. */
  const table = Array.from<Map<number, Set<number>> | undefined>({ length: ANCHORS });
  const storable = new Map<string, Fingerprint>();
  let size = 0;

  function add([anchor, length, hash]: Fingerprint): void {
    const lengths = (table[anchor] ??= new Map<number, Set<number>>());
    const hashes = lengths.get(length) ?? new Set();
    if (!hashes.has(hash)) size += 1;
    lengths.set(length, hashes.add(hash));
  }

  function addStorable(print: Fingerprint): void {
    add(print);
    if (storable.size < MAX_STORED) storable.set(print.join(), print);
  }

  /** Where the longest known value that starts here ends, or else 0. */
  function endOfValue(text: string, start: number, lengths: Map<number, Set<number>>): number {
    let longest = 0;

    for (const [length, hashes] of lengths) {
      let end = start + length;
      let hash = length;
      for (let at = start; at < end; at++) hash = mix(hash, text, at);
      if (end > text.length || !hashes.has(hash)) continue;

      if (length === LONGEST) while (/[\w+/=.~-]/.test(text.charAt(end))) end += 1;
      const isInWord =
        /[a-z\d]/i.test(text.charAt(end)) ||
        /(?<!\\|-|%.)[a-z\d]$/i.test(text.slice(Math.max(0, start - 3), start));
      if (length >= UNMISTAKABLE || !isInWord) longest = Math.max(longest, end);
    }
    return longest;
  }

  return {
    size: () => size,

    /** Remembers a secret as it is, as a URL and JSON write it, and by its long random parts. */
    learn(secret: string): void {
      const value = secret.slice(0, LONGEST * 2);
      if (!isDistinctive(value)) return;

      const forms = [
        value,
        JSON.stringify(value).slice(1, -1),
        value.replace(/[ -~]+/g, encodeURIComponent),
        value.replace(/%[2-7][\da-f]/gi, decodeURIComponent),
        ...randomRuns(value).filter((run) => run.length >= 16),
      ];

      for (const form of new Set(forms)) {
        const start = form.slice(0, LONGEST);
        const isUuid = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(form);
        const runs = randomRuns(start).filter(
          (run) =>
            !/[a-z]{6}|[A-Z][a-z]{4}/.test(run) ||
            /^[\da-f]+$/.test(run) ||
            run.split(/\d+/).length > 4,
        );
        const isStorable = isUuid || runs.join("").length >= UNGUESSABLE;
        if (form.length >= ANCHOR_LENGTH) (isStorable ? addStorable : add)(fingerprintOf(form));
      }
    },

    /** The fingerprints that may be stored. That of a guessable password would confirm a guess. */
    fingerprints: (): Fingerprint[] =>
      [...storable].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, print]) => print),

    /** Takes back what `fingerprints` gave. Anything else in the list is skipped. */
    recall(stored: unknown): void {
      for (const print of Array.isArray(stored) ? stored : []) {
        const [anchor, length, hash]: unknown[] = Array.isArray(print) ? print : [];
        if (typeof anchor !== "number" || typeof length !== "number" || typeof hash !== "number")
          continue;
        if (length >= ANCHOR_LENGTH && length <= LONGEST)
          addStorable([anchor & (ANCHORS - 1), length, hash]);
      }
    },

    /** One pass over the text, however many values are known. */
    find(text: string, from = 0): Finding[] {
      const findings: Finding[] = [];
      let anchor = 0;
      let free = from;

      for (let at = from; size > 0 && at < text.length; at++) {
        anchor = roll(anchor, text, at);
        const start = at + 1 - ANCHOR_LENGTH;
        const lengths = table[anchor];
        const end = lengths && start >= free ? endOfValue(text, start, lengths) : 0;
        if (end === 0) continue;

        findings.push({ start, end, match: { start, end }, clue: "known" });
        free = end;
      }
      return findings;
    },
  };
}
