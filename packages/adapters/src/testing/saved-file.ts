import { readTranscript } from "../input/transcript/read-transcript.ts";
import { itemsOf, outline } from "./outline.ts";

/** Reads records as a file of JSON Lines, and gives what tests compare. */
export function readSaved(...records: unknown[]) {
  const text = records.map((record) => JSON.stringify(record)).join("\n");
  const { format, turns, diagnostics } = readTranscript(text);
  return { format, diagnostics, turns, lines: outline(turns), calls: itemsOf(turns, "tool") };
}
