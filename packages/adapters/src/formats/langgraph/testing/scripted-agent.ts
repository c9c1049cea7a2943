import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessageChunk } from "@langchain/core/messages";
import { ChatGenerationChunk } from "@langchain/core/outputs";
import { MemorySaver } from "@langchain/langgraph";
import { createAgent, humanInTheLoopMiddleware, tool } from "langchain";
import { z } from "zod";

const pieces = (text = "") => text.match(/.{1,6}/gs) ?? [];

/** Throws as a provider does unless each call has just one result, right after it. */
function checkHistory(messages) {
  const open = new Set();
  for (const message of messages) {
    if (message.type === "tool") {
      if (!open.delete(message.tool_call_id)) throw new Error("400 A result follows no call.");
      continue;
    }
    if (open.size > 0) break;
    if (message.invalid_tool_calls?.length) throw new Error("400 A call's arguments are not JSON.");
    if (!message.text && !message.tool_calls?.length) throw new Error("400 A message is empty.");
    for (const { id } of message.tool_calls ?? []) open.add(id);
  }
  if (open.size > 0) throw new Error("400 A call has no result.");
}

/**
 * A scripted model. It streams the next of its replies, `{ think, say, calls, hold, fail, finish }`,
 * or what a function makes of the messages. A reply's `at` is awaited in the middle of each part.
 */
class ScriptedModel extends BaseChatModel {
  constructor(replies, label = "ai") {
    super({});
    Object.assign(this, { replies, label, asked: 0 });
  }

  _llmType() {
    return "scripted";
  }

  bindTools() {
    return this;
  }

  async *_streamResponseChunks(messages, { signal }, run) {
    const id = `${this.label}-${++this.asked}`;
    checkHistory(messages);

    const reply = Array.isArray(this.replies)
      ? this.replies[this.asked - 1]
      : this.replies(messages);
    const { think, say, calls = [], hold, fail, finish, at } = reply ?? { say: "Done." };
    const parts = {
      reasoning: pieces(think).map((reasoning) => ({
        content: [{ type: "reasoning", reasoning, index: 0 }],
      })),
      text: pieces(say).map((text) => ({
        content: [{ type: "text", text, index: think ? 1 : 0 }],
      })),
      arguments: calls.flatMap(([callId, name, args], position) => {
        const index = position + [think, say].filter(Boolean).length;
        const deltas = pieces(JSON.stringify(args)).map((part) => ({ index, args: part }));
        return [{ index, id: callId, name, args: "" }, ...deltas].map((part) => ({
          tool_call_chunks: [{ type: "tool_call_chunk", ...part }],
        }));
      }),
      end: [
        {
          usage_metadata: { input_tokens: 10, output_tokens: 5, total_tokens: 15 },
          response_metadata: finish ? { finish_reason: finish } : {},
        },
      ],
    };

    await at?.("start", signal);
    for (const [part, chunks] of Object.entries(parts)) {
      if (part === "end") await hold;
      if (part === "end" && fail) throw new Error(fail);

      for (const [position, fields] of chunks.entries()) {
        if (position === chunks.length - 1) await at?.(part, signal);
        const message = new AIMessageChunk({ id, content: [], ...fields });
        const chunk = new ChatGenerationChunk({ text: "", message });
        yield chunk;
        await run?.handleLLMNewToken("", undefined, undefined, undefined, undefined, { chunk });
      }
    }
  }

  async _generate(messages, options, run) {
    let whole;
    for await (const chunk of this._streamResponseChunks(messages, options, run))
      whole = whole ? whole.concat(chunk) : chunk;
    return { generations: [whole] };
  }
}

/** The real agent over the scripted model. `removed` lists what its `rm` tool really ran on. */
export function scriptedAgent(replies, { review, mode, tools = [], label, nested, inTool } = {}) {
  const removed = [];
  const model = new ScriptedModel(replies, label);
  const rm = tool(
    async ({ path }, { signal }) => {
      if (path === "locked") throw new Error("It is locked.");
      removed.push(path);
      await inTool?.(signal);
      return `removed ${path}`;
    },
    { name: "rm", description: "Removes a file.", schema: z.object({ path: z.string() }) },
  );
  const agent = createAgent({
    model,
    tools: [rm, ...tools],
    middleware: review
      ? [humanInTheLoopMiddleware({ interruptOn: { rm: review }, interruptMode: mode })]
      : [],
    checkpointer: nested ? undefined : new MemorySaver(),
  });
  return { agent, model, removed };
}
