import type { Format } from "stepfold/adapters";
import { claudeCodeSession } from "../claude-code-session.ts";
import { langGraph, openAiAgents, pydanticAi } from "./frameworks.ts";
import { codex, otel } from "./logs.ts";
import { anthropic, bedrock, gemini, openAiChat, openAiResponses } from "./model-apis.ts";
import { acp, agUi, aiSdk, opencode } from "./protocols.ts";
import { script, type Records, type Script } from "./script.ts";

type Saved = { readonly type?: string; readonly event?: string; readonly data?: unknown };

const jsonLine = (record: Saved) => JSON.stringify(record);
const event = (data: unknown) => `data: ${JSON.stringify(data)}\n`;
const eventByType = (record: Saved) => `event: ${record.type}\n${event(record)}`;
const namedEvent = (record: Saved) => `event: ${record.event}\n${event(record.data)}`;

function file(recordsOf: (turn: Script) => Records, save: (record: Saved) => string) {
  return (size: number) => {
    const turns: string[] = [];
    for (let length = 0; length < size;) {
      const text = Array.from(recordsOf(script(turns.length)), save).join("\n");
      turns.push(text);
      length += text.length + 1;
    }
    return { text: turns.join("\n"), turns: turns.length };
  };
}

/** For each format, makes a file of at least `size` characters, and says how many turns it has. */
export const FILES: Record<Format, (size: number) => { text: string; turns: number }> = {
  "claude-code": claudeCodeSession,
  codex: file(codex, jsonLine),
  otel: file(otel, jsonLine),
  anthropic: file(anthropic, eventByType),
  "openai-chat": file(openAiChat, event),
  "openai-responses": file(openAiResponses, jsonLine),
  gemini: file(gemini, event),
  bedrock: file(bedrock, jsonLine),
  "ai-sdk": file(aiSdk, jsonLine),
  "ag-ui": file(agUi, jsonLine),
  acp: file(acp, jsonLine),
  opencode: file(opencode, event),
  langgraph: file(langGraph, namedEvent),
  "openai-agents": file(openAiAgents, jsonLine),
  "pydantic-ai": file(pydanticAi, jsonLine),
};
