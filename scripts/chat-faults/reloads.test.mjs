import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium } from "playwright";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import * as helpers from "../../packages/cli/src/server.ts";
import { launchOptions } from "../browser.mjs";
import { buildInMemory } from "../host-build.mjs";
import { appFiles } from "./app-page.mjs";
import { routeFrom } from "./examples.mjs";
import { startFaultServer } from "./fault-server.mjs";
import { MOMENTS, reachesRoute, runCell } from "./matrix.mjs";
import { pageUser } from "./page-user.mjs";

// The cells of the fault matrix that need a real reload. `npm run test:install` runs every cell in
// Chromium, on the packed package. Only the model is scripted.

let server, browser, route;

beforeAll(async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  mkdirSync(".cache", { recursive: true });
  const root = resolve(mkdtempSync(".cache/chat-app-"));
  for (const [name, source] of Object.entries(appFiles())) writeFileSync(join(root, name), source);
  server = await startFaultServer(await buildInMemory(root));
  rmSync(root, { recursive: true });

  route = await routeFrom("saveChat", helpers);
  browser = await chromium.launch(launchOptions());
}, 120_000);

afterAll(async () => {
  await browser?.close();
  server?.close();
});

test.each([
  ...MOMENTS.map((moment) => ["saved", moment, "reload"]),
  ["readme", "in the tool", "a dropped connection"],
  ["released", "in the tool", "a dropped connection"],
])("the %s app, %s, %s", async (app, moment, fault) => {
  const scene = server.reset(route);
  const page = await browser.newPage();
  const user = await pageUser(page, `${server.url}/?${app}`);

  await runCell(scene, user, moment, fault, {
    seesTransport: app !== "released",
    remembers: reachesRoute,
  });
  expect(user.errors).toEqual([]);
  await page.close();
});
