// Checks each relative link in the docs, type-checks each TypeScript example, and checks that the
// manual has every export, prop and option.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { undocumented } from "./docs/coverage.mjs";
import { allPages, blocksOf, manualPages, proseOf } from "./docs/pages.mjs";

const ENTRIES = {
  stepfold: "react/src/index.ts",
  "stepfold/headless": "react/src/headless/index.ts",
  "stepfold/ai-sdk": "ai-sdk/src/index.ts",
  "stepfold/core": "core/src/index.ts",
  "stepfold/store": "store/src/index.ts",
  "stepfold/adapters": "adapters/src/index.ts",
  "stepfold/server": "cli/src/server.ts",
};

const pages = allPages();
const sourceOf = (path) => resolve("packages", path);

function anchorsOf(page) {
  const headings = [...proseOf(page).matchAll(/^#+ (.+)$/gm)];
  return headings.map(([, text]) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function brokenLinks(page) {
  const links = [
    ...proseOf(page)
      .replace(/`[^`\n]*`/g, "")
      .matchAll(/\]\((?![a-z]+:)([^)\s]+)\)/g),
  ];

  return links.flatMap(([, link]) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    const isSound = existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
    return isSound ? [] : `${page}: the link to ${link} leads nowhere`;
  });
}

/** Each example stands alone, except that it may import one of its page that names its file. */
function writeExamples(folder) {
  for (const page of pages) {
    for (const { language, code, line, file } of blocksOf(page)) {
      if (language !== "ts" && language !== "tsx") continue;
      const named = join(folder, page, file ?? `${line}.${language}`);
      const path = existsSync(named) ? join(dirname(named), `${line}.${language}`) : named;
      mkdirSync(dirname(path), { recursive: true });
      // Blank lines keep the page's line numbers in the errors.
      writeFileSync(path, `${"\n".repeat(line)}${code}\nexport {};\n`);
    }
  }
}

function writeProject(folder) {
  const entries = Object.entries({ ...ENTRIES, "stepfold/locales/*": "react/src/locales/*.ts" });
  const compilerOptions = {
    lib: ["es2023", "dom"],
    types: ["node", "vite/client"],
    paths: Object.fromEntries(entries.map(([name, path]) => [name, [sourceOf(path)]])),
  };
  const config = {
    extends: "../../tsconfig.base.json",
    compilerOptions,
    include: ["**/*"],
    exclude: [],
  };
  const project = resolve(folder, "tsconfig.json");
  writeFileSync(project, JSON.stringify(config));
  return project;
}

function typeErrors(folder) {
  const { status, stdout, error } = spawnSync("tsc", ["-p", folder], {
    encoding: "utf8",
    shell: process.platform === "win32",
  });
  return status === 0 ? [] : [error?.message ?? stdout];
}

mkdirSync(".cache", { recursive: true });
const folder = mkdtempSync(".cache/examples-");
writeExamples(folder);
const project = writeProject(folder);

const faults = [
  ...pages.flatMap(brokenLinks),
  ...typeErrors(folder),
  ...undocumented(project, Object.values(ENTRIES).map(sourceOf), manualPages()),
];
rmSync(folder, { recursive: true });

for (const fault of faults) console.error(fault);
process.exit(faults.length === 0 ? 0 : 1);
