import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { toNodeListener } from "./node-listener.ts";

afterEach(() => vi.restoreAllMocks());

async function urlOf(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A route whose body the test writes. */
async function streaming() {
  const route = { cancel: vi.fn() };
  const body = new ReadableStream({
    start: (stream) => void (route.stream = stream),
    cancel: route.cancel,
  });
  route.write = (words) => route.stream.enqueue(Buffer.from(words));
  route.url = await urlOf(
    toNodeListener(({ signal }) => {
      route.signal = signal;
      return new Response(body);
    }),
  );
  return route;
}

const nextOf = async (reader) => Buffer.from((await reader.read()).value).toString();

test.each(["POST", "PUT"])("a %s route gets its body, however long", async (method) => {
  const url = await urlOf(toNodeListener(async (request) => Response.json(await request.json())));
  const sent = { decision: "allow", reason: "é".repeat(500_000) };

  const response = await fetch(url, { method, body: JSON.stringify(sent) });
  expect(await response.json()).toEqual(sent);
});

test("a route may refuse without reading the body, and set several cookies", async () => {
  const headers = [
    ["Set-Cookie", "a=1"],
    ["Set-Cookie", "b=2"],
  ];
  const url = await urlOf(toNodeListener(() => new Response(null, { status: 403, headers })));

  const response = await fetch(url, { method: "POST", body: "a".repeat(500_000) });
  expect([response.status, response.headers.getSetCookie()]).toEqual([403, ["a=1", "b=2"]]);
});

test("a body that a parser has taken gives an error that says so", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const listener = toNodeListener(async (request) => Response.json(await request.json()));
  const url = await urlOf((incoming, outgoing) =>
    text(incoming).then(() => listener(incoming, outgoing)),
  );

  expect((await fetch(url, { method: "POST", body: "{}" })).status).toBe(500);
  expect(logged.mock.lastCall[0].message).toContain("before any body parser");
});

test("the head and each piece of a response arrive before the next is made", async () => {
  const route = await streaming();
  const reader = (await fetch(route.url)).body.getReader();

  for (const words of ["One", "Two"]) {
    route.write(words);
    expect(await nextOf(reader)).toBe(words);
  }
  route.stream.close();
  expect([(await reader.read()).done, route.signal.aborted]).toEqual([true, false]);
});

test("Stop aborts the route's signal and cancels its stream", async () => {
  const route = await streaming();
  const stop = new AbortController();
  await fetch(route.url, { signal: stop.signal });

  stop.abort();
  await once(route.signal, "abort");
  await expect.poll(() => route.cancel).toHaveBeenCalledOnce();
});

test("a stream that breaks does not look finished", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const route = await streaming();
  const response = await fetch(route.url);

  route.stream.error(new Error("The model went away"));
  await expect(response.text()).rejects.toThrow("terminated");
});
