// Node 20 cannot strip types, so the server is loaded through Vite.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const { module } = await runnerImport(fileURLToPath(new URL("server/server.ts", import.meta.url)));

try {
  const playground = await module.startPlayground({
    env: process.env,
    port: Number(process.env.PORT ?? 5177),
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
