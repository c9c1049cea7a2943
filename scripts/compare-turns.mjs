// Reads every transcript in a folder with this working tree and with another checkout, and prints
// where the turns differ, ids included: stored names and choices hang on those.
//
//   node scripts/compare-turns.mjs <checkout> <folder> [--cuts] [--only <part of a path>]
//
// With --cuts, it also compares each file as if it had been cut off, at up to 40 of its lines.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { runnerImport } from "vite";

const CUTS = 40;
const SHOWN = 4;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cuts: { type: "boolean" }, only: { type: "string", default: "" } },
});
const [checkout, folder] = positionals;
if (!folder) {
  console.error("Usage: compare-turns.mjs <checkout> <folder> [--cuts] [--only <part of a path>]");
  process.exit(2);
}

async function readerOf(root) {
  const { module } = await runnerImport(resolve(root, "packages/adapters/src/index.ts"), {
    resolve: {
      alias: {
        "@stepfold/core/internal": resolve(root, "packages/core/src/internal.ts"),
        "@stepfold/core": resolve(root, "packages/core/src/index.ts"),
      },
    },
  });

  return (input) => {
    try {
      const { format, turns, diagnostics } = module.readTranscript(input);
      const codes = diagnostics.map(({ code }) => code);
      return JSON.parse(JSON.stringify({ format, turns, diagnostics: codes }));
    } catch {
      return "refused";
    }
  };
}

function* differences(before, after, path) {
  if (isDeepStrictEqual(before, after)) return;
  if (before && after && typeof before === "object" && typeof after === "object") {
    for (const key of new Set([...Object.keys(before), ...Object.keys(after)]))
      yield* differences(before[key], after[key], `${path}.${key}`);
  } else {
    const show = (value) => JSON.stringify(value)?.slice(0, 100);
    yield `  ${path}: ${show(before)} -> ${show(after)}`;
  }
}

function* inputsOf(name) {
  const bytes = readFileSync(join(folder, name));
  yield [name, bytes];
  if (!values.cuts) return;

  const lines = bytes.toString().split("\n");
  for (let count = 1; count < lines.length; count += Math.ceil(lines.length / CUTS))
    yield [`${name}, first ${count} lines`, lines.slice(0, count).join("\n")];
}

const [readBefore, readAfter] = await Promise.all([checkout, "."].map(readerOf));
const names = readdirSync(folder, { recursive: true })
  .filter((name) => name.includes(values.only) && !/expected\.json$|\.md$/.test(name))
  .filter((name) => statSync(join(folder, name)).isFile());

const changed = names.filter((name) => {
  for (const [label, input] of inputsOf(name)) {
    const found = [...differences(readBefore(input), readAfter(input), "")];
    if (found.length === 0) continue;
    console.log([`${label}: ${found.length} differences`, ...found.slice(0, SHOWN)].join("\n"));
    return true;
  }
  return false;
});

console.log(`${names.length - changed.length} of ${names.length} files give the same turns.`);
process.exit(changed.length === 0 && names.length > 0 ? 0 : 1);
