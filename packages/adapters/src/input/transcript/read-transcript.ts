import { checkType } from "./refusals.ts";
import { createTranscriptReader, type Transcript } from "./transcript-reader.ts";

/**
 * Reads a saved run or conversation, and detects its format by content. A bad line costs only
 * itself, and gives a diagnostic. It throws only when it can read nothing, and says why.
 */
export function readTranscript(input: string | Uint8Array): Transcript {
  checkType(input);

  const reader = createTranscriptReader();
  reader.push(input);
  return reader.end();
}
