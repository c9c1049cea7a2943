import { endOfString } from "./brackets.ts";
import type { Sink } from "./sink.ts";
import { parseJson } from "./values.ts";

/** Faults between strings that have only one reading. Python writes `NaN` and `Infinity`. */
const REPAIRS: readonly (readonly [RegExp, string, string])[] = [
  [/\bNaN\b|-?\bInfinity\b/g, "null", "a number that JSON cannot hold, which was read as null"],
  [/,(?=\s*[}\]])/g, "", "a trailing comma"],
  [/\u00a0/g, " ", "a no-break space"],
];

/** Parses a record. A slip that people and their tools make is mended, and reported. */
export function parseLeniently(sink: Sink, text: string, line: number): unknown {
  const value = parseJson(text);
  if (value !== undefined) return value;

  const faults = new Set<string>();
  let mended = "";

  for (let at = 0; at < text.length;) {
    const quote = text.indexOf('"', at);
    const end = quote === -1 ? text.length : endOfString(text, quote) + 1;
    if (end === 0) return undefined;

    let between = text.slice(at, quote === -1 ? end : quote);
    for (const [pattern, replacement, fault] of REPAIRS) {
      const before = between;
      between = between.replace(pattern, replacement);
      if (between !== before) faults.add(fault);
    }
    mended += between + (quote === -1 ? "" : text.slice(quote, end));
    at = end;
  }

  const repaired = faults.size > 0 ? parseJson(mended) : undefined;
  if (repaired !== undefined) {
    const message = `The record at line ${line} has ${[...faults].join(", and ")}.`;
    sink.onDiagnostic({ code: "repaired", message, line });
  }
  return repaired;
}
