// What a saved file needs and a live stream does not: people re-encode files, and edit them.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import JSON5 from "json5";

/** For a file that starts with these bytes: UTF-8, or the UTF-16 that a byte-order mark names. */
export function decoderFor(start: Uint8Array): TextDecoder {
  return new TextDecoder(getBOMEncoding(start) ?? undefined);
}

/** Python writes `NaN` and `Infinity`, which a turn cannot hold, since it is saved as JSON. */
function finiteOrNull(_key: string, value: unknown): unknown {
  return typeof value === "number" && !Number.isFinite(value) ? null : value;
}

/** Reads a record that is nearly JSON, as one with a trailing comma is. Undefined where it cannot. */
export function parseLoosely(text: string): unknown {
  try {
    // JSON5 would write a warning to the console for each of these two line separators.
    const escaped = text.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
    return JSON5.parse(escaped, finiteOrNull);
  } catch {
    return undefined;
  }
}
