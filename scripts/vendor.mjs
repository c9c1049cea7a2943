// Radix and lucide mark their files "use client", and a bundler that has no server components warns
// of each. The few files of theirs that the kit uses are copied into the package without the mark.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const root = fileURLToPath(new URL("..", import.meta.url));

const IMPORT =
  /^import (\{[^}]*\}|\* as \w+) from "(lucide-react|@radix-ui\/react-collapsible)";/gm;

const shortName = (name) => name.replace("@radix-ui/", "radix-");

/** For each library, the source of a module that exports what the scripts import from it. */
function entriesFor(scripts) {
  const lines = new Map();

  for (const file of scripts) {
    for (const [, clause, library] of readFileSync(file, "utf8").matchAll(IMPORT)) {
      const names = clause.match(/(?<=[{,]\s*)\w+/g) ?? [];
      const added = clause.startsWith("*") ? ["*"] : names.map((name) => `{ ${name} }`);
      lines.set(library, new Set([...(lines.get(library) ?? []), ...added]));
    }
  }
  return new Map(
    [...lines].map(([library, clauses]) => [
      library,
      [...clauses].map((clause) => `export ${clause} from "${library}";`).join("\n"),
    ]),
  );
}

/** Fills `dist/vendor`, and points the scripts' imports at it. */
export async function vendor(dist, scripts) {
  const folder = join(dist, "vendor");
  const entries = entriesFor(scripts);
  const idOf = (library) => join(root, `${shortName(library)}.js`);
  const sources = new Map([...entries].map(([library, source]) => [idOf(library), source]));

  await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [
      {
        name: "vendor",
        resolveId: (id) => (sources.has(id) ? id : undefined),
        load: (id) => sources.get(id),
        transform: (code) => code.replace(/^"use client";/m, ""),
      },
    ],
    build: {
      outDir: folder,
      minify: false,
      lib: { entry: [...sources.keys()], formats: ["es"] },
      rolldownOptions: {
        external: /^react(?:-dom)?(?:\/|$)/,
        // A file for each icon, so that a host loads only those that it draws.
        output: {
          preserveModules: true,
          entryFileNames: ({ facadeModuleId, name }) =>
            `${sources.has(facadeModuleId) ? basename(name) : `${basename(name)}-[hash]`}.js`,
        },
      },
    },
  });

  for (const library of entries.keys()) {
    const licence = join(root, "node_modules", library, "LICENSE");
    copyFileSync(licence, join(folder, `${shortName(library)}.LICENSE`));
  }

  for (const file of scripts) {
    const path = relative(dirname(file), folder).replaceAll("\\", "/");
    const pointed = (_, clause, library) =>
      `import ${clause} from "${path}/${shortName(library)}.js";`;
    writeFileSync(file, readFileSync(file, "utf8").replace(IMPORT, pointed));
  }
}
