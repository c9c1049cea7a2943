import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { toNodeListener } from "../api/node-listener.ts";
import { createSite } from "../page/site.ts";
import { findSources } from "../sources/find-sources.ts";
import { fileProblem } from "../sources/file-problem.ts";
import { openThread, type Thread } from "../sources/threads.ts";
import { print, UsageError, warn } from "../terminal/terminal.ts";

const LOOPBACK = "127.0.0.1";

const OPENERS: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

export type ServeOptions = {
  readonly follow?: boolean;
  readonly port?: string;
  readonly token?: string;
  readonly "hide-reasoning"?: boolean;
};

/** One bad file costs only itself. With no good one, the last problem is the command's error. */
async function openThreads(paths: readonly string[], follow: boolean): Promise<Thread[]> {
  const problems: string[] = [];
  const report = (path: string, error: unknown) => void problems.push(fileProblem(path, error));

  const threads: Thread[] = [];
  for (const source of findSources(paths, report)) {
    await openThread(source, follow).then(
      (thread) => threads.push(thread),
      (error: unknown) => report(source.path, error),
    );
  }

  const fatal =
    threads.length === 0 && (problems.pop() ?? `${paths.join(", ")}: no transcripts were found`);
  problems.forEach(warn);
  if (fatal) throw new Error(fatal);
  return threads;
}

/** Serves the page and the API on loopback until the process ends. Prints the URL and returns it. */
export async function serve(paths: readonly string[], options: ServeOptions): Promise<string> {
  const { port = "0", follow = false } = options;
  const token = options.token ?? (process.env["STEPFOLD_TOKEN"] || randomBytes(24).toString("hex"));

  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new UsageError(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  if (!/^[!-~]+$/.test(token)) {
    throw new UsageError("The token must be one or more ASCII characters, with no spaces.");
  }

  const threads = await openThreads(paths, follow);
  const site = createSite(threads, { token, reasoning: !options["hide-reasoning"] });
  const server = createServer(toNodeListener(site)).listen(Number(port), LOOPBACK);

  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "it is in use" : error.message;
    throw new Error(`Cannot listen on port ${port}: ${cause}. Choose another with --port.`);
  });

  const address = server.address();
  const bound = address && typeof address === "object" ? address.port : port;
  const url = `http://${LOOPBACK}:${bound}/?token=${encodeURIComponent(token)}`;
  print(url);
  return url;
}

/** `BROWSER` names another program, or with `none` turns this off. No shell sees the URL. */
export function openBrowser(url: string): void {
  const chosen = process.env["BROWSER"];
  if (chosen === "none") return;

  const [program = "xdg-open", ...rest] = chosen ? [chosen] : (OPENERS[process.platform] ?? []);
  const fail = () => warn("No browser could be opened. Open the URL yourself.");

  spawn(program, [...rest, url], { stdio: "ignore", detached: true })
    .on("error", fail)
    .on("exit", (code) => code && fail())
    .unref();
}
