import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createActivityStore } from "../index.ts";
import { answerApproval } from "../internal.ts";
import {
  alphabetically,
  ask,
  begin,
  choicesOf,
  end,
  finish,
  openTopic,
  run,
  say,
  script,
  settled,
  start,
  statuses,
  user,
} from "../testing/probe.ts";
import { memoryStorage } from "../testing/storage.ts";

afterEach(() => vi.restoreAllMocks());

async function openTab(storage, options) {
  const store = createActivityStore({ storage, ...options });
  await store.restore("s");
  return store;
}

const texts = (store) =>
  store.turns("s").map(({ items }) => items.map(({ text }) => text).join("|"));

describe.each([
  ["a sync storage", {}],
  ["an async storage", { slow: true }],
  ["an async storage that cannot list its keys", { slow: true, listable: false }],
])("two tabs on %s", (_, kind) => {
  async function twoTabs(options) {
    const storage = memoryStorage(kind);
    const tabs = [await openTab(storage, options), await openTab(storage, options)];
    const flush = () => Promise.all(tabs.map((tab) => tab.flush()));
    return { storage, tabs, flush };
  }

  test("keep the turn, name and choice of each, though both call theirs turn-1", async () => {
    const { storage, tabs, flush } = await twoTabs({ nameTopic: ({ request }) => request });
    tabs.forEach((tab, at) => {
      tab.dispatch("s", [user(`Tab ${at}`), ...script("R1"), finish()]);
    });
    await flush();
    tabs.forEach((tab, at) => openTopic(tab, `of ${at}`, "turn-1"));
    await settled();
    await flush();

    for (const tab of tabs) await tab.restore("s");
    const later = [await openTab(storage), await openTab(storage)];
    expect(later[0].turns("s")).toEqual(later[1].turns("s"));

    for (const store of [...tabs, ...later]) {
      const { names, choices } = store.snapshot("s");
      const notes = store
        .turns("s")
        .map(({ id, items }) =>
          [items[0].text, new Map(names).get(id), new Map(choices).get(id)].join(),
        );
      expect(new Set(notes)).toEqual(
        new Set(["Tab 0,R1,Tab 0,topic:of 0,true", "Tab 1,R1,Tab 1,topic:of 1,true"]),
      );
    }
  });

  test("keep two answers to the same words, and show a stream that both watched once", async () => {
    const { storage, tabs, flush } = await twoTabs();
    tabs.forEach((tab, at) => {
      tab.dispatch("s", [user("Hello", "1"), say("x", "Hi"), finish()]);
      tab.dispatch("s", [user("Go on", "2"), say("x", ["Yes", "Yes, but"][at]), finish()]);
    });
    await flush();
    expect(texts(await openTab(storage)).sort(alphabetically)).toEqual([
      "Go on|Yes",
      "Go on|Yes, but",
      "Hello|Hi",
    ]);
  });

  test("keep each other's decisions on turns that the host owns", async () => {
    const { storage, tabs, flush } = await twoTabs();
    const turns = run(ask("p"), ask("q"));
    for (const [at, itemId] of ["p", "q"].entries()) {
      tabs[at].observe("s", turns);
      await answerApproval(
        tabs[at],
        { sessionId: "s", turnId: "t", itemId },
        { decision: "deny" },
        () => {},
      );
    }
    await flush();

    const later = await openTab(storage);
    later.observe("s", turns);
    expect(statuses(later.turns("s")[0])).toEqual(["denied", "denied"]);
  });

  test.each([
    ["is taken too", () => {}],
    ["is refused", () => Promise.reject(new Error("Already answered"))],
  ])("keep an Allow when a later Deny from a stale card %s", async (_, onDeny) => {
    const { storage, tabs, flush } = await twoTabs();
    const turns = run(start("a"), ask("q", "a"));
    const at = { sessionId: "s", turnId: "t", itemId: "q" };
    for (const tab of tabs) tab.observe("s", turns);

    const now = vi.spyOn(Date, "now").mockReturnValue(1000);
    await answerApproval(tabs[0], at, { decision: "allow" }, () => {});
    await flush();
    now.mockReturnValue(2000);
    await answerApproval(tabs[1], at, { decision: "deny" }, onDeny);
    await flush();

    const later = await openTab(storage);
    later.observe("s", turns);
    expect(statuses(later.turns("s")[0])[1]).toBe("allowed");
  });

  const STREAM = [
    begin(),
    user("Count"),
    say("x", "one "),
    say("x", "two "),
    start("a"),
    end("a"),
    say("y", "three"),
    finish(),
  ];
  const send = (store, from, to) => {
    for (let seq = from; seq <= to; seq++) store.dispatch("s", STREAM[seq - 1], { seq });
  };

  test.each([
    ["lags behind", (tab) => send(tab, 4, 5)],
    ["hears only the end", (tab) => send(tab, 8, 8)],
    ["starts the next turn", (tab) => tab.dispatch("s", begin("next"), { seq: 9 })],
  ])("keep a finished answer when one that opened in the middle of it %s", async (_, act) => {
    const storage = memoryStorage(kind);
    const first = await openTab(storage);
    send(first, 1, 3);
    await first.flush();
    const second = await openTab(storage);
    send(first, 4, 8);
    await first.flush();

    act(second);
    await second.flush();
    const later = await openTab(storage);
    send(later, 1, 8);
    expect(later.turns("s")[0]).toMatchObject({
      status: "completed",
      items: [{ text: "Count" }, { text: "one two " }, { status: "succeeded" }, { text: "three" }],
    });
    expect(later.turns("s").filter(({ id }) => id !== "next")).toHaveLength(1);
  });

  test("keep what each added to one turn, and the later of two choices on one topic", async () => {
    const storage = memoryStorage(kind);
    const first = await openTab(storage);
    first.dispatch("s", [begin(), user("Hello"), finish()]);
    openTopic(first, "R1");
    await first.flush();

    const second = await openTab(storage);
    first.dispatch("s", { type: "notice", id: "a", level: "info", text: "First" });
    second.dispatch("s", { type: "notice", id: "b", level: "info", text: "Second" });
    openTopic(second, "R1", "t", false);
    await second.flush();
    openTopic(first, "R2");
    await first.flush();

    const later = await openTab(storage);
    expect(texts(later)[0].split("|").sort(alphabetically)).toEqual(["First", "Hello", "Second"]);
    expect(choicesOf(later)).toEqual({ "topic:R1": false, "topic:R2": true });
  });

  test("keep a new turn under an id that the other tab removes", async () => {
    const { storage, tabs, flush } = await twoTabs();
    const remove = { type: "turn-remove", turnId: "t" };
    tabs[0].dispatch("s", [begin(), user("Old"), finish()]);
    await flush();
    await tabs[1].restore("s");

    tabs[0].dispatch("s", [remove, begin(), user("New"), finish()]);
    await flush();
    tabs[1].dispatch("s", remove);
    await flush();
    expect(texts(await openTab(storage))).toEqual(["New"]);
  });

  test("leave a draft in storage while both save, and out of every snapshot", async () => {
    const sent = [];
    const { storage, tabs, flush } = await twoTabs({ onSessionChange: (each) => sent.push(each) });
    tabs[0].drafts.write("s", "prompt", "Unsent words");
    tabs.forEach((tab, at) => tab.dispatch("s", [user(`Tab ${at}`), finish()]));
    await flush();

    const later = await openTab(storage);
    expect(await later.drafts.read("s")).toMatchObject({ prompt: "Unsent words" });
    expect([sent.length, later.turns("s").length]).toEqual([2, 2]);
    expect(JSON.stringify([sent, later.snapshot("s")])).not.toContain("Unsent");
  });

  test("leave no more records after many visits than after one", async () => {
    const storage = memoryStorage(kind);
    const now = vi.spyOn(Date, "now");

    for (const visit of [1, 2, 3, 4]) {
      now.mockReturnValue(visit * 60_000);
      const tab = await openTab(storage);
      tab.dispatch("s", [begin(), say("x", `${visit}`)], { seq: visit });
      openTopic(tab, `R${visit}`);
      await tab.flush();
      expect(storage.data.size).toBe(3);
    }
    const later = await openTab(storage);
    expect([texts(later), Object.keys(choicesOf(later)).length]).toEqual([["1234|"], 4]);
  });
});

/** Holds each operation until `step` lets it through, so that a seed decides their order. */
function heldStorage(listable) {
  const inner = memoryStorage({ listable });
  const held = [];
  const hold =
    (act) =>
    (...args) =>
      new Promise((resolve) => held.push(() => resolve(act(...args))));

  return {
    getItem: hold(inner.getItem),
    setItem: hold(inner.setItem),
    removeItem: hold(inner.removeItem),
    keys: inner.keys && hold(inner.keys),
    step: (pick) => held.splice(pick % held.length, 1)[0]?.(),
  };
}

const action = fc.record({
  tab: fc.nat(1),
  act: fc.constantFrom(
    "ask",
    "ask",
    "say",
    "finish",
    "choose",
    "flush",
    "flush",
    "restore",
    "reload",
    "idle",
  ),
  steps: fc.nat(12),
});

test.each([
  ["a sync storage", () => memoryStorage()],
  ["an async storage", () => heldStorage(true)],
  ["an async storage that cannot list its keys", () => heldStorage(false)],
])("two stores on %s lose no turn and no choice, in any order", async (_, createStorage) => {
  const now = vi.spyOn(Date, "now");

  async function play(actions, picks) {
    const storage = createStorage();
    const diagnostics = [];
    const open = () =>
      createActivityStore({ storage, onDiagnostic: (each) => diagnostics.push(each) });
    const tabs = [0, 1].map(() => ({ store: open(), turn: undefined }));
    const made = [];
    let time = 0;

    async function step() {
      storage.step?.(picks.next().value);
      await new Promise(setImmediate);
    }
    async function finished(promise) {
      const state = { isDone: false };
      void promise.then(() => (state.isDone = true));
      while (!state.isDone) await step();
    }
    // A storage that cannot list its keys is checked once more, at the save after each.
    async function flushAll() {
      for (const _ of storage.keys ? [1] : [1, 2])
        await finished(Promise.all(tabs.map(({ store }) => store.flush())));
    }

    for (const { tab: at, act, steps } of actions) {
      now.mockReturnValue((time += act === "idle" ? 60_000 : 1));
      const tab = tabs[at];
      const { store, turn } = tab;

      if (act === "ask") {
        if (turn) store.dispatch("s", finish());
        tab.turn = { request: `Request ${made.length}`, answer: "." };
        made.push(tab.turn);
        store.dispatch("s", [{ type: "turn-start" }, user(tab.turn.request), say("x", ".")]);
      } else if (act === "say" && turn) {
        turn.answer += " more";
        store.dispatch("s", say("x", " more"));
      } else if (act === "finish" && turn) {
        store.dispatch("s", finish());
        tab.turn = undefined;
      } else if (act === "choose" && turn) {
        await finished(store.restore("s"));
        turn.isChosen = true;
        openTopic(store, turn.request, store.turns("s").at(-1).id);
      } else if (act === "flush") void store.flush();
      else if (act === "restore") void store.restore("s");
      else if (act === "reload") {
        await flushAll();
        tabs[at] = { store: open(), turn: undefined };
      }
      for (let count = 0; count < steps; count++) await step();
    }
    await flushAll();

    const later = open();
    await finished(later.restore("s"));
    const choices = new Map(later.snapshot("s").choices);
    const found = later
      .turns("s")
      .map(({ id, items }) => [items[0].text, items[1]?.text, choices.get(id)].join());
    const expected = made.map(({ request, answer, isChosen }) =>
      [request, answer, isChosen && `topic:${request},true`].join(),
    );
    expect(found.sort(alphabetically)).toEqual(expected.sort(alphabetically));
    expect(diagnostics).toEqual([]);
  }

  await fc.assert(
    fc.asyncProperty(
      fc.array(action, { maxLength: 24, size: "max" }),
      fc.infiniteStream(fc.nat(5)),
      play,
    ),
    { numRuns: 80 },
  );
});
