import { describe, expect, test, vi } from "vitest";
import { createActivityStore } from "../index.ts";
import {
  ask,
  begin,
  end,
  finish,
  namesOf,
  say,
  script,
  settled,
  start,
  statuses,
  user,
} from "../testing/probe.ts";
import { memoryStorage } from "../testing/storage.ts";

const STREAM = [
  begin(),
  user("Count"),
  say("x", "one "),
  say("x", "two "),
  say("x", "three"),
  finish(),
];

/** Sends the events from one sequence number to another, both counted from 1. */
function send(store, from, to, events = STREAM) {
  for (let seq = from; seq <= to; seq++) store.dispatch("s", events[seq - 1], { seq });
}

async function restored(storage, options) {
  const store = createActivityStore({ storage, ...options });
  await store.restore("s");
  return store;
}

async function saved(upTo, events) {
  const storage = memoryStorage({ slow: true });
  const store = createActivityStore({ storage });
  send(store, 1, upTo, events);
  await store.flush();
  return storage;
}

describe("events that come before the stored turns have been read", () => {
  test.each([
    [6, 1, 3],
    [4, 5, 6],
    [4, 1, 5],
  ])(
    "after %i were saved, %i to %i and then the rest give the stream once",
    async (upTo, from, to) => {
      const storage = await saved(upTo);
      const store = createActivityStore({ storage });
      send(store, from, to);
      await store.restore("s");
      send(store, to + 1, 6);
      await store.flush();

      for (const each of [store, await restored(storage)]) {
        expect(each.turns("s")).toMatchObject([
          { status: "completed", items: [{ text: "Count" }, { text: "one two three" }] },
        ]);
      }
    },
  );

  test("make a new turn after the stored one, where neither has an id, and only it is named", async () => {
    const exchange = (text) => [user(text, text), ...script("R1"), say("0", text), finish()];
    const storage = await saved(5, exchange("first"));
    const store = createActivityStore({ storage, nameTopic: ({ request }) => request });
    store.dispatch("s", exchange("second"));
    await store.flush();
    await settled();

    expect(store.turns("s").map(({ items }) => items.at(-1).text)).toEqual(["first", "second"]);
    await store.flush();
    expect((await restored(storage)).snapshot("s").names).toEqual([["turn-2", [["R1", "second"]]]]);
  });
});

test("a stream goes on after a restart even where its request was answered elsewhere", async () => {
  const events = [start("a"), ask("q", "a"), end("a"), start("b")];
  const store = await restored(await saved(2, events));
  send(store, 3, 4, events);
  expect([store.turns("s")[0].status, ...statuses(store.turns("s")[0])]).toEqual([
    "running",
    "succeeded",
    "expired",
    "running",
  ]);
});

test("a deleted run cannot resume, nor disturb a new one, though its id can be used afresh", async () => {
  const store = createActivityStore();
  const ids = () => store.turns("s").map(({ id, status }) => `${id} ${status}`);
  store.dispatch("s", [begin(), start("a"), ask("q", "a"), finish()]);
  await store.deleteSession("s");

  store.dispatch("s", [begin(), end("a")]);
  expect(ids()).toEqual([]);
  store.dispatch("s", [begin("new"), say("x", "late", { turnId: "t" })]);
  expect(ids()).toEqual(["new running"]);
  store.dispatch("s", [begin(), user("Again")]);
  expect(ids()).toEqual(["new unknown", "t running"]);
});

test("two stores that save one session at the same moment both keep their turn", async () => {
  const storage = memoryStorage({ slow: true });
  const stores = [await restored(storage), await restored(storage)];
  stores.forEach((store, index) => store.dispatch("s", [begin(`${index}`), finish()]));
  await Promise.all(stores.map((store) => store.flush()));
  expect((await restored(storage)).turns("s")).toHaveLength(2);
});

test("a storage that keeps nothing is reported, and costs the session nothing", async () => {
  const onDiagnostic = vi.fn();
  const store = createActivityStore({
    storage: { getItem: () => null, setItem() {}, removeItem() {} },
    onDiagnostic,
  });
  for (const word of ["one ", "two"]) {
    store.dispatch("s", say("x", word));
    await store.flush();
  }
  expect(store.turns("s")[0].items[0].text).toBe("one two");
  expect(onDiagnostic.mock.calls[0][0].code).toBe("storage-failed");
});

test("names that could not be read are not written over", async () => {
  const storage = memoryStorage();
  async function nameOne(through, id) {
    const store = await restored(through, { nameTopic: () => id });
    store.dispatch("s", [begin(id), ...script(id), finish()]);
    await settled();
    await store.flush();
  }

  await nameOne(storage, "R1");
  await nameOne(
    {
      ...storage,
      getItem: (key) =>
        key.includes(":names") ? Promise.reject(new Error("Busy")) : storage.getItem(key),
    },
    "R2",
  );
  expect(namesOf(await restored(storage))).toEqual({ R1: "R1", R2: "R2" });
});
