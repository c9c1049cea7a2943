// Drives WebKitGTK over WebDriver, on a display of its own, since it has no headless mode.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "../browser.mjs";
import { inputThrough } from "./input.mjs";
import { until } from "./user.mjs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startDriver() {
  const [screen, program] = [
    findProgram(["Xvfb"], "xvfb"),
    findProgram(["WebKitWebDriver"], "webkit2gtk-driver"),
  ];
  const display = spawn(screen, ["-displayfd", "1", "-screen", "0", "1400x1100x24"]);
  const [number] = await once(display.stdout, "data");

  const port = await freePort();
  const HOME = mkdtempSync(join(tmpdir(), "stepfold-webkit-"));
  const env = { PATH: process.env.PATH, HOME, DISPLAY: `:${String(number).trim()}` };
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  process.once("exit", () => [driver, display].forEach((child) => child.kill()));

  async function ask(method, path, body) {
    const request = { method, ...(body && { body: JSON.stringify(body) }) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  async function stop() {
    await Promise.all([driver, display].map(async (child) => child.kill() && once(child, "exit")));
    rmSync(HOME, { recursive: true, force: true, maxRetries: 3 });
  }

  await until("the driver to listen", () => ask("GET", "/status").catch(() => false));
  return { ask, stop };
}

export async function openWebKit(viewport) {
  const { ask, stop } = await startDriver();
  const { sessionId, capabilities } = await ask("POST", "/session", { capabilities: {} });

  const post = (path, body = {}) => ask("POST", `/session/${sessionId}${path}`, body);
  const run = (script, argument = null) =>
    post("/execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] });

  const bar = await run(() => outerHeight - innerHeight);
  await post("/window/rect", { ...viewport, height: viewport.height + bar });

  return {
    ...inputThrough((actions) => post("/actions", { actions })),
    version: capabilities.browserVersion,
    open: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    run,
    screenshot: async () =>
      Buffer.from(await ask("GET", `/session/${sessionId}/screenshot`), "base64"),
    close: () => ask("DELETE", `/session/${sessionId}`).finally(stop),
  };
}
