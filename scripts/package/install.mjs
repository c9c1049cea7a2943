// Installs the package into fresh apps outside the checkout, and opens each in Chromium.
// The git case installs the last commit, not the working tree. An argument picks cases by name.
import assert from "node:assert";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright";
import { launchOptions } from "../browser.mjs";
import { checkChatFaults } from "../chat-faults/installed.mjs";
import { pack, run } from "./pack.mjs";
import { chatApp, nextApp, viteApp } from "./sample-apps.mjs";

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "stepfold-install-"));
const tarball = `file:${pack(scratch)}`;
const gitUrl = `git+${pathToFileURL(process.cwd()).href}`;

const npm = ["npm", ["install"]];
const pnpm = ["npx", ["--yes", packageManager, "install", "--ignore-scripts"]];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

/** Serves an app, opens a row in it, and fails on any warning. Gives the HTML that was served. */
async function visit(folder, args) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  const server = spawn(process.execPath, [...args, "127.0.0.1", "--port", port], {
    cwd: folder,
    env,
    stdio: "ignore",
  });
  const browser = await chromium.launch(launchOptions());

  try {
    let response;
    for (let tries = 0; !response && tries < 120; tries++)
      response = await fetch(url).catch(() => sleep(500));

    const page = await browser.newPage();
    const warnings = [];
    page.on("pageerror", (error) => warnings.push(error.message));
    page.on(
      "console",
      (line) => ["error", "warning"].includes(line.type()) && warnings.push(line.text()),
    );

    await page.goto(url, { waitUntil: "networkidle", timeout: 120_000 });
    await page.getByRole("button", { name: /^Working/ }).click();
    await page.getByRole("button", { name: /^Read package.json/ }).click();
    await page.getByText('"version"').waitFor();

    assert.equal(await page.locator('[data-sf="answer"] strong').textContent(), "2.1.0");
    assert.equal((await page.getByRole("button", { name: /^Working/ }).boundingBox()).height, 28);
    assert.deepEqual(warnings, []);
    return await response.text();
  } finally {
    await browser.close();
    server.kill();
  }
}

async function checkVite(folder) {
  const vite = "node_modules/vite/bin/vite.js";
  run("npx", ["tsc"], folder);
  const built = spawnSync(process.execPath, [vite, "build"], { cwd: folder, encoding: "utf8" });
  assert.equal(built.status, 0, built.stderr);
  assert.doesNotMatch(built.stdout + built.stderr, /use client/);
  await visit(folder, [vite, "preview", "--host"]);
  // Only React's development build warns, of strict mode's faults among others.
  await visit(folder, [vite, "--host"]);
  assert.match(run("npx", ["stepfold", "reasoning", "session.jsonl"], folder), /package\.json/);
}

async function checkNext(folder) {
  const next = "node_modules/next/dist/bin/next";
  run(process.execPath, [next, "build"], folder);
  assert.match(await visit(folder, [next, "start", "--hostname"]), /<strong>2\.1\.0<\/strong>/);
}

async function checkChat(folder) {
  run("npx", ["tsc"], folder);
  run(process.execPath, ["node_modules/vite/bin/vite.js", "build"], folder);
  await checkChatFaults(folder);
}

const CASES = [
  { name: "tarball, npm, React 19", files: viteApp(tarball), installer: npm, check: checkVite },
  {
    name: "tarball, npm, React 18.2",
    files: viteApp(tarball, "18.2.0"),
    installer: npm,
    check: checkVite,
  },
  { name: "tarball, pnpm, React 19", files: viteApp(tarball), installer: pnpm, check: checkVite },
  {
    name: "tarball, pnpm, React 18.2",
    files: viteApp(tarball, "18.2.0"),
    installer: pnpm,
    check: checkVite,
  },
  { name: "git, npm, React 19", files: viteApp(gitUrl), installer: npm, check: checkVite },
  {
    name: "git, npm, React 18.2",
    files: viteApp(gitUrl, "18.2.0"),
    installer: npm,
    check: checkVite,
  },
  { name: "tarball, npm, Next.js", files: nextApp(tarball), installer: npm, check: checkNext },
  {
    name: "tarball, npm, the fault matrix",
    files: chatApp(tarball),
    installer: npm,
    check: checkChat,
  },
].filter(({ name }) => name.match(process.argv[2] ?? ""));

let failed = 0;
for (const { name, files, installer, check } of CASES) {
  const folder = mkdtempSync(join(scratch, "app-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }

  try {
    run(...installer, folder);
    await check(folder);
    console.log(`ok: ${name}`);
  } catch (error) {
    failed++;
    console.error(`failed: ${name}\n${error.message}`);
  }
  rmSync(folder, { recursive: true, force: true });
}

rmSync(scratch, { recursive: true, force: true });
console.log(`${CASES.length - failed} passed, ${failed} failed`);
process.exit(failed === 0 ? 0 : 1);
