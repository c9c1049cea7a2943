import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { createActivityStore } from "../index.ts";
import { answerApproval } from "../internal.ts";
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
  settled,
  start,
  statuses,
  think,
  user,
} from "../testing/probe.ts";
import { memoryStorage } from "../testing/storage.ts";

async function save(storage, events, options = {}) {
  const store = createActivityStore({ storage, ...options });
  store.dispatch("s", [begin(), ...events.flat()]);
  await store.flush();
  await settled();
  await store.flush();
  return store;
}

async function restart(storage, options = {}) {
  const diagnostics = [];
  const store = createActivityStore({
    storage,
    onDiagnostic: ({ code }) => diagnostics.push(code),
    ...options,
  });
  await store.restore("s");
  return { store, diagnostics, turns: store.turns("s") };
}

const named = { nameTopic: async () => "Checking totals" };
const calls = (count) =>
  Array.from({ length: count }, (_, index) => [start(`c${index}`), end(`c${index}`)]).flat();

describe.each([
  ["a sync storage", {}],
  ["an async storage that cannot list its keys", { slow: true, listable: false }],
])("with %s", (_, kind) => {
  test("turns, names and choices come back, and no name is asked for again", async () => {
    const storage = memoryStorage(kind);
    const text = `  a\r\n\r\n\`\`\`\n\t${SECRET}\ud800  \n`;
    const first = await save(
      storage,
      [
        user(text),
        script("R1 T1"),
        end("T1", { error: "No" }),
        calls(120),
        say("x", text),
        finish(),
      ],
      named,
    );
    openTopic(first, "R1");
    await first.flush();

    const nameTopic = vi.fn();
    const { store, turns, diagnostics } = await restart(storage, { nameTopic });
    await settled();

    expect(turns).toEqual(first.turns("s"));
    expect([namesOf(store), choicesOf(store)]).toEqual([
      { R1: "Checking totals" },
      { "topic:R1": true },
    ]);
    expect([nameTopic.mock.calls, diagnostics]).toEqual([[], []]);
    expect(storage.data.get(storage.keyOf("names"))).toContain('["R1","Checking totals",');
  });

  test("deleting removes everything, and neither a late write nor a late event brings it back", async () => {
    const storage = memoryStorage(kind);
    await save(storage, [script("R1"), calls(120)], named);

    const store = createActivityStore({ storage });
    store.dispatch("s", [begin("2"), say("x")]);
    void store.flush();
    const deletion = store.deleteSession("s");
    store.dispatch("s", [say("x"), finish()]);
    await deletion;
    await store.flush();

    expect([...storage.data.keys()]).toEqual([]);
    expect(store.turns("s")).toEqual([]);
  });

  test("activity that arrives before the restore is added to what is stored", async () => {
    const storage = memoryStorage(kind);
    await save(storage, [say("x"), finish()]);

    const store = createActivityStore({ storage });
    store.dispatch("s", [begin("2"), say("y"), finish()]);
    await store.flush();
    expect((await restart(storage)).turns.map(({ id }) => id)).toEqual(["t", "2"]);
  });
});

describe("after a restart", () => {
  test("a running call is interrupted, and an approval takes no answer until it is renewed", async () => {
    const storage = memoryStorage();
    await save(storage, [start("a"), start("b"), ask("q", "b")]);
    const { store, turns } = await restart(storage);
    expect([turns[0].status, ...statuses(turns[0])]).toEqual([
      "interrupted",
      "interrupted",
      "interrupted",
      "expired",
    ]);

    const onApproval = vi.fn();
    const allow = (itemId) =>
      answerApproval(
        store,
        { sessionId: "s", turnId: "t", itemId },
        { decision: "allow" },
        onApproval,
      );
    await allow("q");
    expect(onApproval).not.toHaveBeenCalled();

    store.dispatch("s", ask("q", "b"));
    await allow(store.turns("s")[0].items.at(-1).id);
    expect(onApproval).toHaveBeenCalledOnce();
  });

  test("a replayed stream goes on from the saved sequence number", async () => {
    const storage = memoryStorage();
    const first = createActivityStore({ storage });
    for (const seq of [1, 2, 3, 4]) first.dispatch("s", say("x", `${seq}`), { seq });
    await first.flush();

    const { store } = await restart(storage);
    for (const seq of [1, 2, 3, 4, 5, 6]) store.dispatch("s", say("x", `${seq}`), { seq });
    expect(store.turns("s")).toMatchObject([{ status: "running", items: [{ text: "123456" }] }]);
  });

  test("a host that owns its turns gets back its decisions and timings, and stores no transcript", async () => {
    const storage = memoryStorage();
    const first = createActivityStore({ storage });
    const asked = [user("private words"), start("a"), end("a"), start("b"), ask("q", "b")];
    first.observe("s", run(asked.slice(0, 2)));
    first.observe("s", run(asked));
    await answerApproval(
      first,
      { sessionId: "s", turnId: "t", itemId: "q" },
      { decision: "deny" },
      () => {},
    );

    const turns = run(asked, end("b", { error: "rejected" }), finish());
    first.observe("s", turns);
    await first.flush();

    const { store } = await restart(storage);
    store.observe("s", turns);
    expect(store.turns("s")).toEqual(first.turns("s"));
    expect(statuses(store.turns("s")[0])).toEqual(["succeeded", "denied", "denied"]);
    expect(store.turns("s")[0].items[1].endedAt).toBeTypeOf("number");
    expect(storage.text()).not.toContain("private words");
  });

  test("an answer that was still held for its batch is asked for again", async () => {
    const storage = memoryStorage();
    const first = createActivityStore({ storage });
    const turns = run(ask("p", undefined, { batchId: "1" }), ask("q", undefined, { batchId: "1" }));
    first.observe("s", turns);

    async function denyAndRestart(itemId) {
      await answerApproval(
        first,
        { sessionId: "s", turnId: "t", itemId },
        { decision: "deny" },
        () => {},
      );
      await first.flush();
      const { store } = await restart(storage);
      store.observe("s", turns);
      return statuses(store.turns("s")[0]);
    }
    expect(await denyAndRestart("p")).toEqual(["pending", "pending"]);
    expect(await denyAndRestart("q")).toEqual(["denied", "denied"]);
  });

  test("a removed turn stays removed, and loaded history replaces the stored one", async () => {
    const storage = memoryStorage();
    const store = await save(storage, [script("R1"), begin("2"), say("x")], named);
    store.dispatch("s", { type: "turn-remove", turnId: "t" });
    await store.flush();
    expect(storage.text()).not.toMatch(/R1|Checking/);

    const next = createActivityStore({ storage });
    next.load("s", run(say("y"), finish()));
    await next.flush();
    expect((await restart(storage)).turns.map(({ id }) => id)).toEqual(["t"]);
  });
});

describe("what is never stored", () => {
  test("secrets in steps, whole or still arriving, and a provider's payload", async () => {
    const storage = memoryStorage();
    const raw = { type: "upsert", item: { type: "source", id: "w", raw: "payload" } };
    await save(storage, [
      think("r", SECRET),
      start("a", { input: { password: "hunter2" } }),
      end("a", { error: SECRET, output: [SECRET] }),
      raw,
      think("r2", `key ${SECRET.slice(0, 22)}`),
    ]);
    expect(storage.text()).not.toMatch(/aB3x|hunter2|payload/);
  });

  test("more than the limit of a call, which keeps its target and says that it was cut", async () => {
    const storage = memoryStorage();
    await save(storage, [
      start("a", { input: { path: "a.txt", content: "語".repeat(50_000) } }),
      end("a", { output: "語".repeat(6000) }),
    ]);

    const [call] = (await restart(storage)).turns[0].items;
    expect(call).toMatchObject({
      truncated: true,
      input: { path: "a.txt" },
      output: `${"語".repeat(2729)}\n[…]\n${"語".repeat(2729)}`,
    });
    expect(Buffer.byteLength(JSON.stringify(call.input))).toBeLessThanOrEqual(16_384);
  });

  test("reasoning, where the host says so, while its topic keeps its name", async () => {
    const storage = memoryStorage();
    await save(storage, [script("R1 T1")], { ...named, storeReasoning: false });

    const { store, turns } = await restart(storage);
    expect(storage.text()).not.toContain("thinking");
    expect([turns[0].items[0].id, namesOf(store)]).toEqual(["R1", { R1: "Checking totals" }]);
  });
});

describe("faults", () => {
  const twoTurns = [script("R1"), finish(), begin("2"), say("y"), finish()];

  test.each([
    ["names", ["t", "2"], {}],
    ["turn:t", [expect.stringContaining("not-saved"), "2"], { R1: "Checking totals" }],
    ["session", ["t", "2"], { R1: "Checking totals" }],
  ])("a corrupt %s record costs only itself", async (record, ids, names) => {
    const storage = memoryStorage();
    await save(storage, twoTurns, named);
    const key = storage.keyOf(record);
    storage.data.set(key, "{broken");

    const { store, turns, diagnostics } = await restart(storage, named);
    expect([turns.map(({ id }) => id), namesOf(store), diagnostics]).toEqual([
      ids,
      names,
      ["storage-corrupt"],
    ]);

    store.dispatch("s", [begin("t"), ...script("R5"), finish()]);
    await settled();
    await store.flush();
    expect(storage.data.get(`${key}:corrupt`) ?? storage.data.get(key)).toBe("{broken");
  });

  test.each(["session", "names", "turn:t"])(
    "a %s record of a newer format is left untouched",
    async (record) => {
      const storage = memoryStorage();
      await save(storage, twoTurns, named);
      const key = storage.keyOf(record);
      storage.data.set(key, '{"format":3}');

      const { store, diagnostics } = await restart(storage, named);
      store.dispatch("s", [begin("t"), ...script("R5"), finish()]);
      await settled();
      await store.flush();
      expect([storage.data.get(key), diagnostics]).toEqual(['{"format":3}', ["storage-newer"]]);
    },
  );

  test("a full storage is reported, the session goes on, and it is saved once there is room", async () => {
    const storage = memoryStorage();
    const onDiagnostic = vi.fn();
    const setItem = vi.spyOn(storage, "setItem").mockImplementation(() => {
      throw new Error("Quota exceeded");
    });

    const store = await save(storage, [say("x"), finish()], { onDiagnostic });
    expect(onDiagnostic.mock.calls[0][0]).toMatchObject({
      code: "storage-failed",
      message: expect.stringContaining("Quota exceeded"),
    });

    setItem.mockRestore();
    await store.flush();
    expect((await restart(storage)).turns).toEqual(store.turns("s"));
  });

  test("no damage to a record makes a restore throw, or lose the other turn", async () => {
    const sound = memoryStorage();
    openTopic(await save(sound, [script("R1 T1"), end("T1"), ...twoTurns.slice(1)], named), "R1");
    const keys = [...sound.data.keys()].filter((key) => !/session|turn:2/.test(key));

    const damage = fc.tuple(fc.constantFrom(...keys), fc.nat(), fc.json({ maxDepth: 2 }));
    await fc.assert(
      fc.asyncProperty(damage, async ([key, place, junk]) => {
        const storage = memoryStorage();
        for (const [each, value] of sound.data) storage.data.set(each, value);

        const tokens = storage.data.get(key).match(/"[^"]*"|\w+|./g);
        storage.data.set(key, tokens.with(place % tokens.length, junk).join(""));
        const { turns, diagnostics } = await restart(storage);
        expect([turns.at(-1).id, diagnostics.includes("storage-failed")]).toEqual(["2", false]);
      }),
      { numRuns: 300 },
    );
  });
});

test("a delta rewrites one page of its own turn", async () => {
  const storage = memoryStorage();
  const store = await save(storage, [say("old"), finish(), begin("2"), calls(500), say("x")]);
  storage.writes.length = 0;

  store.dispatch("s", say("x"), { seq: 1 });
  await store.flush();
  expect(storage.writes.map(([key]) => key)).toEqual(["turn:2:10", "turn:2"].map(storage.keyOf));
});

test("sessions can be listed, and all deleted without touching other keys", async () => {
  const storage = memoryStorage();
  storage.data.set("theme", "dark");
  const first = await save(storage, [say("x")]);
  first.dispatch("s:turn%", say("y"));
  await first.flush();

  const store = createActivityStore({ storage });
  expect(await store.listSessions()).toEqual(["s", "s:turn%"]);
  await store.deleteAllSessions();
  expect([...storage.data.keys()]).toEqual(["theme"]);
});
