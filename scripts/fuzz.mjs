// Runs the property tests again and again with new seeds. The argument is the number of rounds.
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const files = readdirSync("packages")
  .map((name) => join("packages", name, "src"))
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => file.includes(".test.") && readFileSync(file, "utf8").includes('"fast-check"'));

for (let round = 1; round <= Number(process.argv[2] ?? 10); round++) {
  const seed = String(randomInt(2 ** 31));
  console.log(`Round ${round}: VITE_FUZZ_SEED=${seed}`);

  const { status } = spawnSync("vitest", ["run", "--reporter=dot", ...files], {
    env: { ...process.env, VITE_FUZZ_SEED: seed },
    stdio: "inherit",
    shell: process.platform === "win32",
  });
  if (status !== 0) process.exit(1);
}
