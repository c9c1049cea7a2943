// Builds `dist`. npm runs this for a git URL too, so it uses neither pnpm nor turbo.
// Usage: build.mjs [folder] [--no-check]. The folder is emptied, and must be under `.cache`.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { buildViewer } from "../apps/viewer/build.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const { values, positionals } = parseArgs({
  options: { "no-check": { type: "boolean" } },
  allowPositionals: true,
});

const dist = resolve(root, positionals[0] ?? "dist");
if (dist !== join(root, "dist") && !dist.startsWith(join(root, ".cache") + sep)) {
  throw new Error(`The output folder must be dist or lie under .cache, and is ${dist}.`);
}

function compile() {
  const manifest = createRequire(import.meta.url).resolve("typescript/package.json");
  const { bin } = JSON.parse(readFileSync(manifest, "utf8"));
  const tsc = join(dirname(manifest), bin.tsc);
  const flags = ["--outDir", dist, ...(values["no-check"] ? ["--noCheck"] : [])];
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.build.json", ...flags], {
    cwd: root,
    stdio: "inherit",
  });
}

/** The workspace packages become folders of one package, so their names become relative paths. */
function link(file) {
  const source = readFileSync(file, "utf8")
    .replace(/"@stepfold\/(\w+)(?:\/(\w+))?"/g, (_, name, entry = "index") => {
      const target = join(dist, name, "src", `${entry}.js`);
      const path = relative(dirname(file), target).replaceAll("\\", "/");
      return `"${path.startsWith(".") ? path : `./${path}`}"`;
    })
    .replace(/((?:from |import\()"\.[^"]*)\.tsx?"/g, '$1.js"');
  writeFileSync(file, source);
}

/** A stylesheet with its imports written out, each in the layer that it was imported into. */
function inlined(file) {
  return readFileSync(file, "utf8").replace(
    /^@import "(.+)"(?: layer\((\w+)\))?;$/gm,
    (_, path, layer) => {
      const css = inlined(join(dirname(file), path));
      return layer ? `@layer ${layer} {\n${css}}` : css;
    },
  );
}

rmSync(dist, { recursive: true, force: true });
compile();

for (const name of readdirSync(dist, { recursive: true })) {
  if (/\.(?:js|d\.ts)$/.test(name)) link(join(dist, name));
}

const css = inlined(join(root, "packages/react/src/styles.css"));
writeFileSync(
  join(dist, "styles.css"),
  css
    .replace(/\/\*[^]*?\*\//g, "")
    .replace(/\n\s*/g, "\n")
    .trimStart(),
);

writeFileSync(join(dist, "viewer.html"), await buildViewer(dist));
chmodSync(join(dist, "cli/src/main.js"), 0o755);
