import { fileURLToPath } from "node:url";
import { build } from "vite";

const from = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const packages = from("../../../packages");

/** Builds the page in memory, with the public entries resolved to their source. */
export async function buildPage(): Promise<ReadonlyMap<string, string | Uint8Array>> {
  const result = await build({
    root: from("../page"),
    configFile: false,
    envDir: false,
    logLevel: "error",
    define: { "process.env.NODE_ENV": '"production"' },
    oxc: { jsx: { development: false } },
    resolve: {
      conditions: ["module", "browser", "production"],
      alias: [
        { find: "stepfold/styles.css", replacement: `${packages}/react/src/styles.css` },
        { find: /^stepfold\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
        { find: /^stepfold$/, replacement: `${packages}/react/src/index.ts` },
      ],
    },
    build: { write: false, reportCompressedSize: false },
  });

  const files = [result].flat().flatMap((each) => ("output" in each ? each.output : []));
  return new Map(
    files.map((file) => [`/${file.fileName}`, file.type === "chunk" ? file.code : file.source]),
  );
}
