// Runs every check, then closes with the count of tests.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { launchOptions } from "./browser.mjs";

const RESULTS = ".cache/results";

function turbo(...tasks) {
  const { status } = spawnSync("turbo", ["run", "--continue", ...tasks], {
    env: { ...process.env, CHROME_PATH: launchOptions().executablePath },
    stdio: "inherit",
    shell: process.platform === "win32",
  });
  return status === 0;
}

rmSync(RESULTS, { recursive: true, force: true });

// The browser's tests spend much of their time waiting for frames, so Node's run beside them.
const passed = [
  turbo("format:check", "lint", "types", "unused", "docs:check", "package:check"),
  turbo("test:node", "test:chromium"),
];

if (!passed[0]) console.error("A check before the tests failed: see the start of this output.");
if (existsSync(RESULTS)) {
  const reports = readdirSync(RESULTS).map((name) =>
    JSON.parse(readFileSync(`${RESULTS}/${name}`, "utf8")),
  );
  const count = (kind) => reports.reduce((sum, report) => sum + report[`num${kind}Tests`], 0);
  console.log(`${count("Passed")} passed, ${count("Failed")} failed, ${count("Pending")} skipped`);
}
process.exit(passed.every(Boolean) ? 0 : 1);
