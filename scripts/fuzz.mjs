// Runs the property tests again and again with new seeds, and stops at the first round that fails.
// node scripts/fuzz.mjs [ROUNDS] [PART_OF_A_PATH...] [--workers N]
import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { createVitest } from "vitest/node";

const { values, positionals } = parseArgs({
  options: { workers: { type: "string" } },
  allowPositionals: true,
});
const [rounds = "10", ...paths] = positionals;

if (![rounds, values.workers ?? "1"].every((count) => /^[1-9]\d*$/.test(count))) {
  console.error("Usage: npm run fuzz -- [ROUNDS] [PART_OF_A_PATH...] [--workers N]");
  process.exit(2);
}

// Unlike Vitest's option, its variable overrides each project's own number.
if (values.workers) process.env.VITEST_MAX_WORKERS = values.workers;

const IMPORTS_PROPERTIES = /from "(?:fast-check|[^"]*\/mangling\.ts)"/;

/** The property tests of each file. The first round runs whole files, to learn which they are. */
const properties = new Map();

async function specifications(vitest) {
  const files = (await vitest.globTestSpecifications(paths)).filter(({ moduleId }) =>
    IMPORTS_PROPERTIES.test(readFileSync(moduleId, "utf8")),
  );
  if (properties.size === 0) return files;

  return files
    .filter(({ moduleId }) => properties.has(moduleId))
    .map(({ project, moduleId }) =>
      project.createSpecification(moduleId, { testIds: properties.get(moduleId) }),
    );
}

async function isClean() {
  const vitest = await createVitest("test", {
    watch: false,
    project: ["unit", "browser"],
    reporters: ["dot"],
  });

  try {
    await vitest.standalone();
    const run = await vitest.runTestSpecifications(await specifications(vitest));

    for (const file of run.testModules) {
      const tests = [...file.children.allTests()].filter((test) => test.meta().isProperty);
      const ids = tests.map(({ id }) => id);
      if (ids.length > 0) properties.set(file.moduleId, ids);
    }
    const passed = run.unhandledErrors.length === 0 && run.testModules.every((file) => file.ok());
    if (passed && properties.size === 0) console.error("No property test was found.");
    return passed && properties.size > 0;
  } finally {
    await vitest.close();
  }
}

for (let round = 1; round <= Number(rounds); round++) {
  const seed = String(randomInt(2 ** 31));
  process.env.VITE_FUZZ_SEED = seed;
  console.log(`Round ${round} of ${rounds}: VITE_FUZZ_SEED=${seed}`);

  if (!(await isClean())) {
    console.error(`Round ${round} failed. Repeat it: VITE_FUZZ_SEED=${seed} npx vitest run <file>`);
    process.exit(1);
  }
}
console.log(`Clean rounds: ${rounds}.`);
