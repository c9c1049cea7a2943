// What the command and the AI SDK's hook share with the adapters. The published package has no entry
// for it.

export { createAllowGuard, type AllowGuardOptions } from "./ai-sdk/allow-guard.ts";
export { withoutBrokenStep } from "./ai-sdk/chat/chat-edits.ts";
export { ChatLink } from "./ai-sdk/chat/chat-link.ts";
export { failure, type Outcome } from "./ai-sdk/chat/endings.ts";
export { linkOf } from "./ai-sdk/chat/from-use-chat.ts";
export type { JournalStorage } from "./ai-sdk/chat/journal.ts";
export { ResponseWatch } from "./ai-sdk/response-watch.ts";
export { createRunMetadata } from "./ai-sdk/run-metadata.ts";
export { recordOf, withRecord } from "./ai-sdk/run-record.ts";
export { checkSize } from "./transcript/refusals.ts";
export { createTranscriptReader, type TranscriptReader } from "./transcript/transcript-reader.ts";
