// The docs' own code, so that what the tests run is what a reader copies.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { transformWithOxc } from "vite";

/** The first code block of a page that holds `words`. */
export function exampleIn(page, words) {
  const blocks = [...readFileSync(page, "utf8").matchAll(/^```tsx?\n([^]*?)^```$/gm)];
  const source = blocks.find(([, block]) => block.includes(words))?.[1];
  if (!source) throw new Error(`No example in ${page} holds "${words}".`);
  return source;
}

/**
 * Loads one of the AI SDK page's routes, as a function of its agent and what it declares. `server` is the module
 * that stands for `stepfold/server`, and `folder` a place from which `ai` resolves.
 */
export async function routeFrom(words, server, folder = ".cache") {
  const { code } = await transformWithOxc(exampleIn("docs/stacks/ai-sdk.md", words), "route.ts");
  const [imports, guard, body] = code
    .replace(/^import .* "(?:stepfold\/server|\.\/agent)";$/gm, "")
    .split(/^(?:const|export) /m);
  const source = `${imports}
    export default ({ model, tools, saveChat, createRunMetadata, createAllowGuard }) => {
      const ${guard}
      return ${body}
    }`;

  mkdirSync(folder, { recursive: true });
  const scratch = resolve(mkdtempSync(join(folder, "route-")));
  writeFileSync(join(scratch, "route.mjs"), source);
  try {
    const { default: route } = await import(pathToFileURL(join(scratch, "route.mjs")).href);
    return (given) => route({ ...server, ...given });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
