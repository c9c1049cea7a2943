import type { FormatReader } from "../writer/adapter.ts";
import { acpFormat } from "./acp/adapter.ts";
import { agUiFormat } from "./ag-ui/adapter.ts";
import { aiSdkFormat } from "./ai-sdk/adapter.ts";
import { claudeCodeFormat } from "./claude-code/adapter.ts";
import { anthropicFormat } from "./anthropic/adapter.ts";
import { codexFormat } from "./codex/adapter.ts";
import { langGraphFormat } from "./langgraph/adapter.ts";
import { openAiChatFormat } from "./openai-chat/adapter.ts";
import { openAiResponsesFormat } from "./openai-responses/adapter.ts";
import { geminiFormat } from "./gemini/adapter.ts";
import { otelFormat } from "./otel/adapter.ts";
import { bedrockFormat } from "./bedrock/adapter.ts";
import { pydanticAiFormat } from "./pydantic-ai/adapter.ts";
import { openAiAgentsFormat } from "./openai-agents/adapter.ts";
import { opencodeFormat } from "./opencode/adapter.ts";

/** The formats that `readTranscript` knows. Later releases may add members. */
export type Format =
  | "ai-sdk"
  | "ag-ui"
  | "acp"
  | "langgraph"
  | "anthropic"
  | "openai-responses"
  | "openai-chat"
  | "gemini"
  | "otel"
  | "bedrock"
  | "pydantic-ai"
  | "openai-agents"
  | "opencode"
  | "claude-code"
  | "codex";

/**
 * Where two score the same, the earlier one wins, so
 * `openai-chat`, which reads plain `{ role, content }` histories, comes first.
 */
export const FORMATS: readonly FormatReader<Format>[] = [
  // One format a line.
  openAiChatFormat,
  openAiResponsesFormat,
  langGraphFormat,
  claudeCodeFormat,
  anthropicFormat,
  aiSdkFormat,
  codexFormat,
  agUiFormat,
  acpFormat,
  geminiFormat,
  otelFormat,
  bedrockFormat,
  pydanticAiFormat,
  openAiAgentsFormat,
  opencodeFormat,
];
