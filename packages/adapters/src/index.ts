export { createAcpAdapter } from "./acp/adapter.ts";
export { connectAcp, type AcpConnection, type AcpOptions } from "./acp/connect.ts";
export type { Adapter, AdapterOptions, Format } from "./adapter.ts";
export { createAgUiAdapter } from "./ag-ui/adapter.ts";
export type { AgUiAgent } from "./ag-ui/agent.ts";
export { connectAgUi, type AgUiConnection, type AgUiOptions } from "./ag-ui/connect.ts";
export { createAiSdkAdapter } from "./ai-sdk/adapter.ts";
export type { ChatMessage as UseChatMessage, UseChatResult } from "./ai-sdk/chat/chat.ts";
export { fromUseChat, type UseChatProps } from "./ai-sdk/chat/from-use-chat.ts";
export { trackChatEnd } from "./ai-sdk/chat/track-chat-end.ts";
export { createAnthropicAdapter } from "./anthropic/adapter.ts";
export { createClaudeCodeAdapter, type ClaudeCodeAdapter } from "./claude-code/adapter.ts";
export type { ClaudeCodeReply } from "./claude-code/permissions.ts";
export { createCodexAdapter } from "./codex/adapter.ts";
export {
  createLangGraphAdapter,
  type LangGraphAdapter,
  type LangGraphOptions,
} from "./langgraph/adapter.ts";
export type { LangGraphCommand } from "./langgraph/commands.ts";
export { fromUseStream } from "./langgraph/live/from-use-stream.ts";
export type {
  UseStreamOptions,
  UseStreamProps,
  UseStreamResult,
} from "./langgraph/live/use-stream.ts";
export { createOpenAiChatAdapter, type OpenAiChatOptions } from "./openai-chat/adapter.ts";
export {
  createOpenAiResponsesAdapter,
  type OpenAiResponsesAdapter,
} from "./openai-responses/adapter.ts";
export type { ConnectionStore } from "./records/connection-store.ts";
export type { OpenAiOptions } from "./records/openai-turns.ts";
export { readStream, type ReadStreamOptions, type StreamSource } from "./stream/read-stream.ts";
export { readTranscript } from "./transcript/read-transcript.ts";
export type { Transcript } from "./transcript/transcript-reader.ts";
