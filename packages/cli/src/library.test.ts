import { appendFileSync, renameSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { TOKEN } from "../../core/src/secrets/testing/samples.ts";
import { run as runCommand } from "./command/run.ts";
import { folded } from "./library/item-text.ts";
import { createLibrary } from "./library/library.ts";
import { createShelf } from "./library/shelf.ts";
import { mayHold, sieveOf } from "./library/sieve.ts";
import { commandIn } from "./testing/command.ts";
import { calling, claude, DELEGATING, jsonLines, outcome, RUN, saved } from "./testing/sessions.ts";

const { folder, run, serve, write } = commandIn(runCommand);

const asked = (text) => jsonLines([saved(0, "user", text), saved(1, "assistant", "Done.")]);

/** The server rests after a reading, for a multiple of the time that it took. Each leap of this clock outlasts that. */
function hurry() {
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  return () => (now *= 100);
}

async function open(args, env) {
  const pass = hurry();
  const served = await serve(["view", ...args], env);
  const get = (path) => (pass(), served.get(path));

  return {
    ...served,
    get,
    session: (id) => get(`/sessions?id=${id}`),
    rows: async () => (await get("/api/threads"), (await served.get("/sessions")).sessions),
    search: async (words) => (await get(`/search?q=${encodeURIComponent(words)}`)).hits,
  };
}

describe("with no argument", () => {
  const codex = [
    { type: "session_meta", payload: { id: "x", cwd: "C:\\work\\api" } },
    {
      type: "response_item",
      payload: {
        type: "message",
        role: "user",
        content: [{ type: "input_text", text: "To Codex" }],
      },
    },
  ];
  const gemini = {
    sessionId: "g",
    projectHash: "h",
    messages: [{ id: "1", type: "user", content: "To Gemini" }],
  };

  function fill(claudeHome, codexHome, geminiHome) {
    write(`${claudeHome}/projects/-shop/a.jsonl`, asked("To Claude"));
    write(`${claudeHome}/projects/-shop/blank.jsonl`, '{"type":"summary","leafUuid":"x"}');
    write(`${claudeHome}/projects/-shop/a/tool-results/b.jsonl`, asked("A tool's output"));
    write(`${codexHome}/sessions/2026/01/05/rollout-1.jsonl`, jsonLines(codex));
    write(`${geminiHome}/.gemini/tmp/h/chats/session-1.json`, JSON.stringify(gemini));
    write(`${geminiHome}/.gemini/tmp/h/logs.json`, asked("A log"));
  }

  test.each([
    ["in the home folder", ["h/.claude", "h/.codex", "h"], { HOME: "h", USERPROFILE: "h" }],
    [
      "where each agent's variable says",
      ["c", "x", "g"],
      { CLAUDE_CONFIG_DIR: "c", CODEX_HOME: "x", GEMINI_CLI_HOME: "g" },
    ],
  ])("view finds the user's sessions %s", async (_, homes, env) => {
    fill(...homes);
    const { rows, output } = await open([], env);

    expect(Object.fromEntries((await rows()).map((row) => [row.title, row.project]))).toEqual({
      "To Claude": "/home/dev/shop",
      "To Codex": "C:\\work\\api",
      "To Gemini": undefined,
    });
    expect(output.stderr).toBe("");
  });

  test.each([[undefined], ["bare"]])(
    "view says where it looked (CODEX_HOME=%s)",
    async (CODEX_HOME) => {
      write("bare/sessions/notes.json", "{}");
      const { error } = await run(["view"], { CODEX_HOME });

      expect(error).toMatch(/^No sessions of Claude Code, Codex or Gemini CLI were found in /);
      for (const place of [".claude/projects", ".gemini/tmp"])
        expect(error).toContain(join(folder, place));
    },
  );
});

describe("the list", () => {
  test("has each session's first request, times, failures and changed files", async () => {
    const edit = (id) =>
      calling(id, "Edit", { file_path: "/a.ts", old_string: "x", new_string: id });
    write(
      "rows/s.jsonl",
      jsonLines([
        saved(0, "user", "Try  Hunter2-fake\nagain"),
        saved(1, "assistant", [
          ...edit("a"),
          ...edit("b"),
          ...calling("c", "Bash", { command: "x" }),
        ]),
        saved(2, "user", [
          ...outcome("a", "ok"),
          ...outcome("b", "ok"),
          ...outcome("c", "no", { is_error: true }),
        ]),
        saved(10, "assistant", "Done."),
        saved(3600, "user", "DB_PASSWORD=Hunter2-fake"),
        saved(3605, "assistant", calling("d", "Bash", { command: "y" })),
      ]),
    );

    expect(await (await open(["rows"])).rows()).toEqual([
      {
        id: "s",
        name: "s",
        title: "Try [redacted] again",
        project: "/home/dev/shop",
        format: "claude-code",
        at: Date.UTC(2026, 0, 5, 13, 0, 5),
        durationMs: 15_000,
        turnCount: 2,
        failedCalls: 1,
        changedFiles: 1,
        status: "interrupted",
      },
    ]);
  });

  test("leaves out what is no transcript, follows no link, and tells like names apart", async () => {
    write("many/bad.jsonl", "oops");
    write("many/package.json", '{"name":"x"}');
    write("many/run.jsonl", jsonLines(RUN));
    write("many/z/run.json", JSON.stringify(RUN));
    symlinkSync(write("outside.jsonl", asked("Outside")), join(folder, "many/link.jsonl"));

    const { get, output } = await open(["many", "many/run.jsonl", "--hide-reasoning"]);
    expect((await get("/api/threads")).threads).toEqual([
      { threadId: "run" },
      { threadId: "run-2" },
    ]);
    expect((await get("/api/threads/bad/turns")).code).toBe("unknown-thread");

    const page = JSON.stringify(await get("/sessions?id=run"));
    expect(page).toContain("needle.txt");
    expect(page).not.toMatch(new RegExp(`Private musing|${TOKEN}`));
    expect(output.stderr).toMatch(
      /^stepfold: many.*: Cannot read .*1 more that are not listed\)\n$/,
    );
  });

  test("gives the cause for each bad file that was named", async () => {
    write("page.txt", "<!doctype html>");
    const { rows, output } = await open([
      "page.txt",
      "gone.json",
      write("good.jsonl", asked("Good")),
    ]);

    expect(await rows()).toMatchObject([{ id: "good" }]);
    expect(output.stderr).toMatch(/page\.txt: .*an HTML page/);
    expect(output.stderr).toContain("gone.json: no such file");
  });

  test("says in which subagent's file a line was skipped", async () => {
    for (const [name, records] of Object.entries(DELEGATING))
      write(`faulty/${name}`, jsonLines(records));
    appendFileSync("faulty/s/subagents/agent-a.jsonl", '{"type":"user","uuid":"x"}\n');

    expect(await (await open(["faulty"])).session("s")).toMatchObject({
      skipped: 1,
      faults: [{ file: "agent-a.jsonl", line: 4 }],
    });
  });
});

describe("a link", () => {
  const swap = (path, target) => {
    renameSync(path, `${path}.was`);
    symlinkSync(join(folder, target), path);
  };

  test.each(["p/s.jsonl", "p", "p/s", "p/s/subagents", "p/s/subagents/agent-b.jsonl"])(
    "that takes the place of %s after it was listed is not read",
    async (part) => {
      const root = `swap-${part.length}`;
      for (const [name, records] of Object.entries(DELEGATING)) {
        write(`${root}/p/${name}`, jsonLines(records));
        write(`elsewhere/p/${name}`, jsonLines(records).replace(/Surveyed|Seen/, "Outside"));
      }
      const { rows, session, search } = await open([root]);
      expect(await rows()).toHaveLength(1);

      swap(`${root}/${part}`, `elsewhere/${part}`);
      expect(JSON.stringify(await session("s"))).not.toContain("Outside");
      expect(await search("Outs")).toEqual([]);
    },
  );

  test("that the user names is read", async () => {
    symlinkSync(write("target.jsonl", asked("Linked")), "latest.jsonl");
    expect(await (await open(["latest.jsonl"])).rows()).toMatchObject([{ title: "Linked" }]);
  });
});

describe("search", () => {
  test("finds words and phrases in rows, messages, calls and subagents", async () => {
    for (const [name, records] of Object.entries(DELEGATING))
      write(`find/${name}`, jsonLines(records));
    const escaped = jsonLines([claude("user", "Hi"), claude("assistant", "Größe\n(a+b) 合計")]);
    write("find/other.jsonl", escaped.replace("ö", "\\u00f6"));
    const { search } = await open(["find"]);

    expect(await search("SHOP survey")).toEqual([{ id: "s" }]);
    expect(await search("shop Pearl")).toEqual([
      { id: "s", excerpt: ["Bash ls depths ", "pearl", ".txt"] },
    ]);
    for (const words of ["größe", "合計", '"größe (a+b)"', "(a+b) größe"])
      expect([words, await search(words)]).toMatchObject([words, [{ id: "other" }]]);
    for (const words of ["pearl größe", '"(a+b) größe"', "tool_result"])
      expect([words, await search(words)]).toEqual([words, []]);
  });

  test("can spell out no secret and no hidden reasoning", async () => {
    write("masked/run.jsonl", jsonLines(RUN));
    expect(await (await open(["masked"])).search("musing")).toHaveLength(1);

    const { search } = await open(["masked", "--hide-reasoning"]);
    expect(await search("musing")).toEqual([]);
    expect(await search(TOKEN.slice(-12))).toEqual([]);
    expect((await search("needle"))[0].excerpt.join("")).toMatch(/ls \[redacted].*needle\.txt/);
  });

  test("passes over a session only if the word is not in it", async () => {
    const sieveFor = (text) => sieveOf([{ items: [{ type: "text", text }] }], 0);
    expect(mayHold(await sieveFor("a haystack"), "needle")).toBe(false);

    const part = fc.string({ unit: "grapheme" });
    await fc.assert(
      fc.asyncProperty(part, part, part, async (before, word, after) =>
        mayHold(await sieveFor(`${before}x${word}x${after}`), folded(`x${word}x`).slice(0, -1)),
      ),
    );
  });
});

describe("following", () => {
  const now = (record) => ({ ...record, timestamp: new Date().toISOString() });
  const [request, call, result, answer] = DELEGATING["s.jsonl"];
  const statuses = ({ turns }) =>
    turns.flatMap(({ status, items }) => [status, ...items.flatMap((item) => item.status ?? [])]);

  test("a turn runs until its answer, and new subagents and sessions appear", async () => {
    const path = write("live/s.jsonl", `${jsonLines([request, call].map(now))}{"type":"us`);
    const { session, rows } = await open(["live", "--follow"]);
    expect(await session("s")).toMatchObject({ state: "following", skipped: 0, faults: [] });
    expect(statuses(await session("s"))).toEqual(["running", "running"]);

    const name = "s/subagents/agent-b.jsonl";
    write(`live/${name}`, jsonLines(DELEGATING[name].slice(0, 2).map(now)));
    expect(statuses(await session("s"))).toEqual(["running", "running", "running"]);

    appendFileSync(path, jsonLines([result, answer].map(now)).slice('{"type":"us'.length));
    write(`live/${name}`, jsonLines(DELEGATING[name].map(now)));
    expect(statuses(await session("s"))).toEqual(["unknown", "succeeded", "succeeded"]);
    expect((await session("s")).generation).toBe(0);

    write("live/new.jsonl", asked("New"));
    expect((await rows()).map(({ id }) => id)).toEqual(["s", "new"]);
    rmSync(path);
    expect((await rows()).map(({ id }) => id)).not.toContain("s");
    expect(await session("s")).toMatchObject({ state: "deleted", turns: [{ status: "unknown" }] });
  });

  test("a background subagent runs on after its turn, until the file is gone", async () => {
    const receipt = { ...result, toolUseResult: { status: "async_launched", agentId: "b" } };
    write("later.jsonl", jsonLines([request, call, receipt, answer].map(now)));
    const { session } = await open(["later.jsonl", "--follow"]);
    expect(statuses(await session("later"))).toEqual(["unknown", "running"]);

    rmSync("later.jsonl");
    expect(statuses(await session("later"))).toEqual(["unknown", "interrupted"]);
  });

  test("nothing runs in a session that has long been quiet, or in a copy of one, until it is written to", async () => {
    utimesSync(write("old/aged.jsonl", jsonLines([claude("user", "Go")])), 0, 0);
    write("old/copy.jsonl", jsonLines([request]));
    const { session } = await open(["old", "--follow"]);

    for (const id of ["aged", "copy"]) {
      expect(await session(id)).toMatchObject({
        state: "quiet",
        turns: [{ status: "interrupted" }],
      });
      appendFileSync(`old/${id}.jsonl`, jsonLines([call]));
      expect(statuses(await session(id))).toEqual(["running", "running"]);
    }
  });

  test("a run whose file has just gone still is in doubt, not interrupted, until it is written to", async () => {
    const then = new Date(Date.now() - 60_000);
    utimesSync(write("still.jsonl", jsonLines([claude("user", "Go")])), then, then);
    const { session } = await open(["still.jsonl", "--follow"]);
    expect(await session("still")).toMatchObject({
      state: "still",
      row: { status: "still" },
      turns: [{ status: "running" }],
    });

    appendFileSync("still.jsonl", jsonLines([call]));
    expect(await session("still")).toMatchObject({
      state: "following",
      row: { status: "running" },
    });
  });

  test("a file that is emptied, or overwritten with a longer session, starts afresh", async () => {
    write("again.jsonl", asked("First"));
    const { session, get } = await open(["again.jsonl", "--follow"]);
    const { version } = await session("again");
    expect((await get(`/sessions?id=again&since=${version}`)).turns).toEqual(["u0"]);

    write("again.jsonl", asked("Second, and longer"));
    const second = await get(`/sessions?id=again&since=${version}`);
    expect(second).toMatchObject({
      generation: 1,
      turns: [{ items: [{ text: "Second, and longer" }, {}] }],
    });

    write("again.jsonl", "");
    expect(await session("again")).toMatchObject({ generation: 2, turns: [] });
  });

  test("an empty folder is waited on", async () => {
    write("later/.keep", "");
    const { rows } = await open(["later", "--follow"]);
    write("later/s.jsonl", asked("At last"));
    expect(await rows()).toMatchObject([{ title: "At last" }]);
  });
});

test("a large file is not begun until the list has a screen of rows, though it is the newest", async () => {
  for (let n = 0; n < 12; n++)
    utimesSync(write(`screen/small-${n}.jsonl`, asked(`Request ${n}`)), 1, 1);
  write("screen/large.jsonl", asked("Large") + "\n".padStart(4e6));

  const library = createLibrary([{ path: join(folder, "screen") }], {
    follows: false,
    onFirstLook: () => looksAtLarge.push(look.mock.calls.length),
    onError: expect.unreachable,
  });
  const looksAtLarge = [];
  await library.refresh();
  const look = vi.spyOn(library.entries.get("large").thread, "look");

  await library.idle();
  expect(looksAtLarge).toEqual([...Array(12).fill(0), 1]);
});

test("while a page loads, only its first screen is read", async () => {
  for (let n = 0; n < 14; n++) write(`held/${n}.jsonl`, asked(`Request ${n}`));
  const library = createLibrary([{ path: join(folder, "held") }], {
    follows: false,
    onFirstLook() {},
    onError: expect.unreachable,
  });
  const begun = () => library.newestFirst.filter(({ row, pending }) => row || pending).length;

  let onLoaded;
  library.holdUntil(new Promise((resolve) => (onLoaded = resolve)));
  await library.refresh();
  await library.firstScreen();
  await new Promise(setImmediate);
  expect(begun()).toBe(12);

  onLoaded();
  await library.idle();
  expect(begun()).toBe(14);
});

test("only the sessions last looked at stay in memory", () => {
  const shelf = createShelf();
  const keys = [{}, {}, {}, {}];
  const kept = () => keys.map((key) => shelf.get(key));

  for (const at of [0, 1, 0, 2]) shelf.put(keys[at], at, 20e6);
  expect(kept()).toEqual([0, undefined, 2, undefined]);
  shelf.put(keys[3], 3, 400e6);
  expect(kept()).toEqual([undefined, undefined, 2, 3]);
});
