import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import {
  convertToModelMessages,
  stepCountIs,
  streamText,
  toUIMessageStream,
  type UIMessage,
} from "ai";
import { createRunMetadata } from "stepfold/server";
import { askForName, type NamingRequest } from "./naming.ts";
import type { Project } from "./project.ts";
import { createScriptedModel } from "./scripted-model.ts";
import { NEEDS_APPROVAL, toolsFor } from "./tools.ts";

export type Env = Readonly<Record<string, string | undefined>>;

const MAX_STEPS = 12;

const INSTRUCTIONS =
  "You are a coding agent in a small JavaScript project. Look before you edit, run the tests to check your work, and answer briefly in Markdown. If the user denies a call, do not try it again.";

function configuredModel({
  PLAYGROUND_BASE_URL: baseURL,
  PLAYGROUND_MODEL: name,
  PLAYGROUND_API_KEY: apiKey,
}: Env) {
  if (!baseURL && !name && !apiKey) return undefined;
  if (!baseURL || !name)
    throw new Error("To use a real model, set both PLAYGROUND_BASE_URL and PLAYGROUND_MODEL.");
  if (!URL.canParse(baseURL)) throw new Error("PLAYGROUND_BASE_URL is not a URL.");

  return createOpenAICompatible({ name: "playground", baseURL, apiKey, includeUsage: true })(name);
}

/** The model that the environment names, or else the scripted one. */
export function createAgent(env: Env, pace?: () => Promise<unknown>) {
  const configured = configuredModel(env);
  const model = configured ?? createScriptedModel(pace);
  const key = env["PLAYGROUND_API_KEY"];

  /** An endpoint may quote the key in its refusal, and errors go to the page. */
  function describeError(error: unknown): string {
    const message = error instanceof Error ? error.message : String(error);
    return key ? message.replaceAll(key, "[key]") : message;
  }

  async function answer(messages: UIMessage[], project: Project, abortSignal: AbortSignal) {
    const { stream } = streamText({
      model,
      instructions: INSTRUCTIONS,
      messages: await convertToModelMessages(messages),
      tools: toolsFor(project),
      toolApproval: NEEDS_APPROVAL,
      stopWhen: stepCountIs(MAX_STEPS),
      abortSignal,
      onError: ({ error }) => console.error(describeError(error)),
    });

    return toUIMessageStream({
      stream,
      onError: describeError,
      messageMetadata: createRunMetadata(),
    });
  }

  const name = (context: NamingRequest, signal: AbortSignal) => askForName(model, context, signal);

  return { modelName: model.modelId, isScripted: !configured, answer, name, describeError };
}
