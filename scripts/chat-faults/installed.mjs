// Runs the whole fault matrix in Chromium, on an app that has installed the packed package.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright";
import { launchOptions } from "../browser.mjs";
import { routeFrom } from "./examples.mjs";
import { startFaultServer } from "./fault-server.mjs";
import { CELLS, reachesRoute, runCell } from "./matrix.mjs";
import { pageUser } from "./page-user.mjs";

const forgets = () => false;
const APPS = [
  { app: "readme", route: "POST", cells: CELLS, remembers: forgets },
  { app: "saved", route: "saveChat", cells: CELLS, remembers: reachesRoute, reloads: true },
  // That program gives no `onStop`.
  {
    app: "released",
    route: "POST",
    cells: CELLS.filter(([, fault]) => fault !== "Stop"),
    remembers: forgets,
  },
];

/** `folder` holds the app, installed and built. */
export async function checkChatFaults(folder) {
  const dist = join(folder, "dist");
  const names = readdirSync(dist, { recursive: true }).filter((name) =>
    statSync(join(dist, name)).isFile(),
  );
  const server = await startFaultServer(
    new Map(
      names.map((name) => [`/${name.replaceAll("\\", "/")}`, readFileSync(join(dist, name))]),
    ),
  );
  const installed = createRequire(join(folder, "package.json")).resolve("stepfold/server");
  const helpers = await import(pathToFileURL(installed).href);
  const browser = await chromium.launch(launchOptions());

  try {
    for (const { app, route: words, cells, ...setUp } of APPS) {
      const route = await routeFrom(words, helpers, folder);
      for (const [moment, fault] of cells) {
        const scene = server.reset(route);
        const page = await browser.newPage();
        const user = await pageUser(page, `${server.url}/?${app}`);
        await runCell(scene, user, moment, fault, {
          ...setUp,
          seesTransport: app !== "released",
          // The docs' routes record a time-out in the message.
          hearsOfTimeouts: true,
        }).catch((cause) => {
          throw new Error(`The ${app} app, ${moment}, ${fault}: ${cause.message}`, { cause });
        });
        assert.deepEqual(user.errors, []);
        await page.close();
      }
      console.log(`  the ${app} app holds in ${cells.length} cells`);
    }
  } finally {
    await browser.close();
    server.close();
  }
}
