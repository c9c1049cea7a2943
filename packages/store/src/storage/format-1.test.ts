import { expect, test } from "vitest";
import { createActivityStore } from "../index.ts";
import { ask, choicesOf, end, namesOf, run, say, start } from "../testing/probe.ts";
import { memoryStorage } from "../testing/storage.ts";
import records from "./fixtures/format-1.json";

// The fixture is what a release wrote. It is never regenerated: every later version must open it.

async function restored(sessionId) {
  const storage = memoryStorage();
  for (const [key, value] of Object.entries(records)) storage.data.set(key, value);

  const diagnostics = [];
  const store = createActivityStore({ storage, onDiagnostic: (each) => diagnostics.push(each) });
  await store.restore(sessionId);
  expect(diagnostics).toEqual([]);
  return store;
}

test("a timeline of format 1 opens whole, with its names, choices and sequence number", async () => {
  const store = await restored("s");
  store.dispatch("s", say("replayed"), { seq: 7 });
  const [first, long] = store.turns("s");

  expect(first).toEqual(JSON.parse(records["stepfold:s:turn:t"]).turn);
  expect(first.items.map(({ type }) => type).join()).toBe(
    "user,reasoning,reasoning,tool,approval,tool,notice,plan,source,file,custom,text",
  );
  expect(long.items.slice(49)).toMatchObject([
    { id: "49" },
    { id: "open", status: "interrupted" },
    { reason: "interrupted" },
  ]);
  expect([namesOf(store), choicesOf(store)]).toEqual([
    { r: "Checking totals" },
    { "topic:r": true },
  ]);
});

test("decisions and timings of format 1 are laid over a host's turns", async () => {
  const store = await restored("host");
  store.observe("host", run(start("a"), end("a"), start("b"), ask("q", "b")));
  expect(store.turns("host")[0].items).toMatchObject([
    { startedAt: 1000, endedAt: 1250 },
    { status: "denied" },
    { status: "denied", reason: "Not now" },
  ]);
});
