import { isRecord } from "@stepfold/core/internal";
import type { Sink } from "./sink.ts";

/** Far beyond any real record, and shallow enough for code that recurses, as `JSON.stringify` does. */
export const MAX_DEPTH = 256;

/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * The value of each text, or undefined if any is not JSON. For small records such as deltas, one
 * call of `JSON.parse` on a list of them is much faster than a call for each.
 */
export function parseTogether(texts: readonly string[]): readonly unknown[] | undefined {
  // A string cannot hold a line break, so one that is cut off cannot run on into the next text.
  const values = parseJson(`[${texts.join(",\n")}]`);
  return Array.isArray(values) && values.length === texts.length ? values : undefined;
}

/** Undefined where the text cannot be read. One that is read in spite of a slip is reported. */
export function parseRecord(sink: Sink, text: string, line: number): unknown {
  const value = parseJson(text);
  if (value !== undefined) return value;

  const repaired = sink.parseLoosely?.(text);
  if (repaired !== undefined) {
    const message = `The record at line ${line} is not strict JSON, and was read as JSON5.`;
    sink.onDiagnostic({ code: "repaired", message, line });
  }
  return repaired;
}

/** Whether a list is one record. Any other is a list of records. */
export function isTuple({ framings = [] }: Sink, list: readonly unknown[]): boolean {
  return list.length >= 2 && list.length <= 3 && framings.some((each) => each.isTuple?.(list));
}

function isDeeperThan(value: unknown, limit: number): boolean {
  if (limit === 0) return isContainer(value);

  // Most members are texts and numbers, and a call for each would double the cost of the walk.
  if (Array.isArray(value)) {
    for (const member of value)
      if (typeof member === "object" && isDeeperThan(member, limit - 1)) return true;
  } else if (isRecord(value)) {
    for (const key in value)
      if (typeof value[key] === "object" && isDeeperThan(value[key], limit - 1)) return true;
  }
  return false;
}

export function reportTooDeep(sink: Sink, line: number): void {
  const message = `Line ${line} has a record nested more than ${MAX_DEPTH} levels deep, which is the limit.`;
  sink.onDiagnostic({ code: "too-deep", message, line });
}

/** Hands on the records in a value that was parsed from `length` characters. */
export function emitValue(sink: Sink, value: unknown, line: number, length: number): void {
  // A level takes two brackets, so a short text needs no walk.
  if (length > 2 * MAX_DEPTH && isDeeperThan(value, MAX_DEPTH)) return reportTooDeep(sink, line);

  if (!Array.isArray(value) || isTuple(sink, value)) return sink.onRecord(value, line);
  for (const member of value) emitValue(sink, member, line, 0);
}

export function isContainer(value: unknown): boolean {
  return typeof value === "object" && value !== null;
}
