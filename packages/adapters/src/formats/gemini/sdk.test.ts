import { GoogleGenAI } from "@google/genai";
import { expect, onTestFinished, test } from "vitest";
import { createActivityStore } from "../../../../store/src/index.ts";
import { readStream } from "../../input/stream/read-stream.ts";
import { serve } from "../../testing/loopback.ts";
import { outline } from "../../testing/outline.ts";
import { turnsOf } from "../../testing/replay.ts";
import { createGeminiAdapter } from "./adapter.ts";

// The real SDK, against a scripted model on loopback. It runs the tool itself.

const prompt = { role: "user", parts: [{ text: "Rain?" }] };
const weather = {
  tool: async () => ({ functionDeclarations: [{ name: "weather" }] }),
  callTool: async () => [{ functionResponse: { name: "weather", response: { output: "Dry" } } }],
};
const question = () => ({ model: "scripted", contents: [prompt], config: { tools: [weather] } });
const turn = ["completed", "user Rain?", "reasoning Hm", "tool weather succeeded", "text No"];

async function scriptedModel(request) {
  const { contents } = await request.json();
  const parts =
    contents.length > 1
      ? [{ text: "No" }]
      : [{ text: "Hm", thought: true }, { functionCall: { name: "weather", args: {} } }];
  const body = JSON.stringify({
    responseId: `response-${contents.length}`,
    candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }],
  });
  return new Response(request.url.includes("alt=sse") ? `data: ${body}\n\n` : body);
}

async function clientOf(handle) {
  const { url: baseUrl, close } = await serve(handle);
  onTestFinished(close);
  const httpOptions = { baseUrl, retryOptions: { attempts: 1 } };
  return new GoogleGenAI({ vertexai: false, apiKey: "fake", httpOptions });
}

async function streamed({ models }) {
  const [store, adapter] = [createActivityStore(), createGeminiAdapter()];
  store.dispatch("s", adapter.push(prompt));
  const stream = models.generateContentStream(question());
  await readStream(stream, { adapter, store, sessionId: "s" });
  return outline(store.turns("s"));
}

test("a stream is one turn, with the tool's result", async () => {
  expect(await streamed(await clientOf(scriptedModel))).toEqual([turn]);
});

test("a whole response shows the same turn, and so does a chat's history", async () => {
  const { models, chats } = await clientOf(scriptedModel);
  const response = await models.generateContent(question());
  expect(outline(turnsOf(createGeminiAdapter, [prompt, response]))).toEqual([turn]);

  const chat = chats.create({ model: "scripted", config: { tools: [weather] } });
  await chat.sendMessage({ message: "Rain?" });
  expect(outline(turnsOf(createGeminiAdapter, chat.getHistory()))).toEqual([
    turn.with(0, "unknown"),
  ]);
});

test("an exhausted quota is a rate limit", async () => {
  const error = { code: 429, status: "RESOURCE_EXHAUSTED", message: "No quota" };
  const client = await clientOf(() => Response.json({ error }, { status: 429 }));
  expect((await streamed(client))[0][0]).toBe("rate-limited");
});
