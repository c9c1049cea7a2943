export { createAcpAdapter } from "./formats/acp/adapter.ts";
export { connectAcp, type AcpConnection, type AcpOptions } from "./live/acp/connect.ts";
export type { Adapter, AdapterOptions, FormatReader, Framing } from "./writer/adapter.ts";
export type { Format } from "./formats/all.ts";
export { createAgUiAdapter } from "./formats/ag-ui/adapter.ts";
export type { AgUiAgent } from "./live/ag-ui/agent.ts";
export { connectAgUi, type AgUiConnection, type AgUiOptions } from "./live/ag-ui/connect.ts";
export { createAiSdkAdapter } from "./formats/ai-sdk/adapter.ts";
export type { ChatMessage as UseChatMessage, UseChatResult } from "./live/ai-sdk/chat.ts";
export { fromUseChat, type UseChatProps } from "./live/ai-sdk/from-use-chat.ts";
export { trackChatEnd } from "./live/ai-sdk/track-chat-end.ts";
export { createAnthropicAdapter } from "./formats/anthropic/adapter.ts";
export { createClaudeCodeAdapter, type ClaudeCodeAdapter } from "./formats/claude-code/adapter.ts";
export type { ClaudeCodeReply } from "./formats/claude-code/replies.ts";
export { createCodexAdapter } from "./formats/codex/adapter.ts";
export { connectCodex, type CodexConnection, type CodexOptions } from "./live/codex/connect.ts";
export {
  createLangGraphAdapter,
  type LangGraphAdapter,
  type LangGraphOptions,
} from "./formats/langgraph/adapter.ts";
export type { LangGraphCommand } from "./formats/langgraph/commands.ts";
export { fromUseStream } from "./live/langgraph/from-use-stream.ts";
export type {
  UseStreamOptions,
  UseStreamProps,
  UseStreamResult,
} from "./live/langgraph/use-stream.ts";
export { createOpenAiChatAdapter, type OpenAiChatOptions } from "./formats/openai-chat/adapter.ts";
export {
  createOpenAiResponsesAdapter,
  type OpenAiResponsesAdapter,
} from "./formats/openai-responses/adapter.ts";
export { createGeminiAdapter } from "./formats/gemini/adapter.ts";
export { createOtelAdapter } from "./formats/otel/adapter.ts";
export { createBedrockAdapter } from "./formats/bedrock/adapter.ts";
export { createPydanticAiAdapter } from "./formats/pydantic-ai/adapter.ts";
export { createOpenAiAgentsAdapter } from "./formats/openai-agents/adapter.ts";
export { createOpencodeAdapter, type OpencodeOptions } from "./formats/opencode/adapter.ts";
export { connectAdk, type AdkOptions } from "./live/gemini/connect.ts";
export { createAdkRoute, type AdkRouteOptions } from "./live/gemini/route.ts";
export { connectOpenAiAgents, type OpenAiAgentsOptions } from "./live/openai-agents/connect.ts";
export {
  createOpenAiAgentsRoute,
  type OpenAiAgentsRouteOptions,
  type PausedRun,
} from "./live/openai-agents/route.ts";
export type { OpencodeClient } from "./live/opencode/client.ts";
export { connectOpencode, type OpencodeConnectionOptions } from "./live/opencode/connect.ts";
export type { Connection } from "./live/connection.ts";
export type { ConnectionStore } from "./live/connection-store.ts";
export type { OpenAiOptions } from "./formats/common/openai-turns.ts";
export {
  readStream,
  type ReadStreamOptions,
  type StreamSource,
} from "./input/stream/read-stream.ts";
export { readTranscript } from "./input/transcript/read-transcript.ts";
export type { Transcript } from "./input/transcript/transcript-reader.ts";
export type { AgentWriter, CallFacts, CallStart } from "./writer/agent-writer.ts";
export { Blocks } from "./writer/blocks.ts";
export { defineFormat, type FormatDefinition, type Mapping } from "./writer/define-format.ts";
export { endingFor, failureOf } from "./writer/endings.ts";
export {
  argumentsOf,
  asFields,
  asId,
  asList,
  asNumber,
  asText,
  asTime,
  type Fields,
} from "./writer/fields.ts";
export { MessageWriter } from "./writer/message-writer.ts";
export { NamedTurns } from "./writer/named-turns.ts";
export { usageReader, type UsageFields } from "./writer/usage-reader.ts";
export type { TurnWriter } from "./writer/turn-writer.ts";
export type { Ending } from "./writer/turn-tracker.ts";
export type { Writer } from "./writer/writer.ts";
