export type { Adapter, AdapterOptions, Format } from "./adapter.ts";
export { readTranscript, type Transcript } from "./transcript/read-transcript.ts";
