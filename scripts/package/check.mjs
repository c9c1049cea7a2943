// Packs the kit and checks the tarball, without installing anything.
// With --write, it updates the API report instead of comparing it.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createPatch } from "diff";
import { allSnippets } from "../storybook/snippets.mjs";
import { apiReport } from "./api-report.mjs";
import { pack, run } from "./pack.mjs";

const REPORT = "docs/api-report.txt";

const USE = `
  import assert from "node:assert";
  import { createElement } from "react";
  import { renderToString } from "react-dom/server";
  import { Conversation } from "stepfold";
  import { readTranscript } from "stepfold/adapters";
  import "stepfold/core";
  import "stepfold/headless";
  import "stepfold/server";
  import "stepfold/store";

  const { turns } = readTranscript('[{"role":"user","content":"Hi"},{"role":"assistant","content":"**Hello**"}]');
  assert.match(renderToString(createElement(Conversation, { sessionId: "a", turns })), /<strong>Hello<\\/strong>/);
`;

function compare(report) {
  const kept = readFileSync(REPORT, "utf8").replaceAll("\r\n", "\n");
  if (kept === report) return;

  const changes = createPatch(REPORT, kept, report);
  throw new Error(
    `The public API has changed. If that breaks no program, run \`npm run api\`.\n${changes}`,
  );
}

mkdirSync(".cache", { recursive: true });
const folder = resolve(mkdtempSync(".cache/package-"));

try {
  const tarball = pack(folder);
  const root = join(folder, "node_modules/stepfold");
  mkdirSync(root, { recursive: true });
  run("tar", ["-xzf", tarball, "-C", root, "--strip-components=1"]);

  // Without a manifest of its own here, "stepfold" would mean the checkout.
  writeFileSync(join(folder, "package.json"), "{}");
  writeFileSync(join(folder, "use.mjs"), USE);
  run(process.execPath, ["use.mjs"], folder);

  // Stripping what is internal can leave a declaration that names it, which breaks a host's own check.
  writeFileSync(join(folder, "use.ts"), USE.replace(/^.*(?:assert|const \{).*$/gm, ""));
  // The same run compiles what "Show code" gives for each story.
  for (const [name, code] of await allSnippets()) writeFileSync(join(folder, name), code);
  writeFileSync(join(folder, "css.d.ts"), 'declare module "*.css";');
  const compilerOptions = {
    strict: true,
    jsx: "react-jsx",
    noEmit: true,
    module: "preserve",
    target: "es2022",
    types: [],
  };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ compilerOptions, include: ["*.ts", "*.tsx"] }),
  );
  run("tsc", ["-p", folder]);

  const report = await apiReport(root);
  if (process.argv.includes("--write")) writeFileSync(REPORT, report);
  else compare(report);

  run("publint", ["--strict", tarball]);
  run("attw", [
    tarball,
    "--profile",
    "esm-only",
    "--exclude-entrypoints",
    "styles.css",
    "tailwind.css",
    "--no-definitely-typed",
  ]);
} finally {
  rmSync(folder, { recursive: true });
}
