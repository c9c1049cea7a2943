import { redactHead } from "../secrets/redact-head.ts";
import { redactValue } from "../secrets/redact-value.ts";
import { redact, type RedactOptions } from "../secrets/redact.ts";
import { withVisibleControls } from "./invisible.ts";

/** Secrets are masked unless this is `false`. */
export type Masking = RedactOptions | false | undefined;

export type Preview = {
  readonly text: string;
  /** About how many characters are left out. */
  readonly omitted: number;
};

/** Longer than any row is wide, so that CSS still does the visible cutting. */
const LINE_LIMIT = 400;

/** Above this size a value is masked as JSON text, which need not read all of it. */
const DEEP_MASK_LIMIT = 200_000;

export function masked(text: string, masking: Masking): string {
  return masking === false ? text : redact(text, masking);
}

/** The start of a text, masked before it is cut. */
export function maskedHead(text: string, limit: number, masking: Masking): Preview {
  if (masking === false) {
    const head = text.length > limit ? text.slice(0, limit).replace(/[\ud800-\udbff]$/, "") : text;
    return { text: head, omitted: text.length - head.length };
  }
  const head = redactHead(text, limit, masking);
  return { text: head.text, omitted: head.cut ? Math.max(1, text.length - head.text.length) : 0 };
}

/** A text as one masked line of bounded length. */
export function maskedLine(text: string, masking: Masking): string {
  const head = maskedHead(text, LINE_LIMIT, masking);
  return withVisibleControls(head.text.replace(/\s+/g, " ").trim()) + (head.omitted > 0 ? "…" : "");
}

/** Any value as indented JSON, unmasked. Cycles, BigInts and errors come out readable. */
export function jsonText(value: unknown): string {
  const path: unknown[] = [];

  function replace(this: unknown, _key: string, part: unknown): unknown {
    if (typeof part === "bigint") return `${part}n`;
    if (typeof part !== "object" || part === null) return part;

    path.length = path.lastIndexOf(this) + 1;
    if (path.includes(part)) return "[Circular]";
    const plain =
      part instanceof Error
        ? String(part)
        : part instanceof Map || part instanceof Set
          ? [...part]
          : part;
    path.push(part, plain);
    return plain;
  }

  try {
    return JSON.stringify(value, replace, 2) ?? "";
  } catch {
    // A getter threw, or it is nested too deeply. The masking walk survives both.
    return JSON.stringify(redactValue(value), undefined, 2) ?? "";
  }
}

/** The walk that makes any value readable is slow, and for a preview plain JSON will do. */
function largeJson(value: unknown): string | undefined {
  try {
    const json = JSON.stringify(value, undefined, 2);
    return json.length > DEEP_MASK_LIMIT ? json : undefined;
  } catch {
    return undefined;
  }
}

/** The start of any value's text: a string as it is, and anything else as JSON. */
export function maskedValue(value: unknown, limit: number, masking: Masking): Preview {
  if (typeof value === "string") return maskedHead(value, limit, masking);

  const text = largeJson(value) ?? jsonText(value);
  if (masking === false || text.length > DEEP_MASK_LIMIT) return maskedHead(text, limit, masking);
  return maskedHead(jsonText(redactValue(value, masking)), limit, false);
}
