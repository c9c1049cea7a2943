import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { createChatNamer } from "../index.ts";

/** A scripted endpoint on loopback. */
async function endpoint(respond) {
  const requests = [];
  const server = createServer((request, response) => {
    void json(request).then(
      (body) =>
        requests.push({ url: request.url, headers: request.headers, body }) && respond(response),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());

  const onUsage = vi.fn();
  const baseUrl = `http://127.0.0.1:${server.address().port}/v1/`;
  const namer = createChatNamer({ baseUrl, headers: { "x-team": "a" }, onUsage });
  const ask = (signal = new AbortController().signal) =>
    namer({ request: "Warum?", reasoning: "Rounding", signal });
  return { ask, requests, onUsage };
}

const reply =
  (body, status = 200) =>
  (response) =>
    response.writeHead(status).end(JSON.stringify(body));
const choice = (content, finish_reason = "stop") => ({
  choices: [{ message: { content }, finish_reason }],
});

test("it asks the default model, and reports usage", async () => {
  const usage = {
    prompt_tokens: 90,
    completion_tokens: 5,
    prompt_tokens_details: { cached_tokens: 60 },
  };
  const { ask, requests, onUsage } = await endpoint(
    reply({ ...choice("<think>hm</think>\nSummen prüfen"), usage }),
  );

  expect(await ask()).toBe("Summen prüfen");
  expect(requests).toMatchObject([
    { url: "/v1/chat/completions", headers: { "x-team": "a" }, body: { model: "auto:quick" } },
  ]);
  expect(JSON.parse(requests[0].body.messages[1].content)).toEqual({
    request: "Warum?",
    reasoning: "Rounding",
  });
  expect(onUsage).toHaveBeenCalledExactlyOnceWith({
    model: "auto:quick",
    inputTokens: 30,
    outputTokens: 5,
    cacheReadTokens: 60,
  });
});

test.each([
  ["429", reply({}, 429), /HTTP 429/],
  ["500", reply({}, 500), /HTTP 500/],
  ["an empty choice list", reply({ choices: [] }), /no text/],
  ["a reply cut by the token limit", reply(choice("Checking the", "length")), /cut off/],
  ["a body that stops halfway", (response) => response.end('{"choices":[{"mess'), /JSON/],
])("%s fails, without a retry", async (_, respond, cause) => {
  const { ask, requests } = await endpoint(respond);
  await expect(ask()).rejects.toThrow(cause);
  expect(requests).toHaveLength(1);
});

test("a request that hangs ends with its signal", async () => {
  const controller = new AbortController();
  const { ask } = await endpoint(() => controller.abort());
  await expect(ask(controller.signal)).rejects.toMatchObject({ name: "AbortError" });
});
