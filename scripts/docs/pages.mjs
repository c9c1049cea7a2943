// The Markdown pages of the project, and their code blocks.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FENCE = /^(`{3,})(\w*).*\n([^]*?)^\1$/gm;
const FILE_NAME = /^(?:\/\/|\/\*) ([\w/-]+\.(?:tsx?|css))(?: \*\/)?\n/;

const pagesAmong = (names) => names.filter((name) => name.endsWith(".md"));

export const manualPages = () =>
  pagesAmong(readdirSync("docs", { recursive: true })).map((name) => join("docs", name));

export const allPages = () => [...pagesAmong(readdirSync(".")), ...manualPages()];

export const proseOf = (page) => readFileSync(page, "utf8").replace(FENCE, "");

/** A block has a `file` if its first line is a comment that names one, such as `// App.tsx`. */
export function blocksOf(page) {
  const text = readFileSync(page, "utf8");
  return [...text.matchAll(FENCE)].map(({ 2: language, 3: code, index }) => ({
    language,
    code,
    line: text.slice(0, index).split("\n").length,
    file: FILE_NAME.exec(code)?.[1],
  }));
}
