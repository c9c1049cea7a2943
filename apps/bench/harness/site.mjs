// Builds the pages for production and serves them on the loopback interface.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, preview } from "vite";
import { hostBuild } from "../../../scripts/host-build.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const peers = join(root, "peers");

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

export const peerVersions = readJson(peers, "package.json").dependencies;

function isInstalled([name, version]) {
  const manifest = join(peers, "node_modules", name, "package.json");
  return existsSync(manifest) && readJson(manifest).version === version;
}

function installPeers() {
  if (Object.entries(peerVersions).every(isInstalled)) return;

  // Without their own peer dependencies, the kits use the same React as Stepfold.
  const flags = ["--no-package-lock", "--legacy-peer-deps", "--ignore-scripts", "--no-audit"];
  const { status } = spawnSync("npm", ["install", ...flags], {
    cwd: peers,
    stdio: "inherit",
    shell: process.platform === "win32",
  });
  if (status !== 0) throw new Error("npm could not install the peers. --no-peers leaves them out.");
}

export async function startSite({ withPeers, minify = true }) {
  if (withPeers) installPeers();

  const outDir = mkdtempSync(join(tmpdir(), "stepfold-bench-"));
  const shared = { root, configFile: false, logLevel: "error" };

  // One build each, so that the peers have no say in how Stepfold's chunks are cut.
  for (const folder of withPeers ? ["page", "peers"] : ["page"]) {
    await build({
      ...shared,
      plugins: folder === "peers" ? (await import("../peers/plugins.mjs")).plugins : [],
      resolve: {
        dedupe: ["react", "react-dom", "ai", "@ai-sdk/react"],
        alias: hostBuild().resolve.alias,
      },
      build: {
        outDir,
        emptyOutDir: false,
        minify,
        rolldownOptions: { input: join(root, folder, "index.html") },
      },
    });
  }

  const server = await preview({
    ...shared,
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });

  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}
