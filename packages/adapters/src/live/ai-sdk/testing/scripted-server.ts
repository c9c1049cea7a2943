import {
  convertToModelMessages,
  createUIMessageStreamResponse,
  DefaultChatTransport,
  stepCountIs,
  streamText,
  tool,
  toUIMessageStream,
} from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { z } from "zod";

// A chat route on the real `streamText`. Only the model is scripted.

type Part = Record<string, unknown>;

/** What the model streams in one call. It pauses at a promise, and stops short at "hang". */
export type Reply = (Part | Promise<void> | "hang")[];

const prose = (kind: string) => (text: string) => [
  { type: `${kind}-start`, id: "0" },
  { type: `${kind}-delta`, id: "0", delta: text },
  { type: `${kind}-end`, id: "0" },
];

export const says = prose("text");
export const thinks = prose("reasoning");

export function calls(toolCallId: string, toolName: string, path: string): Part {
  return { type: "tool-call", toolCallId, toolName, input: JSON.stringify({ path }) };
}

export function finishes(unified: string): Part {
  const usage = { inputTokens: { total: 3 }, outputTokens: { total: 2 } };
  return { type: "finish", finishReason: { unified }, usage };
}

export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

const abortion = (signal?: AbortSignal) =>
  new Promise((_resolve, reject) => signal?.addEventListener("abort", () => reject(signal.reason)));

async function play(reply: Reply, controller: ReadableStreamDefaultController) {
  const types: unknown[] = [];
  for (const step of reply) {
    if (step === "hang") return;
    if (step instanceof Promise) await step;
    else {
      controller.enqueue(step);
      types.push(step["type"]);
    }
  }
  if (!types.includes("finish"))
    controller.enqueue(finishes(types.includes("tool-call") ? "tool-calls" : "stop"));
  controller.close();
}

export function scriptedServer(
  replies: Reply[],
  { renamesAnswers = false, maxSteps = 5, timeout, messageMetadata = () => undefined } = {},
) {
  const ran: string[] = [];
  const slow = gate();
  /** Each takes the place of the next request. */
  const failures: ((signal?: AbortSignal | null) => Promise<Response>)[] = [];
  const sent = [];

  const model = new MockLanguageModelV4({
    doStream: async () => {
      const reply = replies.shift();
      if (!reply) throw new Error("The model was called more often than its script allows.");
      return {
        stream: new ReadableStream({ start: (controller) => void play(reply, controller) }),
      };
    },
  });

  const run = tool({
    inputSchema: z.object({ path: z.string() }),
    async execute({ path }, { abortSignal }) {
      ran.push(path);
      if (path === "slow") await Promise.race([slow.opened, abortion(abortSignal)]);
      if (path === "locked") throw new Error("The file is locked");
      return `Done with ${path}`;
    },
  });

  async function fetch(_url: unknown, init?: RequestInit) {
    const request = sent.push({
      headers: new Headers(init?.headers),
      body: JSON.parse(await new Response(init?.body).text()),
    });
    const failure = failures.shift();
    if (failure) return failure(init?.signal);

    const result = streamText({
      model,
      messages: await convertToModelMessages(sent[request - 1].body.messages),
      tools: {
        read: run,
        remove: run,
        locate: tool({ inputSchema: z.object({ path: z.string() }) }),
      },
      toolApproval: { remove: "user-approval" },
      stopWhen: stepCountIs(maxSteps),
      timeout,
      abortSignal: init?.signal ?? undefined,
      onError() {},
    });
    const stream = toUIMessageStream({
      stream: result.stream,
      messageMetadata: messageMetadata(),
      onError: (error) => (error instanceof Error ? error.message : String(error)),
    });
    const named = new TransformStream({
      transform: (chunk, controller) =>
        controller.enqueue(
          renamesAnswers && chunk.type === "start" ? { ...chunk, messageId: `a${request}` } : chunk,
        ),
    });
    return createUIMessageStreamResponse({ stream: stream.pipeThrough(named) });
  }

  return {
    transport: new DefaultChatTransport({ fetch }),
    ran,
    slow,
    failures,
    sent,
    requests: () => sent.length,
    lastPrompt: () => JSON.stringify(model.doStreamCalls.at(-1)?.prompt),
  };
}
