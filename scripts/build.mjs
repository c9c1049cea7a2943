// Builds `dist`. npm runs this for a git URL too, so it uses neither pnpm nor turbo.
// Usage: build.mjs [folder] [--no-check]. The folder is emptied, and must be under `.cache`.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { buildViewer } from "../apps/viewer/build.mjs";
import { bundleCommand } from "./bundle-command.mjs";
import { kitStyles, tailwindStyles } from "./stylesheets.mjs";
import { vendor } from "./vendor.mjs";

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

/**
 * A bundler that has no server components warns of each "use client" that it meets. Only entries
 * need one, and an entry with a `react-server` file has it there, where no other bundler looks.
 */
function placeDirectives(scripts) {
  const { exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const built = (path) => join(dist, relative("dist", path));
  const entries = Object.values(exports).filter((entry) => entry.default);

  for (const file of scripts) {
    const source = readFileSync(file, "utf8");
    const entry = entries.find((each) => built(each.default) === file);
    writeFileSync(file, source.replace(/^"use client";\n/m, ""));
    if (entry) writeFileSync(built(entry["react-server"] ?? entry.default), source);
  }
}

rmSync(dist, { recursive: true, force: true });
compile();

const files = readdirSync(dist, { recursive: true }).map((name) => join(dist, name));
for (const file of files) if (/\.(?:js|d\.ts)$/.test(file)) link(file);

const scripts = files.filter((file) => file.endsWith(".js"));
await vendor(dist, scripts);
placeDirectives(scripts);

writeFileSync(join(dist, "styles.css"), kitStyles());
writeFileSync(join(dist, "tailwind.css"), tailwindStyles());

writeFileSync(join(dist, "viewer.html"), await buildViewer(dist));
await bundleCommand(dist);
chmodSync(join(dist, "cli/src/main.js"), 0o755);
