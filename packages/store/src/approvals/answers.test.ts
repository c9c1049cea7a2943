import { reduceEvents } from "@stepfold/core";
import { approvalOf, durationOf, mayHaveRun } from "@stepfold/core/internal";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createActivityStore } from "../index.ts";
import { answerApproval, stopRun } from "../internal.ts";
import { ask, begin, end, finish, say, settled, start, statuses, user } from "../testing/probe.ts";
import { memoryStorage } from "../testing/storage.ts";

const AT = { sessionId: "s", turnId: "t" };
const ASKING = [begin(), start("a"), ask("q", "a"), finish()];
const BATCH = [
  begin(),
  start("a"),
  start("b"),
  ask("q", "a", { batchId: "1" }),
  ask("p", "b", { batchId: "1" }),
  finish(),
];

const failure = (status) => () => Promise.reject(Object.assign(new Error("No"), { status }));
const never = () => new Promise(() => {});

afterEach(() => vi.useRealTimers());

describe.each(["dispatch", "observe"])("through %s", (path) => {
  function open(events, storage, history = []) {
    const store = createActivityStore({ storage });
    let turns = history;

    const page = {
      store,
      send(...more) {
        if (path === "dispatch") return store.dispatch("s", more);
        turns = reduceEvents(turns, more);
        store.observe("s", turns);
      },
      answer: (decision, handler = () => {}, itemId = "q") =>
        answerApproval(store, { ...AT, itemId }, { decision }, handler),
      outline: () =>
        store.turns("s").map((turn) => [turn.status, ...statuses(turn).filter(Boolean)].join(" ")),
      mayHaveRun() {
        const [turn] = store.turns("s");
        return turn.items
          .filter((item) => item.type === "tool" && mayHaveRun(item, approvalOf(item, turn)))
          .map(({ id }) => id);
      },
      async reload() {
        await store.flush();
        const next = open([], storage, turns);
        await next.store.restore("s");
        return next;
      },
    };
    page.send(...events);
    return page;
  }

  test("an Allow that may have arrived is not offered again, and a late result replaces it", async () => {
    const page = open(ASKING);
    const again = vi.fn();
    await page.answer("allow", failure(502));
    await page.answer("deny", again);
    expect([page.outline(), page.mayHaveRun()]).toEqual([
      ["interrupted interrupted allowed"],
      ["a"],
    ]);
    expect(again).not.toHaveBeenCalled();

    page.send(end("a"), say("x"));
    expect([page.outline(), page.mayHaveRun()]).toEqual([["running succeeded allowed"], []]);
  });

  test("after an Allow that may have arrived, the next message is a turn of its own", async () => {
    const page = open(ASKING);
    await page.answer("allow", failure(504));
    page.send(...(path === "observe" ? [begin("2")] : []), user("Well?"));
    expect(page.outline()).toEqual(["interrupted interrupted allowed", "running"]);
  });

  test("an Allow that may have arrived leaves another request of its turn open", async () => {
    const page = open([begin(), start("a"), start("b"), ask("q", "a"), ask("p", "b")]);
    await page.answer("allow", failure(500));
    expect(page.outline()).toEqual(["running interrupted awaiting-approval allowed pending"]);
  });

  test.each([
    ["allow", 401],
    ["allow", undefined],
    ["deny", 502],
  ])(
    "%s that fails with status %s can be answered again, also after a reload",
    async (decision, status) => {
      const page = open(ASKING, memoryStorage());
      // The answer is saved as being sent before it fails.
      await page.answer(decision, () => page.store.flush().then(failure(status)));
      expect(page.outline()).toEqual(["waiting awaiting-approval pending"]);
      expect((await page.reload()).outline()[0]).not.toMatch(/allowed|denied/);

      await page.answer("deny");
      expect(page.outline()).toEqual(["waiting denied denied"]);
    },
  );

  test.each([
    ["being sent", never],
    ["sent", () => {}],
  ])("a reload after an Allow was %s says that the call may have run", async (_, handler) => {
    const first = open(ASKING, memoryStorage());
    void first.answer("allow", handler);
    await settled();

    const again = vi.fn();
    const page = await (await first.reload()).reload();
    await page.answer("allow", again);
    expect([page.outline(), page.mayHaveRun()]).toEqual([
      ["interrupted interrupted allowed"],
      ["a"],
    ]);
    expect(again).not.toHaveBeenCalled();
  });

  test("a held Allow leaves with the last answer of its batch, and no sooner", async () => {
    const page = open(BATCH, memoryStorage());
    await page.answer("allow");
    expect((await page.reload()).mayHaveRun()).toEqual([]);

    await page.answer("deny", failure(429), "p");
    expect(page.outline()).toEqual(["waiting pending awaiting-approval allowed pending"]);
    expect((await page.reload()).mayHaveRun()).toEqual([]);

    void page.answer("deny", never, "p");
    await settled();
    expect((await page.reload()).outline()).toEqual([
      "interrupted interrupted denied allowed denied",
    ]);
  });

  test("Stop at a card cancels it, and with it an Allow that was held", async () => {
    const page = open(BATCH);
    const [onApproval, onStop] = [vi.fn(), vi.fn()];
    await page.answer("allow");
    await stopRun(page.store, AT, { onApproval, onStop });

    expect([onApproval.mock.calls[0][0].decision, onStop.mock.calls.length]).toEqual(["cancel", 0]);
    expect(page.outline()).toEqual([Array(5).fill("cancelled").join(" ")]);
  });

  test.each([
    ["ends the turn", [finish("cancelled")]],
    ["says nothing", []],
  ])("Stop while an Allow is being sent reaches a host that then %s", async (_, events) => {
    const page = open(ASKING);
    let resolve;
    const answering = page.answer("allow", () => new Promise((done) => (resolve = done)));
    const onStop = vi.fn(() => page.send(...events));
    await stopRun(page.store, AT, { onApproval: never, onStop });

    expect(onStop).toHaveBeenCalledOnce();
    expect(page.outline()).toEqual(["cancelled cancelled allowed"]);
    resolve();
    await answering;
    expect([page.outline(), page.mayHaveRun()]).toEqual([["cancelled cancelled allowed"], ["a"]]);
  });

  test("whatever befalls a batch, a call whose Allow may have left is never asked about again", async () => {
    const outcomes = { taken: () => {}, refused: failure(403), lost: failure(502), silent: never };
    const press = fc.record({
      itemId: fc.constantFrom("q", "p"),
      decision: fc.constantFrom("allow", "allow", "deny", "cancel"),
      outcome: fc.constantFrom(...Object.keys(outcomes)),
    });
    const step = fc.oneof(press, press, fc.constantFrom("stop", "reload", "error"));

    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 6 }), async (steps) => {
        let page = open(BATCH, memoryStorage());
        // What a connection knows: the answers that it holds, and the Allows that it has let go.
        let held = new Map();
        const left = new Set();
        let isAskedAgain = false;

        for (const each of steps) {
          if (each === "reload") [page, held] = [await page.reload(), new Map()];
          else if (each === "error") page.send(finish("error"));
          else if (each === "stop")
            void stopRun(page.store, AT, { onApproval: () => held.clear(), onStop() {} });
          else {
            const { itemId, decision, outcome } = each;
            const handler = () => {
              isAskedAgain ||= left.size > 0;
              const all = new Map(held).set(itemId, decision);
              const isWhole = all.size === 2 && ![...all.values()].includes("cancel");
              if (isWhole && outcome !== "refused")
                for (const [id, given] of all) if (given === "allow") left.add(id);
              if (outcome === "taken" || outcome === "silent") held = all;
              return outcomes[outcome]();
            };
            void page.answer(decision, handler, itemId);
          }
          await settled();
        }

        expect(isAskedAgain).toBe(false);
        const last = await page.reload();
        last.send(finish("interrupted"));
        expect(last.mayHaveRun()).toEqual(
          ["q", "p"].filter((id) => left.has(id)).map((id) => (id === "q" ? "a" : "b")),
        );
      }),
      { numRuns: 50 },
    );
  });

  test("a cancelled turn stays cancelled once the next has begun", async () => {
    const page = open(ASKING);
    await page.answer("cancel");
    page.send(begin("2"));
    expect(page.outline()).toEqual(["cancelled cancelled cancelled", "running"]);
  });

  test.each([0, 1000, 5000])(
    "the wait ends when the user answers, though the handler takes %i ms",
    async (delay) => {
      vi.useFakeTimers();
      const page = open(ASKING);
      await vi.advanceTimersByTimeAsync(8000);
      setTimeout(() => page.send(end("a")), 5000);
      void page.answer("allow", () => new Promise((resolve) => setTimeout(resolve, delay)));
      await vi.advanceTimersByTimeAsync(6000);

      expect(page.store.turns("s")[0].items.map(durationOf)).toEqual([5000, 8000]);
    },
  );

  test("times that the host gives outrank those that were observed", async () => {
    const page = open(ASKING);
    await page.answer("allow");
    page.send(end("a", { durationMs: 70_000 }));
    expect(durationOf(page.store.turns("s")[0].items[0])).toBe(70_000);
  });
});

test("an answer waits for storage to be read, which may say that it was given already", async () => {
  const storage = memoryStorage();
  const handler = vi.fn();

  for (const store of [createActivityStore({ storage }), createActivityStore({ storage })]) {
    store.observe("s", reduceEvents([], ASKING));
    await answerApproval(store, { ...AT, itemId: "q" }, { decision: "allow" }, handler);
    await store.flush();
  }
  expect(handler).toHaveBeenCalledOnce();
});
