// Node 20 cannot strip types, so the server is loaded through Vite.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { hostBuild } from "../../scripts/host-build.mjs";

const from = (path) => fileURLToPath(new URL(path, import.meta.url));
const { alias } = hostBuild().resolve;
const { module } = await runnerImport(from("server/server.ts"), { resolve: { alias } });

try {
  const playground = await module.startPlayground({
    env: process.env,
    port: Number(process.env.PORT ?? 5177),
    sessions: from("../../.cache/playground"),
  });
  console.log(`The playground is at ${playground.url} (model: ${playground.modelName})`);

  for (const signal of ["SIGINT", "SIGTERM"])
    process.once(signal, () => void playground.close().finally(() => process.exit()));
} catch (error) {
  console.error(
    error.code === "EADDRINUSE" ? `${error.message}. Set PORT to another.` : error.message,
  );
  process.exitCode = 1;
}
