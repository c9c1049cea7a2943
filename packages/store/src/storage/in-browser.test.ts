import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../../../../scripts/browser.mjs";
import {
  alphabetically,
  begin,
  end,
  finish,
  say,
  script,
  start,
  turnOf,
  user,
} from "../testing/probe.ts";

let browser, server;

const exchange = (text) => [user(text, text), say("x"), finish()];
const requestsOf = (turns) => turns.map(({ items }) => items[0].text);

beforeAll(async () => {
  const entry = fileURLToPath(new URL("../index.ts", import.meta.url));
  const lib = { entry, formats: ["iife"], name: "stepfold" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib },
  });

  server = createServer((_, response) => {
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(`<script>${output[0].code}</script>`);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  browser = await chromium.launch(launchOptions());
}, 120_000);

afterAll(async () => {
  await browser?.close();
  server?.close();
});

describe.each(["localStorage", "IndexedDB"])("with real %s", (kind) => {
  async function profile() {
    const context = await browser.newContext();
    onTestFinished(() => context.close());

    return async function openTab() {
      const page = await context.newPage();
      const boot = () =>
        page.evaluate((chosen) => {
          const storage = chosen === "IndexedDB" ? stepfold.createIndexedDbStorage() : localStorage;
          window.asked = 0;
          window.problems = [];
          window.storage = storage;
          window.store = stepfold.createActivityStore({
            storage,
            nameTopic: () => `Name ${++window.asked}`,
            onDiagnostic: ({ code }) => problems.push(code),
          });
        }, kind);

      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      await boot();

      return {
        page,
        reload: () => page.reload().then(boot),

        /** Runs a function in the page, and has the page reload itself in the same task. */
        reloadAfter: async (act, argument) => {
          const loaded = page.waitForEvent("load");
          await page.evaluate(`(${act})(${JSON.stringify(argument)}); location.reload()`);
          await loaded;
          await boot();
        },

        call: (method, ...args) =>
          page.evaluate(([name, given]) => store[name](...given), [method, args]),
      };
    };
  }

  test("finished steps and names come back after a reload, and a running call is interrupted", async () => {
    const { page, call, reload } = await (await profile())();
    await call("dispatch", "a", [
      begin(),
      user("  **Hi**\r\n"),
      ...script("R1 T1"),
      end("T1", { error: "No" }),
      start("T2"),
    ]);
    await call("dispatch", "b", [begin(), say("x"), finish()]);
    await page.waitForFunction(() => asked === 1);
    await call("flush");

    await reload();
    await call("restore", "a");
    expect(await call("turns", "a")).toMatchObject([
      {
        status: "interrupted",
        items: [{ text: "  **Hi**\r\n" }, {}, { status: "failed" }, { status: "interrupted" }, {}],
      },
    ]);
    expect((await call("snapshot", "a")).names).toEqual([["t", [["R1", "Name 1"]]]]);
    expect(await page.evaluate(() => [asked, problems])).toEqual([0, []]);
  });

  test("pending writes go out when the page is left", async () => {
    const { page, call, reload } = await (await profile())();
    await call("restore", "a");
    // With timers held, only leaving the page can set the write off.
    await page.evaluate(() => (window.setTimeout = () => 1));
    await call("dispatch", "a", say("x", "Last words"));

    await reload();
    await call("restore", "a");
    expect((await call("turns", "a"))[0].items[0].text).toBe("Last words");
  });

  test("a session that is used and reloaded in one task loses nothing, new or not", async () => {
    const { page, call, reloadAfter } = await (await profile())();
    for (const text of ["first", "second"])
      await reloadAfter((events) => store.dispatch("a", events), exchange(text));

    await call("restore", "a");
    expect(requestsOf(await call("turns", "a"))).toEqual(["first", "second"]);
    await call("flush");
    expect(await page.evaluate(() => [problems, Object.keys(localStorage).join()])).toEqual([
      [],
      expect.not.stringContaining("journal"),
    ]);
  });

  test("a page that stays after all, or whose stream is replayed, saves nothing twice", async () => {
    const { page, call, reload, reloadAfter } = await (await profile())();
    const stream = [user("Count"), say("x", "one "), say("x", "two"), finish()];
    await call("dispatch", "a", stream.slice(0, 2), { seq: 1 });
    await call("flush");
    await reload();
    await reloadAfter((event) => store.dispatch("a", event, { seq: 2 }), stream[2]);

    await page.evaluate(
      ([more, last, next]) => {
        store.dispatch("a", more, { seq: 2 });
        store.dispatch("a", [last, ...next], { seq: 3 });
        window.dispatchEvent(new Event("beforeunload"));
        return store.flush();
      },
      [stream[2], stream[3], exchange("next")],
    );

    await reload();
    await call("restore", "a");
    expect(await call("turns", "a")).toMatchObject([
      { status: "completed", items: [{ text: "Count" }, { text: "one two" }] },
      { items: [{ text: "next" }, {}] },
    ]);
  });

  test("a long history that is still being saved is whole after the page is left", async () => {
    const { call, reloadAfter } = await (await profile())();
    await call("restore", "a");
    const turns = Array.from({ length: 200 }, (_, at) => ({
      ...turnOf(exchange(`${at}`)),
      id: `t${at}`,
    }));
    await reloadAfter((history) => [store.load("a", history), store.flush()], turns);

    await call("restore", "a");
    expect(await call("turns", "a")).toEqual(turns);
  });

  test("two tabs keep the turns that both numbered alike, and a finished answer", async () => {
    const openTab = await profile();
    const [first, second] = [await openTab(), await openTab()];
    await first.call("dispatch", "a", [user("Count"), say("x", "one ")], { seq: 1 });
    await first.call("flush");
    await second.call("restore", "a");
    await first.call("dispatch", "a", [say("x", "two"), finish()], { seq: 2 });

    await Promise.all(
      [first, second].map(async ({ call }, at) => {
        await call("dispatch", "a", [finish(), ...exchange(`Tab ${at}`)], { seq: 3 });
        expect((await call("turns", "a")).at(-1).id).toBe("turn-2");
        await call("flush");
      }),
    );

    await second.reload();
    await second.call("restore", "a");
    const turns = await second.call("turns", "a");
    expect(requestsOf(turns).sort(alphabetically)).toEqual(["Count", "Tab 0", "Tab 1"]);
    expect(turns[0]).toMatchObject({ status: "completed", items: [{}, { text: "one two" }] });
  });

  test("two tabs keep each other's sessions and turns, and a deletion in one holds for both", async () => {
    const openTab = await profile();
    const tabs = [await openTab(), await openTab()];
    for (const tab of tabs) await tab.call("restore", "shared");

    for (const [index, tab] of tabs.entries()) {
      await tab.call("dispatch", `own-${index}`, say("x"));
      await tab.call("dispatch", "shared", [begin(`from-${index}`), say("x"), finish()]);
      await tab.call("flush");
    }

    const [first, second] = tabs;
    await first.reload();
    await first.call("restore", "shared");
    expect((await first.call("turns", "shared")).map(({ id }) => id)).toEqual(["from-0", "from-1"]);

    await first.call("deleteSession", "shared");
    await second.call("dispatch", "shared", say("late"));
    await second.call("flush");
    expect(new Set(await first.call("listSessions"))).toEqual(new Set(["own-0", "own-1"]));
  });
});
