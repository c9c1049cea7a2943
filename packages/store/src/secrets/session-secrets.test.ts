import { describe, expect, test } from "vitest";
import { body } from "../../../core/src/secrets/testing/samples.ts";
import { createActivityStore } from "../index.ts";
import { begin, end, finish, start, think, thought, user } from "../testing/probe.ts";
import { memoryStorage } from "../testing/storage.ts";

const STRONG = body(24);
const WEAK = "Hunter2-fake";

const turn = (id, output, input) => [
  begin(id),
  start("c", { input }),
  end("c", { output }),
  finish(),
];
const saved = (store) => JSON.stringify(store.snapshot("s"));

async function reloaded(storage) {
  const store = createActivityStore({ storage });
  await store.restore("s");
  return store;
}

describe.each([STRONG, WEAK])("the value %s", (value) => {
  test.each([false, true])(
    "leaves storage once a later turn gives it away (reloaded: %s)",
    async (isReloaded) => {
      const storage = memoryStorage();
      let store = createActivityStore({ storage });
      const padding = Array.from({ length: 60 }, (_, at) => [
        start(`p${at}`),
        end(`p${at}`),
      ]).flat();
      store.dispatch("s", turn("1", `got ${value}`).toSpliced(1, 0, ...padding));
      await store.flush();
      expect(storage.text() + saved(store)).toContain(value);

      if (isReloaded) store = await reloaded(storage);
      store.dispatch("s", turn("2", `DB_PASSWORD=${value}`));
      await store.flush();

      expect(storage.text() + saved(store)).not.toContain(value);
      expect((await reloaded(storage)).turns("s").map(({ items }) => items.at(-1).output)).toEqual([
        "got [redacted]",
        "DB_PASSWORD=[redacted]",
      ]);
    },
  );

  test("is kept from the namer, even if a long history gave it away at its start", async () => {
    let store;
    const asked = new Promise((nameTopic) => (store = createActivityStore({ nameTopic })));
    const output = (at) =>
      at === 0 ? { password: value } : `a key ${"and more ".repeat(50)}`.repeat(150);
    store.load(
      "s",
      Array.from({ length: 12 }, (_, at) => ({
        id: `h${at}`,
        status: "completed",
        items: [
          {
            type: "tool",
            id: "c",
            callId: "c",
            name: "Read",
            status: "succeeded",
            output: output(at),
          },
        ],
      })),
    );

    store.dispatch("s", [
      begin(),
      user(`Try ${value}`),
      think("r", `So ${value} it is`),
      thought("r"),
      finish(),
    ]);
    expect(await asked).toMatchObject({
      request: "Try [redacted]",
      reasoning: "So [redacted] it is",
    });
  });
});

test("a random value is still known after a reload or a seed, and nothing of a weak one is saved", async () => {
  const storage = memoryStorage();
  const first = createActivityStore({ storage });
  first.dispatch("s", turn("1", `API_KEY=${STRONG}\nDB_PASSWORD=${WEAK}`));
  await first.flush();
  expect(first.snapshot("s").fingerprints).toHaveLength(1);

  const seeded = createActivityStore();
  seeded.seed("s", first.snapshot("s"));

  for (const store of [await reloaded(storage), seeded]) {
    store.dispatch("s", turn("2", `echo ${STRONG}`));
    await store.flush();
    expect(saved(store)).toContain("echo [redacted]");
    expect(storage.text()).not.toContain(STRONG);
  }
});

test("what one session knows is not another's, and goes when it is deleted", async () => {
  const store = createActivityStore();
  store.dispatch("s", turn("1", `DB_PASSWORD=${WEAK}`));
  store.dispatch("other", turn("1", WEAK));
  expect(saved(store)).not.toContain(WEAK);
  expect(JSON.stringify(store.snapshot("other"))).toContain(WEAK);

  await store.deleteSession("s");
  store.dispatch("s", turn("2", WEAK));
  expect(saved(store)).toContain(WEAK);
});

test.each([0, 3000])(
  "an edit of a secret after %i lines is still a change after a reload",
  async (lines) => {
    const storage = memoryStorage();
    const store = createActivityStore({ storage });
    const file = (value) => `${"same line\n".repeat(lines)}DB_PASSWORD=${value}\n`;
    const coloured = `\u001b[31mTOKEN\u001b[m=${body(30, "Ab3Cd5Ef7Gh9")}`;
    store.dispatch("s", turn("1", coloured, { old_string: file(WEAK), new_string: file(STRONG) }));
    await store.flush();

    const [{ input, output }] = (await reloaded(storage)).turns("s")[0].items;
    expect(input.old_string).toMatch(/=\[redacted]\n$/);
    expect(input.new_string).toMatch(/=\[redacted #2]\n$/);
    expect(output).toBe("\u001b[31mTOKEN\u001b[m=[redacted]");
  },
);
