import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessageChunk } from "@langchain/core/messages";
import { ChatGenerationChunk } from "@langchain/core/outputs";
import { MemorySaver } from "@langchain/langgraph";
import { createAgent, humanInTheLoopMiddleware, tool } from "langchain";
import { z } from "zod";

const pieces = (text = "") => text.match(/.{1,6}/gs) ?? [];

/** A scripted model: it streams the next of its replies, `{ think, say, calls, hold, fail }`. */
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

  async *_streamResponseChunks(_messages, _options, run) {
    const { think, say, calls = [], hold, fail } = this.replies[this.asked++] ?? { say: "Done." };
    const id = `${this.label}-${this.asked}`;
    const chunks = [
      ...pieces(think).map((reasoning) => ({
        content: [{ type: "reasoning", reasoning, index: 0 }],
      })),
      ...pieces(say).map((text) => ({ content: [{ type: "text", text, index: think ? 1 : 0 }] })),
      ...calls.flatMap(([callId, name, args], position) => {
        const index = position + [think, say].filter(Boolean).length;
        const parts = pieces(JSON.stringify(args)).map((part) => ({ index, args: part }));
        return [{ index, id: callId, name, args: "" }, ...parts].map((part) => ({
          tool_call_chunks: [{ type: "tool_call_chunk", ...part }],
        }));
      }),
      { usage_metadata: { input_tokens: 10, output_tokens: 5, total_tokens: 15 } },
    ];

    for (const fields of chunks) {
      if (fields.usage_metadata) await hold;
      if (fields.usage_metadata && fail) throw new Error(fail);
      const message = new AIMessageChunk({ id, content: [], ...fields });
      const chunk = new ChatGenerationChunk({ text: "", message });
      yield chunk;
      await run?.handleLLMNewToken("", undefined, undefined, undefined, undefined, { chunk });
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
export function scriptedAgent(replies, { review, mode, tools = [], label, nested } = {}) {
  const removed = [];
  const model = new ScriptedModel(replies, label);
  const rm = tool(
    ({ path }) => {
      if (path === "locked") throw new Error("It is locked.");
      removed.push(path);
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
