import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createActivityStore } from "../index.ts";
import { answerApproval } from "../internal.ts";
import { ask, begin, end, finish, run, say, start, statuses } from "../testing/probe.ts";

beforeEach(() => void vi.useFakeTimers({ now: 1000 }));
afterEach(() => void vi.useRealTimers());

test("turns are current at once, while listeners hear of deltas once a frame", () => {
  const store = createActivityStore();
  const listener = vi.fn();
  store.subscribe(listener);

  for (let count = 0; count < 3000; count++) store.dispatch("s", say("x", "a"));
  expect(store.turns("s")[0].items[0]).toMatchObject({ text: "a".repeat(3000), startedAt: 1000 });
  expect(listener).not.toHaveBeenCalled();

  vi.runAllTimers();
  expect(listener).toHaveBeenCalledOnce();
});

test.each([ask("q"), finish()])("listeners hear of $type at once", (event) => {
  const store = createActivityStore();
  const listener = vi.fn();
  store.subscribe(listener);
  store.dispatch("s", event);
  expect(listener).toHaveBeenCalledOnce();
});

test("a reconnect that replays 1 to 4 and sends 5 and 6 gives 1 to 6 once, even where they read the same", () => {
  const store = createActivityStore();
  for (const seq of [1, 2, 3, 4, 1, 2, 3, 4, 5, 6]) store.dispatch("s", say("x", "ha"), { seq });
  expect(store.turns("s")[0].items[0].text).toBe("ha".repeat(6));
});

test("events reach their own session and store only", () => {
  const store = createActivityStore();
  store.dispatch("__proto__", say("x"));
  expect(store.turns("__proto__")).toHaveLength(1);
  expect(store.turns("other")).toEqual([]);
  expect(createActivityStore().turns("__proto__")).toEqual([]);
});

test("bad events and bad history give diagnostics that name their session", async () => {
  const onDiagnostic = vi.fn();
  const store = createActivityStore({ onDiagnostic });
  store.load("s", [null, { id: "t", status: "running", items: [null] }]);
  store.dispatch("s", [7, say("x")]);

  expect(store.turns("s")[0].items.map(({ type }) => type)).toEqual(["custom", "text"]);
  await vi.runAllTimersAsync();
  expect(
    onDiagnostic.mock.calls.map(([{ code, sessionId }]) => `${sessionId} ${code}`).sort(),
  ).toEqual(["s bad-item", "s bad-turn", "s unknown-event"]);
});

test("what is seen live in a host's turns is timed, and its history is not", () => {
  const store = createActivityStore();
  const history = [start("old"), end("old"), finish(), begin("2")];
  const observe = (...events) => store.observe("s", run(history, events));

  store.observe("s", run(history.slice(0, 3)));
  observe(start("a"));
  vi.setSystemTime(1250);
  observe(start("a"), end("a"), start("b"), end("b"), finish());

  const [old, live] = store.turns("s");
  expect(old.items[0].startedAt).toBeUndefined();
  expect(live).toMatchObject({
    startedAt: 1000,
    endedAt: 1250,
    items: [{ startedAt: 1000, endedAt: 1250 }, {}],
  });
  expect(live.items[1].startedAt).toBeUndefined();
  expect(store.turns("s")).toBe(store.turns("s"));
});

test("a denial is laid over a host's turn that goes on to call it a failure", async () => {
  const store = createActivityStore();
  store.observe("s", run(start("a"), ask("q", "a")));
  await answerApproval(
    store,
    { sessionId: "s", turnId: "t", itemId: "q" },
    { decision: "deny" },
    () => {},
  );
  store.observe("s", run(start("a"), ask("q", "a"), end("a", { error: "rejected" }), finish()));

  expect(statuses(store.turns("s")[0])).toEqual(["denied", "denied"]);
});

test("history that ends in an open call is interrupted, until its run shows that it is alive", () => {
  const shown = (store) =>
    store.turns("s").map((turn) => [turn.status, ...statuses(turn)].join(" "));
  const [dispatched, reloaded, asking] = [1, 2, 3].map(() => createActivityStore());

  for (const store of [dispatched, reloaded, reloaded]) {
    store.load("s", run(start("a")));
    expect(shown(store)).toEqual(["interrupted interrupted"]);
  }
  dispatched.dispatch("s", start("b"));
  reloaded.load("s", run(start("a"), start("b")));
  expect([dispatched, reloaded].flatMap(shown)).toEqual(Array(2).fill("running running running"));

  const followed = createActivityStore();
  followed.load("s", run(start("a")), { isLive: true });
  expect(shown(followed)).toEqual(["running running"]);

  asking.load("s", run(start("a"), ask("q", "a"), finish()));
  expect(shown(asking)).toEqual(["waiting awaiting-approval pending"]);
});
