// Describes all that a program may rely on in a built package.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readEntry } from "./declarations.mjs";
import { run } from "./pack.mjs";

const sorted = (values) => [...new Set(values)].sort((a, b) => a.localeCompare(b, "en"));
const matches = (text, pattern) => sorted([...text.matchAll(pattern)].map((match) => match[1]));
const section = (title, lines) => `## ${title}\n\n${lines.join("\n")}\n`;

function entriesOf(root, exports) {
  return Object.entries(exports).flatMap(([name, { types }]) => {
    if (!types) return [];
    if (!name.endsWith("*")) return [[name, join(root, types)]];

    const folder = join(root, dirname(types));
    const files = readdirSync(folder).filter((file) => file.endsWith(".d.ts"));
    return files.map((file) => [name.replace("*", basename(file, ".d.ts")), join(folder, file)]);
  });
}

function codeIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".js"));
  return files.map((name) => readFileSync(join(folder, name), "utf8")).join("\n");
}

export function apiReport(root) {
  const { exports, bin } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const declarations = new Map();
  const entries = entriesOf(root, exports).map(([name, file]) =>
    section(`Exports of stepfold${name.slice(1)}`, sorted(readEntry(file, declarations))),
  );

  const css = readFileSync(join(root, "dist/styles.css"), "utf8");
  const components = codeIn(join(root, "dist/react"));
  const help = run(process.execPath, [join(root, bin.stepfold), "--help"]);

  return [
    "# The public API. `npm run api` writes this file, and `npm test` compares it.\n",
    ...entries,
    section("CSS variables", matches(css, /(--sf-[a-z][\w-]*)/g)),
    section("Attributes that choose a theme", matches(css, /\[(data-(?:theme|sf-\w+)="\w+")\]/g)),
    section("Values of data-sf", matches(components, /"data-sf": "([\w-]+)"/g)),
    section("Other data attributes", matches(components, /"(data-(?:status|final))":/g)),
    section(
      "Commands and flags",
      matches(help.split("Example")[0], /(stepfold [a-z]+|(?<=\s)--?[a-z][\w-]*)/g),
    ),
    section(
      "Routes, below /api",
      matches(codeIn(join(root, "dist/cli/src/api")), /const ROUTE = (.+);/g),
    ),
    section("Types", sorted(declarations.values())),
  ].join("\n");
}
