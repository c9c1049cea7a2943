// All that needs the build: the page in a browser, and the command as a process.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../../../scripts/browser.mjs";
import { TOKEN } from "../../core/src/secrets/testing/samples.ts";
import { commandIn, ROOT } from "./testing/command.ts";
import {
  calling,
  claude,
  DELEGATING,
  HOSTILE,
  jsonLines,
  outcome,
  RUN,
  saved,
} from "./testing/sessions.ts";

const { folder, run, serve, write } = commandIn((args) =>
  createRequire(import.meta.url)(join(dist, "cli/src/command/run.js")).run(args),
);
const dist = join(folder, "dist");
let browser;
let sharedPage;

beforeAll(async () => {
  write("run.jsonl", jsonLines(RUN));
  write("other.jsonl", jsonLines([RUN[0], claude("user", "Another matter"), ...RUN.slice(-2)]));
  execFileSync(process.execPath, [join(ROOT, "scripts/build.mjs"), dist, "--no-check"]);
  browser = await chromium.launch(launchOptions());
  sharedPage = await browser.newPage();
}, 180_000);
afterAll(() => browser?.close());

function start(args) {
  const env = { HOME: folder, BROWSER: "none" };
  const child = spawn(process.execPath, [join(dist, "cli/src/main.js"), ...args], { env });
  onTestFinished(() => void child.kill());
  return child;
}

/** A new page costs more than most of these tests, so only one with `own` options gets it. */
async function open(url, { languages = ["en"], own } = {}) {
  const page = own ? await browser.newPage(own) : sharedPage;
  onTestFinished(async () => {
    await (own ? page.close() : page.goto("about:blank"));
    for (const event of ["pageerror", "console", "request"]) page.removeAllListeners(event);
  });

  const faults = [];
  const requests = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => requests.push(request.url()));

  const script = await page.addInitScript(
    (value) => Object.defineProperty(navigator, "languages", { value }),
    languages,
  );
  await page.goto(url.href);
  await script.dispose();
  const expectShown = () =>
    expect.poll(() => page.getByRole("main").innerText(), { timeout: 20_000, interval: 50 });
  return { page, expectShown, faults, requests };
}

test("an exported page works offline, and its transcript stays text", async () => {
  await run(["export", "run.jsonl", "-o", "run.html"]);
  const url = pathToFileURL(join(folder, "run.html"));
  const { page, expectShown, faults, requests } = await open(url, { own: { offline: true } });

  await expectShown().toContain(HOSTILE);
  await expectShown().toContain("1 likely secret masked, reasoning left out");
  await page.getByRole("button", { name: "Run summary" }).first().click();
  await expectShown().toContain("Said just before");
  await expectShown().not.toContain(TOKEN);

  expect(await page.evaluate("window.ran")).toBeUndefined();
  expect(requests).toEqual([url.href]);
  expect(faults).toEqual([]);
});

test("the viewer switches to what was rewound, and counts what it could not read", async () => {
  const line = (uuid, parentUuid, type, content) => ({
    ...claude(type, content),
    uuid,
    parentUuid,
  });
  const lines = [
    line("u1", null, "user", "Begin"),
    line("a1", "u1", "assistant", "Begun"),
    line("u2", "a1", "user", "Paint it red"),
    line("u3", "a1", "user", "Paint it blue"),
    { type: "assistant", uuid: "broken" },
  ];
  write("rewound.jsonl", jsonLines(lines));
  const { page, expectShown, faults } = await open((await serve(["view", "rewound.jsonl"])).url);

  await expectShown().toContain("Paint it blue");
  await expectShown().toContain("1 record could not be read");
  await expectShown().not.toContain("Paint it red");
  await page.getByText("1 record could not be read").click();
  await expectShown().toMatch(/Line 5\s+Skipped .*"assistant" line/);
  await page.getByRole("button", { name: "Previous version" }).click();
  await expectShown().toContain("Paint it red");
  expect(faults).toEqual([]);
});

test("the viewer lists sessions, and replays one", async () => {
  const { url } = await serve(["view", "other.jsonl", "run.jsonl"]);
  const { page, expectShown, faults } = await open(url, { own: {} });
  await page.getByRole("link", { name: /Another matter/ }).click();
  await expectShown().toContain("Another matter");

  await page.getByRole("searchbox", { name: "Search sessions" }).fill("deploy");
  expect(await page.getByRole("navigation").getByRole("link").count()).toBe(1);
  await page.getByRole("link", { name: /Deploy with/ }).click();
  await expectShown().toContain("Deployed.");

  await page.getByRole("slider", { name: "Replay position" }).press("Home");
  await expectShown().not.toContain("Deployed.");
  await page.clock.install();
  await page.getByRole("button", { name: "Replay" }).click();
  const played = () => page.clock.fastForward(500).then(() => page.getByRole("main").innerText());
  await expect.poll(played, { timeout: 20_000, interval: 10 }).toContain("Any time.");
  expect(faults).toEqual([]);
});

test("by keyboard, a search leads to its match, and two ticks to a comparison", async () => {
  write("list/a & b.jsonl", jsonLines(RUN));
  write("list/dated.jsonl", jsonLines(DELEGATING["s.jsonl"]));
  const { page, expectShown, faults } = await open((await serve(["view", "list"])).url);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const nav = page.getByRole("navigation");
  await nav.getByText("2 sessions").waitFor();

  await press("/", "ArrowDown", "Tab", "Space", "ArrowDown", "Space");
  const compare = nav.getByRole("link", { name: "Compare" });
  expect(await compare.getAttribute("href")).toBe("#compare=a%20%26%20b&with=dated");
  await compare.press("Enter");
  await expectShown().toContain("The runs part at call 1");
  await page.goBack();
  await nav.getByText("2 sessions").waitFor();

  await press("/");
  await page.keyboard.type("needle");
  await nav.locator("mark", { hasText: "needle" }).waitFor();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);

  await press("ArrowDown", "Enter");
  await expectShown().toMatch(/1 of \d[^]*needle\.txt/);

  await page.evaluate(() => (location.hash = "session=nonesuch"));
  await expectShown().toContain("There is no session “nonesuch”.");
  expect(faults).toEqual([expect.stringContaining("404")]);
});

test("diff shows where two runs of two formats part, and exports that as an offline page", async () => {
  const call = (id, command) => ({
    id,
    type: "function",
    function: { name: "shell", arguments: JSON.stringify({ command }) },
  });
  const messages = [
    { role: "user", content: "Deploy" },
    { role: "assistant", tool_calls: [call("a", `ls ${TOKEN}\u009b`), call("b", "make walrus")] },
    { role: "tool", tool_call_id: "a", content: "needle.txt" },
    { role: "tool", tool_call_id: "b", content: "made" },
    { role: "assistant", content: HOSTILE },
  ];
  write("chat.json", JSON.stringify(messages));

  const { page, expectShown, faults } = await open(
    (await serve(["diff", "run.jsonl", "chat.json"])).url,
  );
  await page.getByRole("button", { name: "The runs part at call 2" }).click();
  await page.locator(":focus", { hasText: "The runs part here" }).waitFor();
  await expectShown().toMatch(/Calls\s+1\s+2\s+\+1[^]*Tokens\s+Not recorded\s+Not recorded/);
  await expectShown().toMatch(/Ending\s+(?:Completed|Not recorded)\s+Not recorded/);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);

  await page.getByRole("button", { name: "Differences" }).click();
  const rows = await page.locator('[data-sf="tool"]').allInnerTexts();
  expect(rows).toEqual([expect.stringContaining("make walrus")]);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  await run(["diff", "run.jsonl", "chat.json", "-o", "diff.html"]);
  const written = readFileSync(join(folder, "diff.html"), "utf8");
  expect(readFileSync(await download.path(), "utf8") === written).toBe(true);
  expect([TOKEN, "Private musing"].filter((text) => written.includes(text))).toEqual([]);
  expect(faults).toEqual([]);

  const url = pathToFileURL(join(folder, "diff.html"));
  const offline = await open(url, {
    own: { offline: true, viewport: { width: 360, height: 640 } },
  });
  await offline.expectShown().toMatch(/The runs part at call 2[^]*Only in B/);
  await offline.expectShown().toContain(HOSTILE);
  expect(await offline.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect([offline.requests, offline.faults]).toEqual([[url.href], []]);
});

test("a narrow screen has the list or a session, and the focus goes along", async () => {
  const { url } = await serve(["view", "run.jsonl", "other.jsonl"]);
  const { page, expectShown } = await open(url, { own: { viewport: { width: 360, height: 640 } } });

  await page.getByRole("link", { name: /Another matter/ }).press("Enter");
  await expectShown().toContain("Any time.");
  expect(await page.getByRole("navigation").isVisible()).toBe(false);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.keyboard.press("Enter");
  await page.locator("nav a:focus", { hasText: "Another matter" }).waitFor();
});

test("a replay keeps its step in view after a scroll and a find, and stands still when paused", async () => {
  const turns = Array.from({ length: 30 }, (_, n) => [
    saved(n * 4, "user", `Request ${n}.`),
    saved(n * 4 + 1, "assistant", calling(`c${n}`, "Bash", { command: `job ${n}` })),
    saved(n * 4 + 2, "user", outcome(`c${n}`, "ok")),
    saved(n * 4 + 3, "assistant", `Answer ${n}.`),
  ]);
  const [request, task, ...rest] = DELEGATING["s.jsonl"];
  const last = [request, task, ...DELEGATING["s/subagents/agent-b.jsonl"], ...rest];
  write(
    "long.jsonl",
    jsonLines([...turns.flat(), ...last.map((line) => ({ ...line, uuid: `last-${line.uuid}` }))]),
  );
  const { page, expectShown } = await open((await serve(["view", "long.jsonl"])).url);
  const slider = page.getByRole("slider");
  const viewport = page.locator('[data-sf="viewport"]');

  const isInView = (words) =>
    viewport.evaluate((view, wanted) => {
      const line = [...view.querySelectorAll("*")].findLast((each) => each.textContent === wanted);
      const [inner, outer] = [line, view].map((each) => each?.getBoundingClientRect());
      return !!inner && inner.top >= outer.top && inner.bottom <= outer.bottom;
    }, words);
  const expectInView = (words) =>
    expect.poll(() => isInView(words), { timeout: 20_000 }).toBe(true);

  await slider.fill("60");
  await expectInView("Answer 19.");
  await viewport.evaluate((view) => (view.scrollTop = 0));
  await expectInView("Request 0.");
  await slider.press("ArrowRight");
  await expectInView("Request 20.");

  await page.keyboard.press("Control+f");
  await page.locator("main input:focus").fill("Answer 2.");
  await expectInView("Answer 2.");
  await slider.fill("82");
  await expectInView("Request 27.");

  await expectShown().toContain("The replay goes on from here");
  const running = () =>
    document.getAnimations().filter(({ playState }) => playState === "running").length;
  await expect.poll(() => page.evaluate(running)).toBe(0);

  await slider.fill("93");
  await expectInView("Look closer");
});

test.each([
  [["ar-EG"], "ar", "rtl", "الجلسات", "جولتان", "ملخص"],
  [["fr", "ja"], "ja", "ltr", "セッション", "2ターン", "概要"],
  [["zh"], "zh-Hans", "ltr", "会话", "2 轮", "摘要"],
  [["zh-TW", "es-MX"], "es", "ltr", "Sesiones", "2 turnos", "Resumen"],
  [["not a tag", "de-AT", "en"], "de", "ltr", "Sitzungen", "2 Runden", "Zusammenfassung"],
  [["en-GB", "de"], "en", "ltr", "Sessions", "2 turns", "Run summary"],
  [["fr"], "en", "ltr", "Sessions", "2 turns", "Run summary"],
])("a reader of %j gets the viewer in %s", async (languages, lang, dir, list, turns, summary) => {
  const { url } = await serve(["view", "run.jsonl", "other.jsonl"]);
  const { page, faults } = await open(url, { languages });

  expect(await page.getByRole("navigation", { name: list }).innerText()).toContain(turns);
  await page.getByRole("button", { name: summary }).first().waitFor();
  expect(await page.locator("html").evaluate((html) => [html.lang, html.dir])).toEqual([lang, dir]);
  expect(faults).toEqual([]);
});

test("find opens from anywhere on the page", async () => {
  const { url } = await serve(["view", "run.jsonl"]);
  const { page, expectShown } = await open(url);
  await expectShown().toContain("Deployed.");

  await page.keyboard.press("Control+f");
  await page.locator("main input:focus").fill("Any time");
  await expectShown().toMatch(/1 of 1/);
});

test("a followed run whose file is still says so, and nothing in it moves", async () => {
  const then = new Date(Date.now() - 60_000);
  const lines = [
    claude("user", "Go"),
    claude("assistant", calling("c", "Bash", { command: "make" })),
  ];
  write("still.jsonl", jsonLines(lines));
  utimesSync(join(folder, "still.jsonl"), then, then);
  const { page, expectShown } = await open((await serve(["view", "still.jsonl", "--follow"])).url);

  await expectShown().toMatch(/Last written at .*not known whether the agent is still running/);
  await expectShown().toMatch(/No result yet: run\s+make/);
  await expectShown().not.toMatch(/interrupted/i);
  expect(await page.locator('[data-sf="turn"]').innerText()).not.toMatch(/Running|\ds/);
  const moving = () =>
    document.getAnimations().filter(({ playState }) => playState === "running").length;
  await expect.poll(() => page.evaluate(moving)).toBe(0);
});

test("a pipe is a live window, whose turn is settled when the pipe closes", async () => {
  const child = start(["view", "-"]);
  const [url] = await once(createInterface(child.stdout), "line");
  const { page, expectShown } = await open(new URL(url));
  await expectShown().toContain("Waiting for the run to begin");

  child.stdin.write(jsonLines(RUN.slice(0, 3)));
  await page.locator('[data-sf="tool"][data-status="running"]').waitFor();
  child.stdin.end();
  await page.locator('[data-sf="turn"][data-status="interrupted"]').waitFor();
  await expectShown().not.toContain("Following");
});

test("--follow reads a file as it grows in mid-line, and afresh when it shrinks, and says when it is gone", async () => {
  const whole = jsonLines(RUN);
  const cut = whole.indexOf("Deployed.");
  const path = write("growing.jsonl", whole.slice(0, cut));

  const { url, stop } = await serve(["view", path, "--follow"]);
  const { expectShown } = await open(url);
  await expectShown().toContain("Deploy with");

  appendFileSync(path, whole.slice(cut));
  await expectShown().toMatch(/Deployed\.[^]*Any time\./);

  write("growing.jsonl", jsonLines([RUN[0], claude("user", "From the top")]));
  await expectShown().toContain("From the top");
  await expectShown().not.toContain("Deployed.");
  await expectShown().toContain("The file was replaced");

  rmSync(path);
  await expectShown().toMatch(/file was deleted[^]*From the top/);
  await expectShown().not.toContain("Waiting for the model");

  stop();
  await expectShown().toContain("The server cannot be reached");
});

test("both exports list the files that the whole session changed", async () => {
  const editing = (id, file_path) => [
    claude("user", `Fix ${id}`),
    claude("assistant", [
      {
        type: "tool_use",
        id,
        name: "Edit",
        input: { file_path, old_string: "x", new_string: "y" },
      },
    ]),
    claude("user", [{ type: "tool_result", tool_use_id: id, content: "Done" }]),
    claude("assistant", [{ type: "text", text: `Fixed ${id}` }]),
  ];
  write("edits.jsonl", jsonLines([...editing("a", "/app/a.ts"), ...editing("b", "/app/b.ts")]));
  for (const name of ["edits.html", "edits.md"]) await run(["export", "edits.jsonl", "-o", name]);

  expect(readFileSync(join(folder, "edits.md"), "utf8")).toContain(
    "## What changed\n\n**2 files changed** +2 −2\n\n- /app/a.ts +1 −1\n- /app/b.ts +1 −1\n",
  );

  const { page } = await open(pathToFileURL(join(folder, "edits.html")), {
    own: { offline: true },
  });
  await page.getByRole("button", { name: /^2 files changed/ }).click();
  const rows = page.locator("[data-sf=changes]").first().locator("[data-sf=change] .sf-target");
  expect(await rows.allTextContents()).toEqual(["/app/a.ts", "/app/b.ts"]);
});

describe("as a process", () => {
  async function ended(args, input = "") {
    const child = start(args);
    child.stdin.on("error", () => {}).end(input);
    const closed = once(child, "close");
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
    return { stdout, stderr, code: (await closed)[0] };
  }

  test.each([
    ["reasoning -", 1, "an empty file"],
    ["constructor", 2, "Unknown command"],
  ])("`%s` fails with one line", async (line, code, cause) => {
    const stderr = expect.stringMatching(new RegExp(`^stepfold: .*${cause}.*\n$`));
    expect(await ended(line.split(" "))).toEqual({ code, stdout: "", stderr });
  });

  test("--version answers", async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    expect(await ended(["--version"])).toEqual({ stdout: `${version}\n`, stderr: "", code: 0 });
  });

  test("reads standard input, and gives JSON", async () => {
    const { stdout, code } = await ended(["reasoning", "-", "all", "--json"], jsonLines(RUN));
    expect(code).toBe(0);
    expect(stdout).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
    expect(JSON.parse(stdout)).toMatchObject([
      { threadId: "stdin", turn: 1, decisions: [{ callId: "c1", outcome: "succeeded" }] },
      { turn: 2, decisions: [] },
    ]);
  });

  test("ends quietly when its reader has gone", async () => {
    const child = start(["reasoning", "run.jsonl", "all"]);
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
  });
});

test("the server entry imports nothing from Node", async () => {
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    build: {
      write: false,
      lib: { entry: join(dist, "cli/src/server.js"), formats: ["es"] },
      rolldownOptions: { external: /^[^./]/ },
    },
  }).then(([result]) => result);
  expect(output[0].imports.filter((name) => name !== "partial-json")).toEqual([]);
});
