import { once } from "node:events";
import { createServer } from "node:http";
import { reduceEvents } from "@stepfold/core";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { plantedTurn, THOUGHT } from "../../core/src/reports/testing/planted.ts";
import { createReasoningHandler, createThreadHolder, toNodeListener } from "./server.ts";

const events = [
  { type: "tool-start", callId: "c", name: "Bash", input: { command: "ls" }, rationale: "Look" },
  { type: "tool-end", callId: "c", output: "a.txt" },
  { type: "turn-end", reason: "completed" },
];
const turns = reduceEvents([], events);

function setUp(options = {}) {
  const threads = createThreadHolder();
  threads.set("a/b c", turns);
  threads.set("private", turns);

  const authorize = (_, threadId) => threadId !== "private";
  const handler = createReasoningHandler({ ...threads, authorize, ...options });
  const get = (path, init) => handler(new Request(`http://example.test${path}`, init));
  return { threads, handler, get };
}

const THREAD = "/api/threads/a%2Fb%20c";

afterEach(() => vi.useRealTimers());

describe("the handler", () => {
  test("gives a turn's narrative and decisions", async () => {
    const response = await setUp().get(`${THREAD}/turns/1/reasoning`);

    expect(response.headers.get("Cache-Control")).toBe("no-store");
    expect(await response.json()).toMatchObject({
      threadId: "a/b c",
      turn: 1,
      narrative: expect.stringContaining("ran 1 command"),
      decisions: [
        {
          callId: "c",
          tool: "Bash",
          rationale: "Look",
          parameters: { command: "ls" },
          outcome: "succeeded",
        },
      ],
    });
  });

  test("lists the threads that the caller may see, and a thread's turns", async () => {
    const { get } = setUp();
    expect(await (await get("/api/threads")).json()).toEqual({ threads: [{ threadId: "a/b c" }] });
    expect((await (await get(`${THREAD}/turns`)).json()).turns).toMatchObject([
      { turn: 1, status: "completed", toolCalls: 1 },
    ]);
  });

  test.each([
    ["GET", `${THREAD}/turns/0/reasoning`, 400, "bad-turn-number"],
    ["GET", `${THREAD}/turns/1e0/reasoning`, 400, "bad-turn-number"],
    ["GET", "/api/threads/%E0/turns", 400, "bad-request"],
    ["GET", "/api/threads/private/turns/9/reasoning", 401, "unauthorized"],
    ["GET", "/api/threads/__proto__/turns/1/reasoning", 404, "unknown-thread"],
    ["GET", `${THREAD}/turns/2/reasoning`, 404, "unknown-turn"],
    ["GET", "/api/other", 404, "not-found"],
    ["POST", `${THREAD}/turns/1/reasoning`, 405, "method-not-allowed"],
  ])("answers %s %s with %i", async (method, path, status, code) => {
    const response = await setUp().get(path, { method });
    expect(response.status).toBe(status);
    expect(await response.json()).toEqual({ code, error: expect.any(String) });
  });

  test("tells the host, and not the caller, what a callback threw", async () => {
    const onError = vi.fn();
    const failure = new Error("db.internal is down");
    const response = await setUp({ onError, getTurns: () => Promise.reject(failure) }).get(THREAD);

    expect(response.status).toBe(500);
    expect(await response.text()).not.toContain("db.internal");
    expect(onError).toHaveBeenCalledWith(failure);
  });

  test("mounts under another path, and refuses to run without `authorize`", async () => {
    expect((await setUp({ basePath: "/debug/" }).get("/debug/threads")).status).toBe(200);
    expect(() => setUp({ authorize: undefined })).toThrow("authorize");
  });

  test("mounts in node:http", async () => {
    const server = createServer(toNodeListener(setUp().handler)).listen(0, "127.0.0.1");
    await once(server, "listening");
    try {
      const response = await fetch(`http://127.0.0.1:${server.address().port}${THREAD}/turns`);
      expect(await response.json()).toMatchObject({ threadId: "a/b c" });
    } finally {
      server.close();
    }
  });

  test("lets out no reasoning or secret", async () => {
    const { threads, get } = setUp();
    await fc.assert(
      fc.asyncProperty(plantedTurn, async ({ turn, secret }) => {
        threads.set("t", [turn]);
        for (const path of ["turns", "turns/1/reasoning"]) {
          const text = await (await get(`/api/threads/t/${path}`)).text();
          expect(text).toContain('"narrative"');
          expect(text).not.toContain(THOUGHT);
          expect(text).not.toContain(secret);
        }
      }),
    );
  });
});

describe("the thread holder", () => {
  test("forgets a thread some time after its last change", () => {
    vi.useFakeTimers();
    const threads = createThreadHolder({ ttlMs: 100 });
    threads.set("old", turns);
    threads.dispatch("busy", events.slice(0, 1));
    vi.advanceTimersByTime(60);
    threads.dispatch("busy", events.slice(1));
    vi.advanceTimersByTime(60);

    expect(threads.getTurns("old")).toBeUndefined();
    expect(threads.getTurns("busy")).toMatchObject([{ status: "completed" }]);
  });

  const big = reduceEvents([], [{ type: "user", id: "u", text: "a".repeat(1000) }]);

  test.each([{ maxThreads: 2 }, { maxSize: 2500 }])("drops the oldest past %j", (cap) => {
    const threads = createThreadHolder(cap);
    for (const id of ["a", "b", "a", "c"]) threads.set(id, big);
    expect(threads.listThreads()).toEqual(["a", "c"]);
  });

  test("refuses a thread that could never fit, and loses nothing", () => {
    const threads = createThreadHolder({ maxSize: 900 });
    threads.set("a", turns);
    expect(() => threads.set("a", big)).toThrow("maxSize is 900");
    expect(threads.getTurns("a")).toBe(turns);
  });
});
