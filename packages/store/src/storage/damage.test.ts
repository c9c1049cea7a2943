import { checkTurn } from "@stepfold/core/internal";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createActivityStore } from "../index.ts";
import { ask, begin, end, finish, openTopic, run, say, start } from "../testing/probe.ts";
import { memoryStorage } from "../testing/storage.ts";
import format1 from "./fixtures/format-1.json";

const TOKEN = /"(?:[^"\\]|\\.)*"|[\w.]+|./g;
const HOST_TURNS = run(start("a"), end("a"), start("b"), ask("q", "b"));

function storageWith(changes) {
  const storage = memoryStorage();
  for (const [key, value] of Object.entries({ ...records, ...changes }))
    storage.data.set(key, value);
  return storage;
}

async function restored(storage, sessionId) {
  const codes = [];
  const store = createActivityStore({ storage, onDiagnostic: ({ code }) => codes.push(code) });
  await store.restore(sessionId);
  return { store, codes };
}

/** The fixture once it has been added to, so that it has every kind of record in both formats. */
async function withFormat2() {
  const storage = memoryStorage();
  for (const [key, value] of Object.entries(format1)) storage.data.set(key, value);

  // Records that were written a moment ago are not cleared away, so the fixture's stay.
  const now = vi.spyOn(Date, "now").mockReturnValue(2000);
  const { store } = await restored(storage, "s");
  store.dispatch("s", [end("open"), finish()], { seq: 8 });
  openTopic(store, "other");
  await store.flush();
  now.mockRestore();
  return Object.fromEntries(storage.data);
}

const records = await withFormat2();

const junk = fc.oneof(
  fc.json({ maxDepth: 2 }),
  fc.constantFrom("-1", "0.5", "999999", "1e999", '"__proto__"', '{"toString":1}', "[[null]]", ""),
  fc.constantFrom(...new Set(Object.values(records).flatMap((record) => record.match(TOKEN)))),
);

/** A record with a few of its names, values or marks replaced. Most stay JSON, and so are read. */
const damaged = fc.constantFrom(...Object.keys(records)).chain((key) => {
  const tokens = records[key].match(TOKEN);
  const values = [...tokens.keys()].filter((at) => /^["\w]/.test(tokens[at]));
  const place = fc.oneof(
    fc.nat(tokens.length - 1),
    fc.constantFrom(...values),
    fc.constantFrom(...values.slice(0, 12)),
  );

  return fc.array(fc.tuple(place, junk), { minLength: 1, maxLength: 3 }).map((edits) => ({
    [key]: edits.reduce((all, [at, text]) => all.with(at, text), tokens).join(""),
  }));
});

test("after any damage to any kind of record, the turns are sound and saving goes on", async () => {
  await fc.assert(
    fc.asyncProperty(damaged, async (changes) => {
      const storage = storageWith(changes);
      const reads = vi.spyOn(storage, "getItem");
      const { store, codes } = await restored(storage, "s");
      await store.restore("host");
      store.observe("host", HOST_TURNS);
      expect(reads.mock.calls.length).toBeLessThan(200);

      for (const turn of [...store.turns("s"), ...store.turns("host")])
        expect(checkTurn({ ...turn }).diagnostics).toEqual([]);

      store.dispatch("s", [begin("next"), say("x"), finish()]);
      await store.flush();
      expect(codes).not.toContain("storage-failed");
      if (codes.includes("storage-newer")) return;

      const later = await restored(storage, "s");
      expect(later.store.turns("s").at(-1)).toEqual(store.turns("s").at(-1));
    }),
    { numRuns: 300 },
  );
});

test("a wrong count of pages costs a few reads, and no item", async () => {
  const key = "stepfold:s:turn:long";
  const storage = storageWith({
    ...format1,
    [key]: format1[key].replace('"pages":2', '"pages":999999'),
  });
  const reads = vi.spyOn(storage, "getItem");
  const { store } = await restored(storage, "s");

  expect(store.turns("s")[1].items[50]).toMatchObject({ id: "open" });
  expect(reads.mock.calls.length).toBeLessThan(200);
});

test("a time that is too large to be a number is left out", async () => {
  const key = "stepfold:host:timings";
  const storage = storageWith({ [key]: records[key].replace('"endedAt":1250', '"endedAt":1e999') });
  const { store } = await restored(storage, "host");
  store.observe("host", HOST_TURNS);

  const [{ startedAt, endedAt }] = store.turns("host")[0].items;
  expect([startedAt, endedAt]).toEqual([1000, undefined]);
});
