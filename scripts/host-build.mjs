import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const packages = fileURLToPath(new URL("../packages", import.meta.url));

/** @param {string} dist */
const formatter = (dist) => join(dist, "react/src/markdown/formatter.js");

/**
 * Vite's settings for a production build that imports the public entries, as a host's app does.
 * They resolve to the source, or with `dist` to that build of the package.
 *
 * @param {string} [dist]
 * @returns {import("vite").InlineConfig}
 */
export function hostBuild(dist) {
  /** @param {string} name */
  const entry = (name) =>
    dist ? join(dist, name, "src/index.js") : join(packages, name, "src/index.ts");
  const styles = dist ? join(dist, "styles.css") : join(packages, "react/src/styles.css");
  const locale = dist
    ? join(dist, "react/src/locales/$1.js")
    : join(packages, "react/src/locales/$1.ts");

  return {
    configFile: false,
    logLevel: "error",
    define: { "process.env.NODE_ENV": '"production"' },
    oxc: { jsx: { development: false } },
    resolve: {
      conditions: ["module", "browser", "production"],
      alias: [
        { find: "stepfold/styles.css", replacement: styles },
        {
          find: "stepfold/server",
          replacement: join(dist ?? packages, `cli/src/server.${dist ? "js" : "ts"}`),
        },
        {
          find: "stepfold/headless",
          replacement: join(dist ?? packages, `react/src/headless/index.${dist ? "js" : "ts"}`),
        },
        { find: /^stepfold\/locales\/([\w-]+)$/, replacement: locale },
        { find: /^stepfold\/([\w-]+)$/, replacement: entry("$1") },
        { find: /^stepfold$/, replacement: entry("react") },
        // The manifest names only the usual `dist`. A page of one file gains nothing by loading it later.
        ...(dist ? [{ find: "#formatter", replacement: formatter(dist) }] : []),
      ],
    },
  };
}

/**
 * Builds the page in a folder from the kit's source. Gives its files by their paths on a server.
 *
 * @param {string} root
 * @returns {Promise<ReadonlyMap<string, string | Uint8Array>>}
 */
export async function buildInMemory(root) {
  const result = await build({
    root,
    ...hostBuild(),
    envDir: false,
    build: { write: false, reportCompressedSize: false },
  });

  const files = [result].flat().flatMap((each) => ("output" in each ? each.output : []));
  return new Map(
    files.map((file) => [`/${file.fileName}`, file.type === "chunk" ? file.code : file.source]),
  );
}
