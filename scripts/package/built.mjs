// Ways into a built package: a folder that holds its `package.json` and its `dist`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseAst } from "vite";

export const manifestOf = (root) => JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

export const load = (root, path) => import(pathToFileURL(join(root, path)).href);

export const loadEntry = (root, name) => load(root, manifestOf(root).exports[name].default);

/** The text of each script below a folder of `dist`. */
export function scriptsIn(root, folder) {
  const top = join(root, "dist", folder);
  const files = readdirSync(top, { recursive: true }).filter((name) => name.endsWith(".js"));
  return files.map((name) => readFileSync(join(top, name), "utf8"));
}

function* nodesBelow(node) {
  if (typeof node !== "object" || node === null) return;
  yield node;
  for (const child of Object.values(node)) yield* nodesBelow(child);
}

/** Every node of those scripts' syntax trees. */
export const nodesIn = (root, folder) =>
  scriptsIn(root, folder).flatMap((code) => [...nodesBelow(parseAst(code))]);

/** An object literal's value expressions, by key. Any other node has none. */
export function propertiesOf({ properties = [] }) {
  const named = properties.filter(({ key }) => key);
  return new Map(named.map(({ key, value }) => [key.name ?? key.value, value]));
}
