import { join } from "node:path";
import { fileURLToPath } from "node:url";

const packages = fileURLToPath(new URL("../packages", import.meta.url));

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
        { find: /^stepfold\/locales\/([\w-]+)$/, replacement: locale },
        { find: /^stepfold\/([\w-]+)$/, replacement: entry("$1") },
        { find: /^stepfold$/, replacement: entry("react") },
      ],
    },
  };
}
