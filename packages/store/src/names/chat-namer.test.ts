import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { createActivityStore, createChatNamer } from "../index.ts";
import { begin, namesOf, say, think, thought } from "../testing/probe.ts";

/** A scripted endpoint on loopback. */
async function endpoint(respond, { path = "/v1/", ...options } = {}) {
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
  const baseUrl = `http://127.0.0.1:${server.address().port}${path}`;
  const namer = createChatNamer({ baseUrl, headers: { "x-team": "a" }, onUsage, ...options });
  const ask = (signal = new AbortController().signal) =>
    namer({ request: "Warum?", reasoning: "Rounding", signal });
  return { ask, namer, requests, onUsage };
}

const reply =
  (body, status = 200, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(JSON.stringify(body));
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

test.each([
  ["/openai?api-version=2025-01-01", "/openai/chat/completions?api-version=2025-01-01"],
  ["/v1/?to=a/b/", "/v1/chat/completions?to=a/b/"],
  ["/v1/chat/completions?a=1", "/v1/chat/completions?a=1"],
])("the base %s is asked at %s, with the host's fields", async (path, url) => {
  const body = { temperature: 0, messages: [] };
  const { ask, requests } = await endpoint(reply(choice("A")), { path, model: "small", body });

  await ask();
  expect(requests).toMatchObject([
    { url, body: { model: "small", temperature: 0, messages: [{}, {}] } },
  ]);
});

test("content in parts is read without the model's thinking", async () => {
  const parts = [
    { type: "thinking", thinking: [{ type: "text", text: "hm" }] },
    { type: "reasoning", text: "hm" },
    { type: "text", text: "Summen " },
    { type: "text", text: "prüfen" },
  ];
  const { ask } = await endpoint(reply(choice(parts)));

  expect(await ask()).toBe("Summen prüfen");
});

test.each([401, 200])("an error in a %i is quoted, without the key", async (status) => {
  const key = "made-up-for-this-test";
  const { ask } = await endpoint(reply({ error: { message: `${key} is unknown` } }, status), {
    headers: { authorization: `Bearer ${key}` },
  });

  await expect(ask()).rejects.toThrow('{"error":{"message":"[redacted] is unknown"}}');
});

test.each([
  ["in seconds", 429, { "retry-after": "30" }, 30_000],
  [
    "as a date, by a server whose clock is wrong",
    503,
    { date: "Mon, 01 Jan 2001 00:00:00 GMT", "retry-after": "Mon, 01 Jan 2001 00:02:00 GMT" },
    120_000,
  ],
  ["of no stated length", 429, {}, 5000],
])("20 topics sit out a wait %s, and are then named", async (_, status, headers, wait) => {
  let respond = reply({ error: "Slow down" }, status, headers);
  const { namer, requests } = await endpoint((response) => respond(response));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  onTestFinished(() => void vi.useRealTimers());

  const replies = [];
  const onDiagnostic = vi.fn();
  const store = createActivityStore({
    nameTopic: (context) => replies[replies.push(namer(context)) - 1],
    onDiagnostic,
  });
  const allAnswered = async () => {
    await vi.advanceTimersByTimeAsync(0);
    for (const each of replies) await each.catch(() => {}).then(() => new Promise(setImmediate));
  };

  const topics = Array.from({ length: 20 }, (_, n) => [
    think(`R${n}`),
    thought(`R${n}`),
    say(`x${n}`),
  ]);
  store.dispatch("s", [begin(), ...topics.flat()]);
  store.turns("s");
  await allAnswered();
  await vi.advanceTimersByTimeAsync(wait - 1);

  expect([replies.length, requests.length]).toEqual([2, 2]);
  expect(onDiagnostic).toHaveBeenCalledOnce();
  expect(onDiagnostic.mock.calls[0][0].message).toContain("Slow down");

  respond = reply(choice("Summen prüfen"));
  await vi.advanceTimersByTimeAsync(1);
  await allAnswered();

  expect(Object.keys(namesOf(store))).toHaveLength(20);
  expect(requests).toHaveLength(22);
});

test("a namer that is called during a wait makes no request", async () => {
  const { ask, requests } = await endpoint(reply({}, 429, { "retry-after": "3600" }));

  await expect(ask()).rejects.toThrow(/429/);
  await expect(ask()).rejects.toMatchObject({ retryAfterMs: expect.closeTo(3_600_000, -5) });
  expect(requests).toHaveLength(1);
});
