// What the command shares with the adapters. The published package has no entry for it.

export { checkSize } from "./transcript/refusals.ts";
export { createTranscriptReader, type TranscriptReader } from "./transcript/transcript-reader.ts";
