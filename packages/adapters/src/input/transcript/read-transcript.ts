import type { FormatReader } from "../../writer/adapter.ts";
import { checkType } from "./refusals.ts";
import { createTranscriptReader, type Transcript } from "./transcript-reader.ts";

/**
 * Reads a saved run or conversation, and detects its format by content. A bad line costs only
 * itself, and gives a diagnostic. It throws only when it can read nothing, and says why.
 * `formats` adds those made with `defineFormat`, which win where a built-in one fits as well.
 */
export function readTranscript<Own extends string = never>(
  input: string | Uint8Array,
  { formats }: { readonly formats?: readonly FormatReader<Own>[] } = {},
): Transcript<Own> {
  checkType(input);

  const reader = createTranscriptReader(undefined, formats);
  reader.push(input);
  return reader.end();
}
