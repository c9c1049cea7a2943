// Opens `stepfold view` on a home folder of 2,000 generated Claude Code sessions, 500 MB in all.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { atMost } from "../harness/report.mjs";
import { STEPFOLD } from "../harness/set-ups.mjs";

const root = fileURLToPath(new URL("../../../", import.meta.url));

const COUNT = 2000;
const HOUR = 3_600_000;
const RARE_WORD = "quokka";

/** Most sessions are short and a few are long. The newest is one of the longest. */
const sizeOf = (n) => (n % 200 === 0 ? 7.3e6 : n % 20 === 0 ? 2e6 : 118_000);

/** Has the command answer a message with its peak memory. */
const REPORTER = `data:text/javascript,process.on("message", () => process.send(process.resourceUsage().maxRSS))`;

/** Gives the bytes written. Only the oldest session has the rare word, in its last answer. */
async function fill(home) {
  const generator = join(root, "apps/bench/page/claude-code-session.ts");
  const { claudeCodeSession } = (await runnerImport(generator, { root })).module;
  const bodies = new Map();
  let bytes = 0;

  for (let n = 0; n < COUNT; n++) {
    const size = sizeOf(n);
    if (!bodies.has(size)) bodies.set(size, Buffer.from(`${claudeCodeSession(size).text}\n`));

    const message = { role: "assistant", content: n === COUNT - 1 ? RARE_WORD : `Done ${n}.` };
    const last = Buffer.from(`${JSON.stringify({ type: "assistant", message })}\n`);
    const folder = join(home, ".claude/projects", `-project-${n % 40}`);
    const file = join(folder, `session-${n}.jsonl`);

    mkdirSync(folder, { recursive: true });
    writeFileSync(file, Buffer.concat([bodies.get(size), last]));
    utimesSync(file, new Date(), new Date(Date.now() - (n + 1) * HOUR));
    bytes += bodies.get(size).length + last.length;
  }
  return bytes;
}

/** Asks for the list's changes until every file is read. Gives each answer's time. */
async function watchReading(url) {
  const headers = { Authorization: `Bearer ${url.searchParams.get("token")}` };
  const waits = [];

  for (let last = { version: 0, read: 0 }; last.read < COUNT; await sleep(100)) {
    const asked = performance.now();
    last = await (await fetch(`${url.origin}/sessions?since=${last.version}`, { headers })).json();
    waits.push(performance.now() - asked);
  }
  return waits;
}

async function measure(page, command) {
  const started = performance.now();
  const seconds = (since) => (performance.now() - since) / 1000;
  const child = command();

  try {
    const [line] = await once(createInterface(child.stdout), "line");
    await page.goto(line);
    const list = page.getByRole("navigation");
    await list.getByRole("listitem").nth(9).waitFor();
    const firstScreen = seconds(started);
    await page.locator('[data-sf="turn"]').first().waitFor();
    const opened = seconds(started);

    const waits = await watchReading(new URL(line));
    await list.getByText("2,000 sessions").waitFor();
    const allRead = seconds(started);

    const asked = performance.now();
    await list.getByRole("searchbox").fill(RARE_WORD);
    await list.getByText("1 session", { exact: true }).waitFor();
    const searched = seconds(asked);

    child.send("memory");
    const [kilobytes] = await once(child, "message");
    return {
      firstScreen,
      opened,
      allRead,
      searched,
      wait: Math.max(...waits),
      memory: kilobytes / 1000,
    };
  } finally {
    child.kill();
  }
}

export async function sessions({ open }) {
  mkdirSync(join(root, ".cache"), { recursive: true });
  const home = mkdtempSync(join(root, ".cache/sessions-"));
  const dist = join(home, "dist");
  const tab = await open(STEPFOLD[0]);

  const command = () =>
    spawn(process.execPath, ["--import", REPORTER, join(dist, "cli/src/main.js"), "view"], {
      env: { HOME: home, USERPROFILE: home, BROWSER: "none" },
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });

  try {
    execFileSync(process.execPath, [join(root, "scripts/build.mjs"), dist, "--no-check"]);
    const megabytes = (await fill(home)) / 1e6;
    const { firstScreen, opened, allRead, searched, wait, memory } = await measure(
      tab.page,
      command,
    );

    return {
      figures: [
        ["Sessions", "MB", "Newest open, s", "All read, s", "Search for a rare word, s"],
        [COUNT, megabytes, opened, allRead, searched],
      ],
      targets: [
        atMost("First screen, from the command's start", firstScreen, 2, " s"),
        atMost("Slowest answer while reading", wait, 500, " ms"),
        atMost("The server's peak memory", memory, 400, " MB"),
      ],
    };
  } finally {
    rmSync(home, { recursive: true, force: true });
    await tab.close();
  }
}
