// Type-checks each TypeScript example in the docs on its own, and checks each relative link.
import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

const FENCE = /^(`{3,})(\w*).*\n([^]*?)^\1$/gm;

const pages = [
  ...readdirSync("."),
  ...readdirSync("docs", { recursive: true }).map((name) => join("docs", name)),
].filter((name) => name.endsWith(".md"));

const proseOf = (page) => readFileSync(page, "utf8").replace(FENCE, "");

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

function typeErrors() {
  mkdirSync(".cache", { recursive: true });
  const folder = mkdtempSync(".cache/examples-");

  for (const page of pages) {
    const text = readFileSync(page, "utf8");
    for (const { 2: language, 3: code, index } of text.matchAll(FENCE)) {
      if (language !== "ts" && language !== "tsx") continue;
      // Blank lines keep the page's line numbers in the errors.
      const lines = text.slice(0, index).split("\n").length;
      const name = `${page.replace(/[\\/]/g, "_")}.${lines}.${language}`;
      writeFileSync(join(folder, name), `${"\n".repeat(lines)}${code}\nexport {};\n`);
    }
  }

  const paths = {
    stepfold: ["../../packages/react/src/index.ts"],
    "stepfold/headless": ["../../packages/react/src/headless/index.ts"],
    "stepfold/server": ["../../packages/cli/src/server.ts"],
    "stepfold/locales/*": ["../../packages/react/src/locales/*.ts"],
    "stepfold/*": ["../../packages/*/src/index.ts"],
  };
  const compilerOptions = { lib: ["es2023", "dom"], types: ["node", "vite/client"], paths };
  const config = {
    extends: "../../tsconfig.base.json",
    compilerOptions,
    include: ["*"],
    exclude: [],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));

  const { status, stdout, error } = spawnSync("tsc", ["-p", folder], {
    encoding: "utf8",
    shell: process.platform === "win32",
  });
  rmSync(folder, { recursive: true });
  return status === 0 ? [] : [error?.message ?? stdout];
}

const faults = [...pages.flatMap(brokenLinks), ...typeErrors()];
for (const fault of faults) console.error(fault);
process.exit(faults.length === 0 ? 0 : 1);
