import { once } from "node:events";
import { createServer, request } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { startPlayground } from "./server.ts";

// The endpoint here is a scripted stand-in for an OpenAI-compatible one.

const KEY = "made-up-key-1234";
const seen = [];
let playground;

const endpoint = createServer(async (incoming, response) => {
  const body = await json(incoming);
  seen.push({ path: incoming.url, authorization: incoming.headers.authorization, body });

  if (body.messages.at(-1).content === "Refuse") {
    response.writeHead(401, { "content-type": "application/json" });
    return response.end(JSON.stringify({ error: { message: `Incorrect key: ${KEY}` } }));
  }

  const call = {
    index: 0,
    id: "c",
    function: { name: "read_file", arguments: '{"path":"README.md"}' },
  };
  const choice =
    body.messages.at(-1).role === "tool"
      ? { delta: { content: "It is a shop." }, finish_reason: "stop" }
      : { delta: { tool_calls: [call] }, finish_reason: "tool_calls" };
  response.writeHead(200, { "content-type": "text/event-stream" });
  return response.end(`data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`);
});

beforeAll(async () => {
  await once(endpoint.listen(0, "127.0.0.1"), "listening");
  const env = {
    PLAYGROUND_BASE_URL: `http://127.0.0.1:${endpoint.address().port}/v1`,
    PLAYGROUND_MODEL: "small",
    PLAYGROUND_API_KEY: KEY,
  };
  playground = await startPlayground({ env, port: 0 });
}, 120_000);

afterAll(async () => {
  endpoint.close();
  await playground?.close();
});

const post = (route, body) =>
  fetch(`${playground.url}/api/${route}`, { method: "POST", body: JSON.stringify(body) });

async function say(text) {
  const messages = [{ id: "u", role: "user", parts: [{ type: "text", text }] }];
  return (await post("chat", { id: "s", messages })).text();
}

test("a configured endpoint gets the key and drives the real tools", async () => {
  expect(await (await post("model", {})).json()).toEqual({ modelName: "small", isScripted: false });
  expect(await say("What is this?")).toContain("It is a shop.");

  expect(seen.at(-1)).toMatchObject({
    path: "/v1/chat/completions",
    authorization: `Bearer ${KEY}`,
  });
  expect(seen.at(-1).body.messages.at(-1).content).toContain("rounded once");
});

test("the key reaches neither the page nor the log, even when the endpoint quotes it", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const stream = await say("Refuse");

  expect(stream).toContain("Incorrect key: [key]");
  expect(stream + JSON.stringify(log.mock.calls)).not.toContain(KEY);
  log.mockRestore();
});

test.each([
  [{}, 200],
  [{ origin: "http://other.test" }, 403],
  [{ host: "other.test" }, 403],
])("a request with the headers %j gets %i", async (headers, status) => {
  const sent = request(`${playground.url}/api/model`, { method: "POST", headers }).end("{}");
  const [response] = await once(sent, "response");
  expect(response.resume().statusCode).toBe(status);
});

test("a bad request and half a configuration each name their cause", async () => {
  const response = await post("chat", { id: "s" });
  expect([response.status, await response.text()]).toEqual([
    400,
    expect.stringContaining("messages"),
  ]);
  await expect(startPlayground({ env: { PLAYGROUND_MODEL: "small" }, port: 0 })).rejects.toThrow(
    "PLAYGROUND_BASE_URL",
  );
});
