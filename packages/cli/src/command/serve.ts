import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { toNodeListener } from "../api/node-listener.ts";
import type { Library } from "../library/library.ts";
import { createSite } from "../page/site.ts";
import { isFolder, type Place } from "../sources/find-sources.ts";
import { ownFolders } from "../sources/own-folders.ts";
import { print, UsageError, warn } from "../terminal/terminal.ts";
import { noneFound, openLibrary } from "./open-library.ts";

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

/** With no path given, the user's own sessions. */
function placesOf(paths: readonly string[]): Place[] {
  if (paths.length > 0) return paths.map((path) => ({ path }));

  const places = ownFolders();
  if (!places.some(({ path }) => isFolder(path))) throw new Error(noneFound(places));
  return places;
}

/**
 * Serves the page and the API on loopback until the process ends, and prints the URL.
 * `addressIn` gives the part of the URL that says what to open.
 */
export async function serve(
  paths: readonly string[],
  options: ServeOptions,
  addressIn?: (library: Library) => Promise<string>,
) {
  const places = placesOf(paths);
  const { port = "0", follow = false } = options;
  const token = options.token ?? (process.env["STEPFOLD_TOKEN"] || randomBytes(24).toString("hex"));

  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new UsageError(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  if (!/^[!-~]+$/.test(token)) {
    throw new UsageError("The token must be one or more ASCII characters, with no spaces.");
  }

  // One of the user's own sessions may well be running, and unfollowed it would read as interrupted.
  const isOwn = paths.length === 0;
  const library = await openLibrary(places, {
    follows: follow || isOwn,
    isAwaited: follow && !isOwn,
  });
  const opened = (await addressIn?.(library)) ?? "";
  const site = createSite(library, { token, reasoning: !options["hide-reasoning"] });
  const server = createServer(toNodeListener(site)).listen(Number(port), LOOPBACK);

  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "it is in use" : error.message;
    throw new Error(`Cannot listen on port ${port}: ${cause}. Choose another with --port.`);
  });

  const address = server.address();
  const bound = address && typeof address === "object" ? address.port : port;
  const url = `http://${LOOPBACK}:${bound}/?token=${encodeURIComponent(token)}${opened}`;
  print(url);
  return { url, server };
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
