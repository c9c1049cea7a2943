import Anthropic from "@anthropic-ai/sdk";
import { expect, test } from "vitest";
import { createActivityStore } from "../../../../store/src/index.ts";
import { outline } from "../../testing/outline.ts";
import { readStream } from "../../input/stream/read-stream.ts";
import { createAnthropicAdapter } from "./adapter.ts";
import { streamed, text, thinking, toolUse } from "./testing/messages.ts";

function sse(events: { type: string }[]) {
  const body = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  return new Response(body.join(""), { headers: { "content-type": "text/event-stream" } });
}

/** The real client, over a `fetch` that gives scripted responses. */
function chat(...responses: Response[]) {
  const fetch = async () => responses.shift() ?? Response.error();
  const client = new Anthropic({
    apiKey: "unused",
    baseURL: "http://scripted.test",
    fetch,
    maxRetries: 0,
  });
  const store = createActivityStore();
  const adapter = createAnthropicAdapter();
  const messages: Anthropic.MessageParam[] = [];

  async function send(content: Anthropic.MessageParam["content"]) {
    messages.push({ role: "user", content });
    store.dispatch("s", adapter.push(messages.at(-1)));
    const stream = client.messages.stream({ model: "scripted", max_tokens: 100, messages });
    await readStream(stream, { adapter, store, sessionId: "s" });
    return outline(store.turns("s"));
  }
  return send;
}

test("a tool loop over the SDK's stream is one turn", async () => {
  const send = chat(
    sse(streamed("m1", [thinking("Check"), toolUse("a", "weather", { city: "Oslo" })], "tool_use")),
    sse(streamed("m2", [text("It snows.")])),
  );
  const before = ["user Weather?", "reasoning Check"];

  expect(await send("Weather?")).toEqual([["waiting", ...before, "tool weather pending"]]);
  expect(await send([{ type: "tool_result", tool_use_id: "a", content: "snow" }])).toEqual([
    ["completed", ...before, "tool weather succeeded", "text It snows."],
  ]);
});

test("a request that the SDK rejects for its rate ends the turn as rate-limited", async () => {
  const error = { type: "error", error: { type: "rate_limit_error", message: "Slow down" } };
  const send = chat(Response.json(error, { status: 429 }));
  expect(await send("Hi")).toEqual([
    ["rate-limited", "user Hi", expect.stringContaining("Slow down")],
  ]);
});
