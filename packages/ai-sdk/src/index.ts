export type { JournalStorage } from "@stepfold/adapters/internal";
export type { AgentChatBindings } from "./bindings.ts";
export { useAgentChat, type AgentChatOptions, type AgentChatResult } from "./use-agent-chat.ts";
