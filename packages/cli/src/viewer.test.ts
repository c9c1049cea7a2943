import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../../../scripts/browser.mjs";
import { TOKEN } from "../../core/src/secrets/testing/samples.ts";
import { builtCommand, claude, HOSTILE, jsonLines, RUN } from "./testing/command.ts";

const { folder, run, serve, write } = builtCommand();
let browser;

beforeAll(async () => {
  write("run.jsonl", jsonLines(RUN));
  write("other.jsonl", jsonLines([RUN[0], claude("user", "Another matter"), ...RUN.slice(-2)]));
  browser = await chromium.launch(launchOptions());
}, 60_000);
afterAll(() => browser?.close());

async function open(url, { languages = ["en"], ...options } = {}) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());

  const faults = [];
  const requests = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => requests.push(request.url()));

  await page.addInitScript(
    (value) => Object.defineProperty(navigator, "languages", { value }),
    languages,
  );
  await page.goto(url.href);
  const expectShown = () =>
    expect.poll(() => page.getByRole("main").innerText(), { timeout: 20_000, interval: 50 });
  return { page, expectShown, faults, requests };
}

test("an exported page works offline, and its transcript stays text", async () => {
  await run(["export", "run.jsonl", "-o", "run.html"]);
  const url = pathToFileURL(join(folder, "run.html"));
  const { page, expectShown, faults, requests } = await open(url, { offline: true });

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
  await page.getByRole("button", { name: "Previous version" }).click();
  await expectShown().toContain("Paint it red");
  expect(faults).toEqual([]);
});

test("the viewer lists sessions, and replays one", async () => {
  const { url } = await serve(["view", "other.jsonl", "run.jsonl"]);
  const { page, expectShown, faults } = await open(url);
  await expectShown().toContain("Another matter");

  await page.getByRole("searchbox", { name: "Filter sessions" }).fill("deploy");
  expect(await page.getByRole("navigation").getByRole("link").count()).toBe(1);
  await page.getByRole("link", { name: /Deploy with/ }).click();
  await expectShown().toContain("Deployed.");

  await page.getByRole("slider", { name: "Replay position" }).press("Home");
  await expectShown().not.toContain("Deployed.");
  await page.getByRole("button", { name: "Replay" }).click();
  await expectShown().toContain("Any time.");
  expect(faults).toEqual([]);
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

test("a pipe is a live window, whose turn is settled when the pipe closes", async () => {
  const { url, child } = await serve(["view", "-"]);
  const { page, expectShown } = await open(url);
  await expectShown().toContain("Waiting for the run to begin");

  child.stdin.write(jsonLines(RUN.slice(0, 3)));
  await page.locator('[data-sf="tool"][data-status="running"]').waitFor();
  child.stdin.end();
  await page.locator('[data-sf="turn"][data-status="interrupted"]').waitFor();
  await expectShown().not.toContain("Following");
});

test("--follow reads a file as it grows in mid-line, and afresh when it shrinks", async () => {
  const whole = jsonLines(RUN);
  const cut = whole.indexOf("Deployed.");
  const path = write("growing.jsonl", whole.slice(0, cut));

  const { url, child } = await serve(["view", path, "--follow"]);
  const { expectShown } = await open(url);
  await expectShown().toContain("Deploy with");

  appendFileSync(path, whole.slice(cut));
  await expectShown().toMatch(/Deployed\.[^]*Any time\./);

  write("growing.jsonl", jsonLines([RUN[0], claude("user", "From the top")]));
  await expectShown().toContain("From the top");
  await expectShown().not.toContain("Deployed.");

  child.kill();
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

  const { page } = await open(pathToFileURL(join(folder, "edits.html")), { offline: true });
  await page.getByRole("button", { name: /^2 files changed/ }).click();
  const rows = page.locator("[data-sf=changes]").first().locator("[data-sf=change] .sf-target");
  expect(await rows.allTextContents()).toEqual(["/app/a.ts", "/app/b.ts"]);
});
