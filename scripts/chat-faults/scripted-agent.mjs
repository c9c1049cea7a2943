// A scripted model and two real tools. Asked to refund, it reasons, asks to call `refund`, and once
// that has a result it answers. Asked anything else, it greets.
import { APICallError, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { z } from "zod";

export const ANSWER = "That is settled.";
export const GREETING = "Hello there.";

/** Refuses a history as providers do: a call needs whole arguments, and a result in the next message. */
function checkHistory(prompt) {
  prompt.forEach(({ role, content }, at) => {
    if (role !== "assistant") return;
    const results = prompt[at + 1]?.role === "tool" ? prompt[at + 1].content : [];
    for (const { type, toolCallId, input } of content) {
      if (type !== "tool-call") continue;
      if (typeof input?.order !== "string") throw new Error(`${toolCallId} has broken arguments.`);
      const count = results.filter((result) => result.toolCallId === toolCallId).length;
      if (count !== 1) throw new Error(`${toolCallId} has ${count} results.`);
    }
  });
}

export function providerError(statusCode) {
  const message = `The provider answered ${statusCode}.`;
  return new APICallError({
    message,
    url: "",
    requestBodyValues: {},
    statusCode,
    isRetryable: false,
  });
}

/** `pass(moment, signal)` is awaited at each moment at which a fault can strike, and may throw. */
export function scriptedAgent(pass) {
  const log = { ran: [], finished: [], answered: 0, refused: [] };
  let calls = 0;

  async function* reply(prompt, signal) {
    const prose = async function* (kind, text, moment) {
      yield { type: `${kind}-start`, id: "0" };
      yield { type: `${kind}-delta`, id: "0", delta: text };
      if (moment) await pass(moment, signal);
      yield { type: `${kind}-end`, id: "0" };
    };
    const finish = (unified) => {
      const usage = { inputTokens: { total: 30 }, outputTokens: { total: 2 } };
      return { type: "finish", finishReason: { unified }, usage };
    };

    const last = prompt.at(-1);
    if (last.role === "tool" || !JSON.stringify(last.content).includes("Refund")) {
      yield* prose("text", last.role === "tool" ? ANSWER : GREETING);
      log.answered++;
      return yield finish("stop");
    }

    const id = `call-${++calls}`;
    yield* prose("reasoning", "The order qualifies.", "in reasoning");
    yield* prose("text", "I will refund it.", "in text");
    yield { type: "tool-input-start", id, toolName: "refund" };
    yield { type: "tool-input-delta", id, delta: '{"order":"A-' };
    await pass("in arguments", signal);
    yield { type: "tool-input-delta", id, delta: '1042"}' };
    yield { type: "tool-input-end", id };
    yield { type: "tool-call", toolCallId: id, toolName: "refund", input: '{"order":"A-1042"}' };
    yield finish("tool-calls");
  }

  async function* reported(parts, signal) {
    try {
      yield* parts;
    } catch (error) {
      if (signal?.aborted) throw signal.reason;
      yield { type: "error", error };
    }
  }

  const model = new MockLanguageModelV4({
    async doStream({ prompt, abortSignal }) {
      try {
        checkHistory(prompt);
      } catch (error) {
        log.refused.push(error.message);
        throw error;
      }
      if (prompt.at(-1).role === "tool") await pass("between steps", abortSignal);
      return { stream: ReadableStream.from(reported(reply(prompt, abortSignal), abortSignal)) };
    },
  });

  const refund = tool({
    inputSchema: z.object({ order: z.string() }),
    async execute(_input, { toolCallId, abortSignal }) {
      log.ran.push(toolCallId);
      await pass("in the tool", abortSignal);
      log.finished.push(toolCallId);
      return "Refunded";
    },
  });

  return { model, tools: { refund }, log };
}
