import type { LanguageModel } from "ai";
import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { namingRequest } from "./naming.ts";
import { nextStep, THOUGHTS, type Result, type Step } from "./script.ts";

type Model = Extract<LanguageModel, { specificationVersion: "v4" }>;
type Prompt = Parameters<Model["doStream"]>[0]["prompt"];
type Stream = Awaited<ReturnType<Model["doStream"]>>["stream"];
type Part = Stream extends ReadableStream<infer Each> ? Each : never;

/** A script consumes no tokens, and does not pretend to. */
const NO_USAGE = {
  inputTokens: {
    total: undefined,
    noCache: undefined,
    cacheRead: undefined,
    cacheWrite: undefined,
  },
  outputTokens: { total: undefined, text: undefined, reasoning: undefined },
};

function resultsOf(prompt: Prompt): Result[] {
  return prompt
    .slice(prompt.findLastIndex(({ role }) => role === "user"))
    .flatMap((message) => (message.role === "tool" ? message.content : []))
    .flatMap((part): Result | [] => {
      if (part.type !== "tool-result") return [];
      const { toolName: tool, output } = part;
      if (output.type === "execution-denied") return { tool, outcome: "denied", text: "" };

      const text = output.type === "text" || output.type === "error-text" ? output.value : "";
      return { tool, outcome: output.type.startsWith("error") ? "failed" : "succeeded", text };
    });
}

function* partsOf({ thought, says, calls = [] }: Step): Generator<Part> {
  for (const [kind, text] of [
    ["reasoning", thought?.text],
    ["text", says],
  ] as const) {
    if (!text) continue;
    const id = randomUUID();
    yield { type: `${kind}-start`, id };
    for (const delta of text.split(/(?<= )/)) yield { type: `${kind}-delta`, id, delta };
    yield { type: `${kind}-end`, id };
  }

  for (const [toolName, input] of calls)
    yield { type: "tool-call", toolCallId: randomUUID(), toolName, input: JSON.stringify(input) };

  const unified = calls.length > 0 ? "tool-calls" : "stop";
  yield { type: "finish", finishReason: { unified, raw: undefined }, usage: NO_USAGE };
}

/** A thought has its name in the script. A session is named by its request's first words. */
function nameFor(prompt: Prompt): string {
  const [part] = prompt.findLast((message) => message.role === "user")?.content ?? [];
  const { request, reasoning } = namingRequest.parse(
    part?.type === "text" && JSON.parse(part.text),
  );
  if (reasoning)
    return Object.values(THOUGHTS).find(({ text }) => reasoning.includes(text))?.name ?? "";

  const [sentence = ""] = request.trim().split(/[.?!](?:\s|$)|\n/);
  return sentence
    .replace(/[*_`#>]/g, "")
    .trim()
    .split(/\s+/)
    .slice(0, 8)
    .join(" ");
}

/** A stand-in for a model. `pace` is awaited before each piece that it streams. */
export function createScriptedModel(pace: () => Promise<unknown> = () => pause(35)): Model {
  return {
    specificationVersion: "v4",
    provider: "playground",
    modelId: "scripted",
    supportedUrls: {},

    doGenerate: async ({ prompt }) => ({
      content: [{ type: "text", text: nameFor(prompt) }],
      finishReason: { unified: "stop", raw: undefined },
      usage: NO_USAGE,
      warnings: [],
    }),

    async doStream({ prompt, abortSignal }) {
      const parts = partsOf(nextStep(resultsOf(prompt)));
      const stream = new ReadableStream<Part>({
        async pull(controller) {
          await pace();
          abortSignal?.throwIfAborted();
          const { done, value } = parts.next();
          if (done) controller.close();
          else controller.enqueue(value);
        },
      });
      return { stream };
    },
  };
}
