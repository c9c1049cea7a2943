import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { createActivityStore } from "../index.ts";
import { answerApproval } from "../internal.ts";
import release from "../storage/fixtures/release-c05ae1a.json";
import {
  ask,
  begin,
  choicesOf,
  end,
  finish,
  namesOf,
  openTopic,
  run,
  say,
  script,
  SECRET,
  start,
  statuses,
  user,
} from "../testing/probe.ts";
import { memoryStorage } from "../testing/storage.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const exchange = (text) => [user(text, text), ...script("R1"), say("x", `Re: ${text}`), finish()];
const requests = (store) => store.turns("s").map(({ items }) => items[0].text);
const deny = (store) =>
  answerApproval(
    store,
    { sessionId: "s", turnId: "t", itemId: "q" },
    { decision: "deny" },
    () => {},
  );

function device(options) {
  const sent = [];
  const diagnostics = [];
  const store = createActivityStore({
    nameTopic: ({ request }) => `On ${request}`,
    onSessionChange: ({ snapshot }) => sent.push(snapshot),
    onDiagnostic: (each) => diagnostics.push(each),
    ...options,
  });
  return { store, sent, diagnostics };
}

function seeded(snapshot, options) {
  const other = device(options);
  other.store.seed("s", snapshot);
  return other;
}

describe("a snapshot", () => {
  test("gives another store the turns, names and choices at once, and sets off no call", async () => {
    const { store, sent } = device();
    store.dispatch("s", [begin(), ...exchange("totals")], { seq: 4 });
    openTopic(store, "R1");
    await wait(1000);

    const other = seeded(JSON.stringify(sent.at(-1)));
    other.store.dispatch("s", say("x", "replayed"), { seq: 4 });
    expect(other.store.turns("s")).toEqual(store.turns("s"));
    expect([namesOf(other.store), choicesOf(other.store)]).toEqual([
      { R1: "On totals" },
      { "topic:R1": true },
    ]);

    await wait(60_000);
    await other.store.flush();
    expect(other.sent).toEqual([]);
    expect(other.store.snapshot("s")).toStrictEqual(sent.at(-1));
  });

  test("of a host's turns has its decisions and timings, and no transcript", async () => {
    const { store, sent } = device();
    const events = [user("private words"), start("a"), end("a"), start("b"), ask("q", "b")];
    store.observe("s", run(events.slice(0, 2)));
    await wait(250);
    store.observe("s", run(events));
    await deny(store);
    const turns = run(events, end("b", { error: "rejected" }), finish());
    store.observe("s", turns);
    await wait();

    const other = seeded(sent.at(-1)).store;
    other.observe("s", turns);
    expect(other.turns("s")).toEqual(store.turns("s"));
    expect(statuses(other.turns("s")[0])).toEqual(["succeeded", "denied", "denied"]);
    expect(JSON.stringify(sent)).not.toContain("private words");
  });

  test("is masked and cut", () => {
    const { store } = device({ maxStoredBytes: 500 });
    store.dispatch("s", [
      start("a", { input: SECRET }),
      end("a", { output: "line\n".repeat(999) }),
    ]);
    const json = JSON.stringify(store.snapshot("s"));
    expect(json).not.toContain("aB3x");
    expect(json.length).toBeLessThan(1200);
  });

  test("of a running turn opens interrupted, goes on with its stream, and is passed on as it was", () => {
    const { store } = device();
    store.dispatch("s", [begin(), say("x", "one ")], { seq: 1 });
    const other = seeded(store.snapshot("s")).store;
    expect(other.turns("s")[0].status).toBe("interrupted");
    expect(other.snapshot("s")).toEqual(store.snapshot("s"));

    other.dispatch("s", [say("x", "two"), finish()], { seq: 2 });
    expect(other.turns("s")).toMatchObject([{ status: "completed", items: [{ text: "one two" }] }]);
  });

  test("carries what release c05ae1a stored to a server", async () => {
    const storage = memoryStorage();
    for (const [key, value] of Object.entries(release.records)) storage.data.set(key, value);
    const { store, sent } = device({ storage });
    await store.restore("shop");
    await store.flush();

    expect(sent).toEqual([]);
    expect(seeded(store.snapshot("shop")).store.turns("s")).toEqual(store.turns("shop"));
  });
});

describe("onSessionChange", () => {
  test.each(["dispatches", "owns"])("is called once for a turn that the host %s", async (path) => {
    const { store, sent } = device();
    const deltas = Array.from({ length: 200 }, () => say("x", "word "));
    const events = [begin(), user("totals"), ...script("R1 T1"), end("T1"), ...deltas, finish()];

    store.observe("s", []);
    for (const [at, event] of events.entries()) {
      await wait(50);
      expect(sent).toEqual([]);
      if (path === "owns") store.observe("s", run(events.slice(0, at + 1)));
      else store.dispatch("s", event);
    }
    await wait();
    expect(sent).toHaveLength(1);
    await wait(60_000);
    expect(sent).toHaveLength(1);
    expect(namesOf(seeded(sent[0]).store)).toEqual({ R1: "On totals" });
  });

  test.each(["dispatches", "owns"])(
    "is called at once for an answer where the host %s",
    async (path) => {
      const { store, sent } = device();
      const events = [begin(), start("a"), start("b"), ask("q", "b")];
      if (path === "owns") store.observe("s", run(events));
      else store.dispatch("s", events);

      await deny(store);
      await wait();
      expect(JSON.stringify(sent.at(-1))).toMatch(/"deny"|"denied"/);
    },
  );

  test("hears of a long turn as it goes, and of several choices together", async () => {
    const { store, sent } = device();
    store.dispatch("s", [begin(), start("a")]);
    await wait(15_000);
    expect(sent).toHaveLength(1);

    store.dispatch("s", finish());
    await wait();
    for (const id of ["R1", "R2", "R3"]) openTopic(store, id);
    await wait(1000);
    expect(sent).toHaveLength(3);
  });

  test("never overlaps itself, and after a failure is called again with all that is new", async () => {
    const calls = [];
    const { store, diagnostics } = device({
      nameTopic: undefined,
      onSessionChange: ({ snapshot }) =>
        new Promise((resolve, reject) => calls.push({ snapshot, resolve, reject })),
    });
    for (const text of ["one", "two", "three"]) {
      store.dispatch("s", exchange(text));
      await wait(2000);
    }
    expect(calls).toHaveLength(1);

    calls[0].reject(new Error("Offline"));
    await wait();
    expect(diagnostics).toMatchObject([{ message: "onSessionChange failed: Offline" }]);
    expect(requests(seeded(calls[1].snapshot).store)).toEqual(["one", "two", "three"]);
  });

  test("is not called for a session that was deleted", async () => {
    const { store, sent } = device();
    store.dispatch("s", exchange("one"));
    await store.deleteSession("s");
    await wait(60_000);
    expect(sent).toEqual([]);
  });
});

describe("seeding a session that has moved on", () => {
  test("keeps the turns and names of both, though they were numbered alike", async () => {
    const first = device().store;
    first.dispatch("s", exchange("shared"));
    const second = seeded(first.snapshot("s")).store;
    first.dispatch("s", exchange("laptop"));
    second.dispatch("s", exchange("phone"));
    await wait();

    for (const _ of [1, 2]) {
      second.seed("s", first.snapshot("s"));
      first.seed("s", second.snapshot("s"));
    }
    for (const store of [first, second]) {
      expect(requests(store)).toEqual(["shared", "laptop", "phone"]);
      const names = new Map(store.snapshot("s").names);
      expect(store.turns("s").map(({ id }) => names.get(id)[0][1])).toEqual([
        "On shared",
        "On laptop",
        "On phone",
      ]);
    }
  });

  test("takes the further of two copies of a turn, and leaves a running one to its stream", () => {
    const { store } = device();
    store.dispatch("s", [user("Count"), say("x", "one ")]);
    const half = store.snapshot("s");
    const watcher = device().store;
    watcher.dispatch("s", [user("Count"), say("x", "one ")]);
    store.dispatch("s", [say("x", "two"), finish()]);

    const late = seeded(half).store;
    store.seed("s", half);
    for (const each of [late, watcher]) each.seed("s", store.snapshot("s"));
    watcher.dispatch("s", [say("x", "two"), finish()]);

    for (const each of [store, late, watcher])
      expect(each.turns("s")).toMatchObject([
        { status: "completed", items: [{}, { text: "one two" }] },
      ]);
  });

  test("keeps what its storage has, and writes nothing twice", async () => {
    const storage = memoryStorage();
    const first = device({ storage }).store;
    first.dispatch("s", exchange("one"));
    await first.flush();
    await wait();
    const snapshot = first.snapshot("s");
    first.dispatch("s", exchange("two"));
    await wait();
    await first.flush();

    storage.writes.length = 0;
    const { store } = seeded(snapshot, { storage });
    await store.flush();
    expect(requests(store)).toEqual(["one", "two"]);
    expect(storage.writes.filter(([key]) => key.includes(":turn:"))).toEqual([]);
  });
});

test.each([
  [{ format: 2 }, "snapshot-newer", "format 2"],
  [{ error: "Not found" }, "snapshot-unreadable", '"format"'],
  ['{"format":1,"tur', "snapshot-unreadable", '"format"'],
  [{ format: 1, names: 7 }, "snapshot-unreadable", '"names" is not a list'],
])("%j is refused, changes nothing, and is not written over", async (value, code, cause) => {
  const { store, sent, diagnostics } = device();
  store.dispatch("s", exchange("one"));
  expect(store.seed("s", value)).toBe(false);
  await store.flush();

  expect(diagnostics).toEqual([{ code, sessionId: "s", message: expect.stringContaining(cause) }]);
  expect([requests(store), sent]).toEqual([["one"], []]);

  expect(store.seed("s", null)).toBe(true);
  await wait(1000);
  expect(sent).toHaveLength(1);
});
