// Drives Firefox as Mozilla builds it, over WebDriver BiDi. Playwright needs a build of its own.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebSocket } from "ws";
import { findProgram } from "../browser.mjs";
import { inputThrough } from "./input.mjs";
import { PATIENCE_MS, until } from "./user.mjs";

async function connect(address) {
  const socket = new WebSocket(`${address}/session`);
  const replies = new EventEmitter();
  let count = 0;

  socket.on("message", (data) => {
    const reply = JSON.parse(data);
    replies.emit(String(reply.id), reply);
  });
  await once(socket, "open");

  return async (method, params) => {
    socket.send(JSON.stringify({ id: ++count, method, params }));
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const [{ error, message, result }] = await once(replies, String(count), { signal }).catch(
      () => {
        throw new Error(`Firefox did not answer ${method} ${params.expression ?? ""}`);
      },
    );
    if (error) throw new Error(`${error}: ${message}`);
    return result;
  };
}

export async function openFirefox(viewport) {
  const program = findProgram(["firefox-esr", "firefox"], "firefox-esr");
  const HOME = mkdtempSync(join(tmpdir(), "stepfold-firefox-"));
  const flags = ["--headless", "--no-remote", "--profile", HOME, "--remote-debugging-port", "0"];
  const browser = spawn(program, [...flags, "about:blank"], { env: { ...process.env, HOME } });
  process.once("exit", () => browser.kill());

  let log = "";
  browser.stderr.on("data", (text) => (log += text));
  const ask = await connect(await until("Firefox to listen", () => /ws:\S+(?=\s)/.exec(log)?.[0]));

  const { capabilities } = await ask("session.new", { capabilities: {} });
  const { context } = await ask("browsingContext.create", { type: "tab" });
  const inTab = (method, params) => ask(`browsingContext.${method}`, { context, ...params });
  await inTab("setViewport", { viewport });

  async function run(script, argument) {
    const { result, exceptionDetails } = await ask("script.evaluate", {
      expression: `Promise.resolve((${script})(${JSON.stringify(argument)})).then(JSON.stringify)`,
      target: { context },
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return JSON.parse(result.value ?? "null");
  }

  return {
    ...inputThrough((actions) => ask("input.performActions", { context, actions })),
    version: capabilities.browserVersion,
    open: (url) => inTab("navigate", { url, wait: "complete" }),
    reload: () => inTab("reload", { wait: "complete" }),
    run,
    screenshot: async () => Buffer.from((await inTab("captureScreenshot")).data, "base64"),
    async close() {
      await Promise.all([ask("browser.close", {}), once(browser, "exit")]);
      rmSync(HOME, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
