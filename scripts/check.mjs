// Runs every check, then closes with the count of tests.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { launchOptions } from "./browser.mjs";

const RESULTS = ".cache/test-results.json";

function turbo(...tasks) {
  const { status } = spawnSync("turbo", ["run", "--continue", ...tasks], {
    env: { ...process.env, CHROME_PATH: launchOptions().executablePath },
    stdio: "inherit",
    shell: process.platform === "win32",
  });
  return status === 0;
}

rmSync(RESULTS, { force: true });

// The tests run alone, because a browser that is short of CPU misses its frames.
const passed = [
  turbo("format:check", "lint", "types", "unused", "docs:check", "package:check"),
  turbo("test:vitest"),
];

if (!passed[0]) console.error("A check before the tests failed: see the start of this output.");
if (existsSync(RESULTS)) {
  const { numPassedTests, numFailedTests, numPendingTests } = JSON.parse(
    readFileSync(RESULTS, "utf8"),
  );
  console.log(`${numPassedTests} passed, ${numFailedTests} failed, ${numPendingTests} skipped`);
}
process.exit(passed.every(Boolean) ? 0 : 1);
