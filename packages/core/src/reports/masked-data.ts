import { jsonText } from "../display/masked-text.ts";
import { redactValue } from "../secrets/redact-value.ts";
import { redact, type RedactOptions } from "../secrets/redact.ts";
import { parseExact } from "../timeline/exact-json.ts";
import { isRecord } from "../timeline/values.ts";
import { withoutTerminalCodes } from "../tools/output.ts";

/** `redactValue` keeps nothing from below this depth. */
const MAX_DEPTH = 100;

function uncovered(value: unknown, options: RedactOptions | undefined, depth = 0): unknown {
  if (typeof value === "string") {
    const plain = withoutTerminalCodes(value);
    return plain !== value && redact(plain, options) !== plain ? plain : value;
  }
  if (depth > MAX_DEPTH) return value;

  const inner = (part: unknown) => uncovered(part, options, depth + 1);
  if (Array.isArray(value)) return value.map(inner);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inner(part)]));
}

/**
 * A masked, JSON-safe copy. A colour code inside a secret, such as grep puts there, would hide it
 * from the patterns, so a text that holds a secret first loses its colours.
 */
export function maskedData(value: unknown, options: RedactOptions | undefined): unknown {
  const text = jsonText(value);
  const hasCodes = text.includes("\\u001b");
  return redactValue(hasCodes ? uncovered(parseExact(text), options) : value, options);
}
