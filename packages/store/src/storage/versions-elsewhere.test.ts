import { describe, expect, test } from "vitest";
import { createActivityStore } from "../index.ts";
import { answerApproval } from "../internal.ts";
import {
  alphabetically,
  ask,
  begin,
  finish,
  say,
  start,
  statuses,
  user,
} from "../testing/probe.ts";
import { memoryStorage } from "../testing/storage.ts";

const exchange = (text, id) => [
  id ? begin(id) : { type: "turn-start" },
  user(text),
  say("x", `Re: ${text}`),
  finish(),
];

function edit(store, at, text, id) {
  store.startVersion("s", store.turns("s")[at].id, { messageId: "u", text });
  store.dispatch("s", exchange(text, id));
}

/** Each turn on screen as the requests of all its versions. */
function versionsOf(store) {
  return store.turns("s").map(({ version }, at) => {
    const turnAt = () => store.turns("s")[at];
    const request = (index) => {
      store.showVersion("s", turnAt().id, index);
      return turnAt().items[0].text;
    };
    const all = Array.from({ length: version?.count ?? 1 }, (_, index) => request(index));
    request(version?.index ?? 0);
    return all.sort(alphabetically).join("/");
  });
}

/** Two stores that begin from one session, and the stores that then hold what both did. */
const WAYS = {
  async "two tabs"(events) {
    const storage = memoryStorage({ slow: true });
    async function open() {
      const store = createActivityStore({ storage });
      await store.restore("s");
      return store;
    }
    const first = await open();
    first.dispatch("s", events);
    await first.flush();
    const stores = [first, await open()];

    async function join() {
      for (const store of stores) await store.flush();
      for (const store of stores) await store.restore("s");
      return [...stores, await open()];
    }
    return { stores, join };
  },

  async "two devices"(events) {
    const stores = [createActivityStore(), createActivityStore()];
    stores[0].dispatch("s", events);
    stores[1].seed("s", stores[0].snapshot("s"));

    async function join() {
      const snapshots = stores.map((store) => store.snapshot("s"));
      const all = [...stores, createActivityStore()];
      for (const store of all) for (const snapshot of snapshots) store.seed("s", snapshot);
      return all;
    }
    return { stores, join };
  },
};

describe.each(Object.entries(WAYS))("on %s", (_, begun) => {
  test.each([
    ["new ids", undefined],
    ["the old id", "t"],
  ])(
    "both edits of one message are versions of it, where the host gives them %s",
    async (_, id) => {
      const { stores, join } = await begun(exchange("old", "t"));
      stores.forEach((store, at) => edit(store, 0, `edit ${at}`, id));
      for (const store of await join()) expect(versionsOf(store)).toEqual(["edit 0/edit 1/old"]);
    },
  );

  test("a version stays with its own turn, though the other's turn has the same id", async () => {
    const { stores, join } = await begun(exchange("shared"));
    stores.forEach((store, at) => store.dispatch("s", exchange(`own ${at}`)));
    edit(stores[1], 1, "own 1 again");

    for (const store of await join()) {
      const at = store.turns("s").findIndex(({ version }) => version);
      expect(versionsOf(store)[at]).toBe("own 1/own 1 again");
      store.showVersion("s", store.turns("s")[at].id, 0);
      expect(
        store
          .turns("s")
          .map(({ items }) => items[0].text)
          .sort(alphabetically),
      ).toEqual(["own 0", "own 1", "shared"]);
    }
  });

  test("an answer stays with the version that it was given in", async () => {
    const { stores, join } = await begun(exchange("old", "t"));
    const [, store] = stores;
    store.startVersion("s", "t", { messageId: "u", text: "new" });
    store.dispatch("s", [begin("t"), user("new"), start("a"), ask("q", "a")]);
    await answerApproval(
      store,
      { sessionId: "s", turnId: "t", itemId: "q" },
      { decision: "deny" },
      () => {},
    );
    store.dispatch("s", finish());

    for (const each of await join()) {
      expect(statuses(each.turns("s")[0])).toEqual(["denied", "denied"]);
      each.showVersion("s", each.turns("s")[0].id, 0);
      expect(each.turns("s")).toMatchObject([{ items: [{ text: "old" }, { text: "Re: old" }] }]);
    }
  });
});

test("a turn that could not be saved leaves its mark in the version that it was in", async () => {
  const storage = memoryStorage();
  const setItem = (key, value) =>
    value.includes("large") ? Promise.reject(new Error("Quota")) : storage.setItem(key, value);
  const store = createActivityStore({ storage: { ...storage, setItem } });
  store.dispatch("s", exchange("old"));
  edit(store, 0, "new");
  store.dispatch("s", exchange("large"));
  await store.flush();

  const later = createActivityStore({ storage });
  await later.restore("s");
  expect(later.turns("s").map(({ items }) => items[0].kind ?? items[0].text)).toEqual([
    "new",
    "not-saved",
  ]);
});
