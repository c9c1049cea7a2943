import { expect, test } from "vitest";
import { createActivityStore } from "../../../../store/src/index.ts";
import { createOpenAiChatAdapter } from "../../formats/openai-chat/adapter.ts";
import { outline } from "../../testing/outline.ts";
import { readStream } from "./read-stream.ts";

const calling = (id) => ({ tool_calls: [{ id, function: { name: id, arguments: "{}" } }] });

test("a call that the model has gone past keeps no turn waiting, with an adapter for each request", async () => {
  const store = createActivityStore();
  const respond = (message) =>
    readStream(Response.json({ choices: [{ message, finish_reason: "stop" }] }), {
      adapter: createOpenAiChatAdapter(),
      store,
      sessionId: "s",
    });

  await respond(calling("one"));
  await respond(calling("two"));
  expect(outline(store.turns("s"))).toEqual([
    ["waiting", "tool one interrupted", "tool two pending"],
  ]);

  store.dispatch("s", { type: "tool-end", callId: "two" });
  await respond({ content: "Done" });
  expect(outline(store.turns("s"))).toEqual([
    ["completed", "tool one interrupted", "tool two succeeded", "text Done"],
  ]);
});
