import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createActivityStore } from "../index.ts";
import {
  answer,
  ask,
  begin,
  end,
  finish,
  openTopic,
  say,
  start,
  think,
  user,
} from "../testing/probe.ts";
import { memoryStorage } from "../testing/storage.ts";

const run = (id, text = id) => [begin(id), user(text), say("x", `to ${text}`), finish()];

/** Each turn as its request, and its place among its versions. */
const outline = (store) =>
  store.turns("s").map(({ items, version }) => {
    const place = version ? ` ${version.index + 1}/${version.count}` : "";
    return items.find(({ type }) => type === "user")?.text + place;
  });

function chat(options = {}) {
  const store = createActivityStore(options);
  store.dispatch(
    "s",
    ["a", "b", "c"].flatMap((id) => run(id)),
  );
  return store;
}

const idAt = (store, at) => store.turns("s")[at].id;
const show = (store, at, index) => store.showVersion("s", idAt(store, at), index);
const edit = (store, at, text) =>
  store.startVersion("s", idAt(store, at), { messageId: "u", text });
const remove = (...ids) => ids.map((turnId) => ({ type: "turn-remove", turnId }));

async function reloaded(store, storage) {
  await store.flush();
  const next = createActivityStore({ storage });
  await next.restore("s");
  return next;
}

const HOSTS = {
  "starts a new turn": (store) => store.dispatch("s", run("new", "B")),
  "removes the turns first": (store) =>
    store.dispatch("s", [...remove("b", "c"), ...run("new", "B")]),
  "removes them afterwards": (store) =>
    store.dispatch("s", [...run("new", "B"), ...remove("b", "c")]),
  "removes them, and uses the id again": (store) => {
    for (const event of [...remove("c", "b"), ...run("b", "B")]) store.dispatch("s", event);
  },
  "uses the id again": (store) => store.dispatch("s", run("b", "B")),
  "names no turn": (store) => store.dispatch("s", run("", "B").slice(1)),
  "sends no user's message": (store) => store.dispatch("s", run("new", "B").toSpliced(1, 1)),
  "loads what came before": (store) => {
    store.load("s", store.turns("s").slice(0, 1));
    expect(outline(store)).toEqual(["a"]);
    store.dispatch("s", run("b", "B"));
  },
  "loads the edited message too": (store) => {
    const edited = { id: "b", status: "running", items: [{ type: "user", id: "u", text: "B" }] };
    store.load("s", [store.turns("s")[0], edited]);
    store.dispatch("s", run("b", "B").slice(2));
  },
};

describe.each(Object.entries(HOSTS))("a host that %s", (_name, rerun) => {
  test("loses nothing, and each version keeps its own across a reload", async () => {
    const storage = memoryStorage();
    const first = chat({ storage });
    openTopic(first, "old", "b");
    await first.flush();
    const old = first.turns("s");

    edit(first, 1, "B");
    rerun(first);
    // The id of the turn that is now off screen, as from a host that counts turns.
    first.dispatch("s", run("c", "d"));

    const seeded = createActivityStore();
    seeded.seed("s", JSON.stringify(first.snapshot("s")));

    for (const store of [await reloaded(first, storage), seeded, first]) {
      const choices = store.state.getState().choices.get("s");
      expect(outline(store)).toEqual(["a", "B 2/2", "d"]);
      expect(store.turns("s")[1].items.map(({ text }) => text)).toEqual(["B", "to B"]);
      expect(choices.get(idAt(store, 1)).has("topic:old")).toBe(false);

      show(store, 1, 0);
      expect(outline(store)).toEqual(["a", "b 1/2", "c"]);
      expect(store.turns("s")).toMatchObject(old.map(({ id: _id, ...rest }) => rest));
      expect(choices.get(idAt(store, 1)).get("topic:old")).toBe(true);
    }
  });
});

test("a version keeps its names and its decisions", async () => {
  const storage = memoryStorage();
  const first = createActivityStore({ storage, nameTopic: ({ request }) => `Naming ${request}` });
  const work = (text, status) => [
    begin("t"),
    user(text),
    think("r"),
    start("c"),
    ask("q", "c"),
    answer("q", status),
    finish(),
  ];
  const names = (store) => store.state.getState().names.get("s")?.get(idAt(store, 0));

  first.dispatch("s", work("one", "denied"));
  await expect.poll(() => names(first)).toBeDefined();
  edit(first, 0, "two");
  first.dispatch("s", [...remove("t"), ...work("two", "allowed")]);
  await expect.poll(() => names(first)).toBeDefined();

  const store = await reloaded(first, storage);
  const seen = () => [
    ...names(store).values(),
    store.turns("s")[0].items.find((item) => item.requestId).status,
  ];
  expect(seen()).toEqual(["Naming two", "allowed"]);
  show(store, 0, 0);
  expect(seen()).toEqual(["Naming one", "denied"]);
});

test("a late event reaches the version that it belongs to, and no other", () => {
  const store = createActivityStore();
  store.dispatch("s", [begin("a"), user("a"), start("c"), start("d"), finish("cancelled")]);
  edit(store, 0, "A");
  store.dispatch("s", [begin("new"), user("A"), start("c")]);
  store.dispatch("s", [end("c", { turnId: "a", output: "late" }), end("d", { output: "later" })]);

  const outputs = () =>
    store
      .turns("s")[0]
      .items.slice(1)
      .map(({ output }) => output);
  expect(outputs()).toEqual([undefined]);
  expect(show(store, 0, 0)).toBe(false);

  store.dispatch("s", finish());
  show(store, 0, 0);
  expect(outputs()).toEqual(["late", "later"]);
});

test("nothing changes until the run begins, and all comes back if it never does", () => {
  const store = chat();
  const abandon = edit(store, 1, "B");
  expect(outline(store)).toEqual(["a", "b", "c"]);
  store.dispatch("s", remove("b", "c"));
  expect(outline(store)).toEqual(["a"]);

  abandon();
  store.dispatch("s", run("d"));
  expect(outline(store)).toEqual(["a", "b", "c", "d"]);
});

test("a delta leaves every other turn as it was, the one at a fork too", () => {
  const store = chat();
  edit(store, 1, "B");
  store.dispatch("s", [...run("new", "B"), begin("d"), user("d"), say("x")]);
  const before = store.turns("s");
  store.dispatch("s", say("x"));
  expect(store.turns("s").map((turn, at) => turn === before[at])).toEqual([true, true, false]);
  expect(store.turns("s")).toBe(store.turns("s"));
});

test("a version whose first has been removed is still shown", () => {
  const store = chat();
  edit(store, 2, "C");
  store.dispatch("s", run("new", "C"));
  show(store, 2, 0);
  store.dispatch("s", remove("c"));
  expect(outline(store)).toEqual(["a", "b", "C"]);
});

test("any sequence of messages, edits, switches and reloads shows what a plain tree would", async () => {
  const step = fc.tuple(
    fc.constantFrom("send", "edit", "edit", "show", "show", "reload", "flush"),
    fc.nat(9),
    fc.nat(9),
    fc.boolean(),
  );

  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 25, size: "max" }), async (steps) => {
      const storage = memoryStorage();
      let store = createActivityStore({ storage });
      const root = { children: [], chosen: 0 };
      const path = (node = root) =>
        node ? [node, ...path(node.children[node.chosen] ?? null)] : [];

      for (const [count, [kind, place, pick, reusesIds]] of steps.entries()) {
        const nodes = path();
        const at = kind === "send" ? nodes.length - 1 : place % Math.max(1, nodes.length - 1);
        const parent = nodes[at];

        if (kind === "reload") store = await reloaded(store, storage);
        else if (kind === "flush") await store.flush();
        else if (kind === "show") {
          parent.chosen = pick % Math.max(1, parent.children.length);
          if (parent.children.length > 0) show(store, at, parent.chosen);
        } else {
          const text = `m${count}`;
          if (parent.children.length > 0) edit(store, at, text);
          parent.chosen = parent.children.push({ text, children: [], chosen: 0 }) - 1;
          store.dispatch("s", run(reusesIds ? `n${at}` : text, text));
        }

        const expected = path().flatMap(({ children, chosen }) => {
          const where = children.length > 1 ? ` ${chosen + 1}/${children.length}` : "";
          return children[chosen] ? children[chosen].text + where : [];
        });
        expect(outline(store)).toEqual(expected);
      }
    }),
    { seed: 14, numRuns: 50 },
  );
});

test("older history goes before a live run, once, and stays there after a reload", async () => {
  const storage = memoryStorage();
  const store = createActivityStore({ storage });
  const page = (...texts) => chatOf(texts).turns("s");
  function chatOf(texts) {
    const source = createActivityStore();
    source.dispatch(
      "s",
      texts.flatMap((text) => run("", text).slice(1).with(0, user(text, text))),
    );
    return source;
  }

  store.load("s", page("c"));
  await store.flush();
  store.dispatch("s", [begin("live"), user("d"), say("x", "Hel")]);
  store.prepend("s", page("a", "b"));
  store.prepend("s", page("a", "b"));
  store.dispatch("s", say("x", "lo"));

  expect(store.turns("s").at(-1)).toMatchObject({
    status: "running",
    items: [{}, { text: "Hello" }],
  });
  for (const each of [store, await reloaded(store, storage)])
    expect(outline(each)).toEqual(["a", "b", "c", "d"]);
});

test.each(["new", "b"])(
  "a tab that missed the version %s goes on with the old one, and both are kept",
  async (id) => {
    const storage = memoryStorage();
    const first = chat({ storage });
    const second = await reloaded(first, storage);

    edit(first, 1, "B");
    first.dispatch("s", run(id, "B"));
    await first.flush();
    second.dispatch("s", run("d"));

    const store = await reloaded(second, storage);
    expect(outline(store)).toEqual(["a", "B 2/2"]);
    show(store, 1, 0);
    expect(outline(store)).toEqual(["a", "b 1/2", "c", "d"]);
  },
);
