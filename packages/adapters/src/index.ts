export type { Adapter, AdapterOptions, Format } from "./adapter.ts";
export { readTranscript, type Transcript } from "./transcript/read-transcript.ts";
export { createClaudeCodeAdapter, type ClaudeCodeAdapter } from "./claude-code/adapter.ts";
export type { ClaudeCodeReply } from "./claude-code/permissions.ts";
export { createAnthropicAdapter } from "./anthropic/adapter.ts";
