// Builds the example that opens each task page, as it is written, and uses it in Chromium. The page's
// requests go to the example's own routes. Only the model behind those is scripted.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { chromium } from "playwright";
import { createServer } from "vite";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { launchOptions } from "../scripts/browser.mjs";
import { blocksOf } from "../scripts/docs/pages.mjs";
import { buildInMemory } from "../scripts/host-build.mjs";

const PAGES = [
  "start",
  "connect",
  "approvals",
  "tools",
  "theming",
  "storage",
  "production",
  "stacks/ai-sdk",
];

const MAIN = `
  import { StrictMode } from "react";
  import { createRoot } from "react-dom/client";

  const apps = import.meta.glob("./**/App.tsx", { import: "default" });
  const App = await apps["./" + location.search.slice(1) + "/App.tsx"]();
  createRoot(document.getElementById("root")).render(<StrictMode><App /></StrictMode>);`;

let root, files, browser, page;

function write(path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

const routeOf = (name, path) => import(join(root, name, "app", path, "route.ts"));

/** A Chat Completions endpoint. Asked for a refund, it calls that tool, and otherwise it answers. */
async function scriptedModel(url, { body }) {
  expect(url).toBe("https://llm.example/v1/chat/completions");
  const { messages } = JSON.parse(body);
  const call = { name: "refund", arguments: '{"order":"A-1042"}' };
  const [delta, finish_reason] =
    messages.at(-1).content === "Refund it"
      ? [{ tool_calls: [{ index: 0, id: "c", type: "function", function: call }] }, "tool_calls"]
      : [{ content: `I have read ${messages.length} messages.` }, "stop"];

  const events = [{ delta: { reasoning_content: "Let me see." } }, { delta, finish_reason }].map(
    (choice) => `data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\n`,
  );
  return new Response(`${events.join("")}data: [DONE]\n\n`);
}

beforeAll(async () => {
  mkdirSync(".cache", { recursive: true });
  root = resolve(mkdtempSync(".cache/manual-"));
  write(
    "index.html",
    '<!doctype html><div id="root"></div><script type="module" src="/main.jsx"></script>',
  );
  write("main.jsx", MAIN);
  for (const name of PAGES) {
    // Where a page shows a file twice, the first one counts.
    const blocks = blocksOf(`docs/${name}.md`).toReversed();
    for (const { file, code } of blocks) if (file) write(join(name, file), code);
  }

  vi.stubEnv("LLM_URL", "https://llm.example/v1").stubEnv("LLM_MODEL", "scripted");
  vi.stubGlobal("fetch", scriptedModel);
  // The AI SDK is slow to import, so its route loads beside the build.
  [files, browser] = await Promise.all([
    buildInMemory(root),
    chromium.launch(launchOptions()),
    routeOf("stacks/ai-sdk", "/api/chat"),
  ]);
  page = await browser.newPage({ viewport: { width: 800, height: 600 }, reducedMotion: "reduce" });
  page.setDefaultTimeout(20_000);
}, 120_000);

afterEach(() => vi.restoreAllMocks());

afterAll(async () => {
  vi.unstubAllEnvs().unstubAllGlobals();
  await browser?.close();
  rmSync(root, { recursive: true });
});

/** Opens a page's app. `chatRouteOf` is the page whose `/api/chat` it posts to. */
async function open(name, chatRouteOf = name) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  onTestFinished(async () => {
    await page.unrouteAll();
    expect(errors).toEqual([]);
  });

  await page.route("**/*", async (route, request) => {
    const path = new URL(request.url()).pathname.replace(/\/$/, "/index.html");
    if (files.has(path)) {
      const contentType = `text/${path.split(".").at(-1).replace("js", "javascript")}`;
      return route.fulfill({ body: Buffer.from(files.get(path)), contentType });
    }

    const handlers = await routeOf(path === "/api/chat" ? chatRouteOf : name, path);
    const method = request.method();
    const sent = new Request(request.url(), { method, body: request.postData() });
    const response = await handlers[method](sent);
    return route.fulfill({ status: response.status, body: await response.text() });
  });
  await page.goto(`http://localhost/?${name}`);
}

const sees = (text) => page.getByText(text).first().waitFor();
const answers = () => page.locator('[data-sf="answer"]').allInnerTexts();
const press = (name) => page.getByRole("button", { name }).first().click();

async function send(text) {
  await page.getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
}

test("start: a named topic folds under the answer, in a chat that fills the window", async () => {
  await open("start");
  await send("Where is my order?");

  await sees("Your order has shipped.");
  await page.getByRole("button", { name: /Finding the order/, expanded: false }).waitFor();
  expect(await page.locator('[data-sf="chat"]').boundingBox()).toMatchObject({ height: 600 });
});

test("connect: the model answers through the route, and is sent the history", async () => {
  await open("connect");
  await send("Hello");
  await sees("I have read 1 messages.");
  await send("Again");
  await sees("I have read 3 messages.");
  expect(await answers()).toEqual(["I have read 1 messages.", "I have read 3 messages."]);
});

test("approvals: Deny runs nothing, and Allow runs the tool", async () => {
  await open("approvals");
  await send("Refund it");
  await press("Deny");
  await page
    .locator('[data-sf="turn"][data-status="completed"]')
    .getByText("I have left it.")
    .waitFor();

  await send("Do refund it");
  await press("Allow once");
  await sees("Your money is on its way.");
  const statuses = await page
    .locator('[data-sf="approval"]')
    .evaluateAll((cards) => cards.map((card) => card.dataset.status));
  expect(statuses).toEqual(["denied", "allowed"]);
});

test("the Vite plugin serves the approvals page's route", async () => {
  const { routes } = await import(join(root, "connect/vite-routes.ts"));
  const server = await createServer({
    root: join(root, "approvals"),
    configFile: false,
    plugins: [routes],
    server: { host: "127.0.0.1", port: 0, watch: null, ws: false },
    optimizeDeps: { noDiscovery: true },
  });
  onTestFinished(() => server.close());
  const url = `${(await server.listen()).resolvedUrls.local[0]}api/refund`;

  const asked = await page.request.post(url, { data: { text: "Refund it" } });
  const { requestId } = (await asked.json()).at(-1);
  const allowed = await page.request.put(url, { data: { requestId, decision: "allow" } });
  expect(await allowed.json()).toContainEqual(expect.objectContaining({ output: "Refunded" }));
  expect((await page.request.get(url)).status()).toBe(405);
});

test("tools: one is drawn in the answer, and the other has its own words and details", async () => {
  await open("tools");
  await page.getByRole("meter", { name: "Shelf space used" }).waitFor();

  await page.locator('[data-sf="topic"] button').first().click();
  await page
    .locator('[data-sf="tool"]')
    .getByRole("button", { name: /Counted kettles/ })
    .click();
  await sees("On the shelf: 12");
  expect(await page.locator('[data-sf="topic"] meter').count()).toBe(0);
});

test("brand: the button, the avatar and the hint are the host's", async () => {
  await open("theming");
  await page.getByPlaceholder("Ask Acme").fill("Hi");

  const styleOf = (locator, name) =>
    locator.evaluate((element, key) => getComputedStyle(element)[key], name);
  const teal = "rgb(15, 118, 110)";
  const button = page.getByRole("button", { name: "Send" });
  await expect.poll(() => styleOf(button, "backgroundColor")).toBe(teal);
  await page.evaluate(() => (document.documentElement.style.colorScheme = "dark"));
  expect(await styleOf(button, "color")).toBe("rgb(255, 255, 255)");
  expect(await styleOf(page.getByText("A", { exact: true }), "color")).toBe(teal);
});

test("history: the conversation survives a reload", async () => {
  await open("storage");
  await send("Buy milk");
  await sees("Noted.");

  await page.reload();
  await sees("Buy milk");
  expect(await answers()).toEqual(["Noted."]);
});

test("production: a suggestion is answered without its reasoning, and can be rated", async () => {
  const logged = vi.spyOn(console, "info").mockImplementation(() => {});
  await open("production", "stacks/ai-sdk");
  await press("Returns");
  await sees("Talk to a person");
  expect(await page.getByText("Let me see").count()).toBe(0);

  await page.locator('[data-sf="feedback"]').first().click();
  await expect
    .poll(() => logged.mock.lastCall?.[1], { timeout: 20_000 })
    .toMatchObject({ rating: "up" });
});

test("the install commands name the SDK's versions that these examples run on", () => {
  const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const tested = (name) => `${name}@${devDependencies[name].split(".")[0]}`;

  for (const file of ["README.md", "docs/stacks/ai-sdk.md"])
    expect(readFileSync(file, "utf8")).toContain(["ai", "@ai-sdk/react"].map(tested).join(" "));
});

test("the AI SDK's page, route and agent ask before a refund", async () => {
  await open("stacks/ai-sdk");
  await send("Refund it");
  await press("Allow once");
  await sees("I have read 3 messages.");
  expect(await page.locator('[data-sf="approval"]').getAttribute("data-status")).toBe("allowed");
});
