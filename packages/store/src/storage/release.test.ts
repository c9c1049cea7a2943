import { describe, expect, test } from "vitest";
import { createActivityStore } from "../index.ts";
import { begin, finish, say, user } from "../testing/probe.ts";
import { memoryStorage } from "../testing/storage.ts";
import release from "./fixtures/release-c05ae1a.json";

// The release wrote the fixture, through `scripts/write-storage-fixture.mjs`. Every later one must open it.

function releasedStorage(kind) {
  const storage = memoryStorage(kind);
  for (const [key, value] of Object.entries(release.records)) storage.data.set(key, value);
  return storage;
}

async function open(storage, sessionId) {
  const diagnostics = [];
  const store = createActivityStore({ storage, onDiagnostic: (each) => diagnostics.push(each) });
  await store.restore(sessionId);
  expect(diagnostics).toEqual([]);
  return store;
}

function shown(store, sessionId) {
  if (sessionId === "hosted") store.observe(sessionId, JSON.parse(release.hostTurns));
  const { names, choices } = store.state.getState();
  const pairs = (table) => [...(table.get(sessionId) ?? [])].map(([id, each]) => [id, [...each]]);
  return { turns: store.turns(sessionId), names: pairs(names), choices: pairs(choices) };
}

describe.each([
  ["a sync storage", {}],
  ["an async storage that cannot list its keys", { slow: true, listable: false }],
])("what release c05ae1a wrote to %s", (_, kind) => {
  test.each(Object.keys(release.shown))("opens as it did there, unchanged: %s", async (id) => {
    const storage = releasedStorage(kind);
    const store = await open(storage, id);
    await store.flush();

    expect(shown(store, id)).toEqual(JSON.parse(release.shown[id]));
    expect(storage.writes).toEqual([]);
  });

  test("takes the rest of its stream and a new turn, and keeps all that it had", async () => {
    const storage = releasedStorage(kind);
    const store = await open(storage, "shop");
    store.dispatch("shop", say("x3", "replayed"), { seq: release.seq });
    store.dispatch("shop", [say("x3", "wer"), finish()], { seq: release.seq + 1 });
    store.dispatch("shop", [begin("new"), user("More"), finish()]);
    await store.flush();

    const { turns, ...notes } = JSON.parse(release.shown.shop);
    expect(shown(await open(storage, "shop"), "shop")).toEqual({
      ...notes,
      turns: [turns[0], turns[1], ...store.turns("shop").slice(2)],
    });
    expect(store.turns("shop").slice(2)).toMatchObject([
      { status: "completed", items: [{}, { text: "Half an answer" }] },
      { id: "new" },
    ]);
  });

  test("is deleted to the last record", async () => {
    const storage = releasedStorage(kind);
    const store = createActivityStore({ storage });
    for (const sessionId of Object.keys(release.shown)) await store.deleteSession(sessionId);
    expect([...storage.data.keys()]).toEqual([]);
  });
});
