import {
  createAcpAdapter,
  createAgUiAdapter,
  createAiSdkAdapter,
  createAnthropicAdapter,
  createBedrockAdapter,
  createClaudeCodeAdapter,
  createCodexAdapter,
  createGeminiAdapter,
  createLangGraphAdapter,
  createOpenAiAgentsAdapter,
  createOpenAiChatAdapter,
  createOpenAiResponsesAdapter,
  createOpencodeAdapter,
  createOtelAdapter,
  createPydanticAiAdapter,
} from "@stepfold/adapters";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { Conversation } from "../../index.ts";
import {
  acp,
  agUi,
  aiSdk,
  anthropic,
  bedrock,
  claudeCode,
  codex,
  gemini,
  langGraph,
  openAiAgents,
  openAiChat,
  openAiResponses,
  opencode,
  otel,
  pydanticAi,
} from "./records.ts";
import { Replay } from "./replay.tsx";

/**
 * One made-up exchange in each format, streamed through its real adapter. "Show code" has the
 * records. For a saved file, `readTranscript` detects the format by itself.
 */
export default {
  title: "Start here/Formats",
  component: Conversation,
  // They differ only in their records, which records.test.ts reads. The first is run in a browser.
  tags: ["!test"],
  parameters: { bare: true, controls: { disable: true } },
} satisfies Meta;

/** UI message chunks. */
export const AiSdk: StoryObj = {
  name: "AI SDK",
  render: () => <Replay createAdapter={createAiSdkAdapter} records={aiSdk} />,
  tags: ["test"],
  parameters: { docs: { story: { autoplay: true } } },
  async play({ canvas }) {
    await expect(await canvas.findByText(/rain is likely/, {}, { timeout: 20_000 })).toBeVisible();
  },
};

/** Events. */
export const AgUi: StoryObj = {
  name: "AG-UI",
  render: () => <Replay createAdapter={createAgUiAdapter} records={agUi} />,
};

/** JSON-RPC messages, in both directions. */
export const Acp: StoryObj = {
  name: "Agent Client Protocol",
  render: () => <Replay createAdapter={createAcpAdapter} records={acp} />,
};

/** A thread's messages. */
export const LangGraph: StoryObj = {
  name: "LangGraph",
  render: () => <Replay createAdapter={createLangGraphAdapter} records={langGraph} />,
};

/** Whole messages, and the events of a stream. */
export const Anthropic: StoryObj = {
  name: "Anthropic",
  render: () => <Replay createAdapter={createAnthropicAdapter} records={anthropic} />,
};

/** Responses, and the items that you send. */
export const OpenAiResponses: StoryObj = {
  name: "OpenAI Responses",
  render: () => <Replay createAdapter={createOpenAiResponsesAdapter} records={openAiResponses} />,
};

/** Chunks, and the messages that you send. */
export const OpenAiChat: StoryObj = {
  name: "Chat Completions",
  render: () => <Replay createAdapter={createOpenAiChatAdapter} records={openAiChat} />,
};

/** The lines of `--output-format stream-json`. */
export const ClaudeCode: StoryObj = {
  name: "Claude Code",
  render: () => <Replay createAdapter={createClaudeCodeAdapter} records={claudeCode} />,
};

/** The lines of `codex exec --json`, which leave out the prompt. */
export const Codex: StoryObj = {
  name: "Codex",
  render: () => <Replay createAdapter={createCodexAdapter} records={codex} />,
};

/** Chunks, and the contents that you send. */
export const Gemini: StoryObj = {
  name: "Gemini",
  render: () => <Replay createAdapter={createGeminiAdapter} records={gemini} />,
};

/** OTLP JSON, in the GenAI conventions. A trace is drawn once it has ended. */
export const Otel: StoryObj = {
  name: "OpenTelemetry",
  render: () => <Replay createAdapter={createOtelAdapter} records={otel} />,
};

/** The events of ConverseStream, and the messages that you send. */
export const Bedrock: StoryObj = {
  name: "Bedrock",
  render: () => <Replay createAdapter={createBedrockAdapter} records={bedrock} />,
};

/** A message history. */
export const PydanticAi: StoryObj = {
  name: "Pydantic AI",
  render: () => <Replay createAdapter={createPydanticAiAdapter} records={pydanticAi} />,
};

/** The events of a streamed run. */
export const OpenAiAgents: StoryObj = {
  name: "OpenAI Agents SDK",
  render: () => <Replay createAdapter={createOpenAiAgentsAdapter} records={openAiAgents} />,
};

/** The lines of `opencode run --format json`, which leave out the prompt. */
export const Opencode: StoryObj = {
  name: "opencode",
  render: () => <Replay createAdapter={createOpencodeAdapter} records={opencode} />,
};
