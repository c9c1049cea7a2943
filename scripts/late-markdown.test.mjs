// A production build in Chromium, whose Markdown chunk is held back or refused.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium } from "playwright";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { Conversation } from "stepfold";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchOptions } from "./browser.mjs";
import { buildInMemory } from "./host-build.mjs";

const TEXT = "It is **ready** <img src=x>";

const turnsWith = (text) => [
  {
    id: "t",
    status: "waiting",
    items: [
      { type: "text", id: "a", text, streaming: false },
      { type: "tool", id: "c", callId: "c", name: "deploy", status: "awaiting-approval" },
      { type: "approval", id: "r", requestId: "r", callId: "c", status: "pending" },
    ],
  },
];

const MAIN = `
  import { createRoot, hydrateRoot } from "react-dom/client";
  import { renderToString } from "react-dom/server";
  import { Conversation } from "stepfold";
  import "stepfold/styles.css";

  const host = document.getElementById("root");
  const onApproval = ({ decision }) => void (window.decision = decision);
  const app = (turns) => <Conversation sessionId="s" turns={turns} onApproval={onApproval} />;
  let root;

  window.draw = (turns) => (root ??= createRoot(host)).render(app(turns));
  window.exported = (turns) => renderToString(app(turns));
  window.hydrate = (html, turns) => {
    host.innerHTML = html;
    root = hydrateRoot(host, app(turns));
  };`;

let root, files, browser;

beforeAll(async () => {
  mkdirSync(".cache", { recursive: true });
  root = resolve(mkdtempSync(".cache/late-markdown-"));
  writeFileSync(join(root, "main.jsx"), MAIN);
  writeFileSync(
    join(root, "index.html"),
    '<!doctype html><div id="root" style="height:500px"></div><script type="module" src="/main.jsx"></script>',
  );
  [files, browser] = await Promise.all([buildInMemory(root), chromium.launch(launchOptions())]);
}, 120_000);

afterAll(async () => {
  await browser?.close();
  rmSync(root, { recursive: true });
});

/** Gives the page, and the request for the formatter, which waits for the test to settle it. */
async function open() {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });

  const asked = new Promise((hold) => {
    void page.route("**/*", (route, request) => {
      const path = new URL(request.url()).pathname.replace(/\/$/, "/index.html");
      const contentType = `text/${path.split(".").at(-1).replace("js", "javascript")}`;
      const send = () => route.fulfill({ body: Buffer.from(files.get(path) ?? ""), contentType });
      return path.includes("/formatted-") ? hold({ send, refuse: () => route.abort() }) : send();
    });
  });
  await page.goto("http://localhost/");
  return { page, answer: page.locator('[data-sf="answer"]'), formatter: await asked };
}

const draw = (page, text) => page.evaluate((turns) => window.draw(turns), turnsWith(text));

async function hydrate(page) {
  const turns = turnsWith(TEXT);
  const html = renderToString(
    createElement(Conversation, { sessionId: "s", turns, onApproval() {} }),
  );
  await page.evaluate((args) => window.hydrate(...args), [html, turns]);
}

async function allow(page) {
  await page.getByRole("button", { name: "Allow" }).click();
  await expect.poll(() => page.evaluate(() => window.decision)).toBe("allow");
}

test("a request can be answered before the formatter comes, and the text is formatted once it has", async () => {
  const { page, answer, formatter } = await open();
  await draw(page, TEXT);
  const opacities = await answer.locator(".sf-markdown").evaluate((element) => {
    // It starts again, however long this machine has taken to get here.
    element.parentElement.append(element);
    const [wait] = element.getAnimations();
    const first = getComputedStyle(element).opacity;
    wait.finish();
    return [first, getComputedStyle(element).opacity];
  });
  expect(opacities).toEqual(["0", "1"]);

  await allow(page);
  expect(await answer.textContent()).toBe(TEXT);

  await formatter.send();
  expect(await answer.locator("strong").textContent()).toBe("ready");
});

test("if the formatter cannot be loaded, the text shows as it was written", async () => {
  const { page, answer, formatter } = await open();
  await formatter.refuse();
  await draw(page, TEXT);

  await answer.locator(".sf-markdown:not([data-waiting])").waitFor();
  expect(await answer.textContent()).toBe(TEXT);
  expect(await answer.locator("img").count()).toBe(0);
});

test("what a server formatted stays through hydration, and gives way to newer text", async () => {
  const { page, answer, formatter } = await open();
  await hydrate(page);
  await allow(page);
  expect(await answer.locator("strong").count()).toBe(1);

  await draw(page, `${TEXT} and *sent*`);
  await expect.poll(() => answer.textContent()).toBe(`${TEXT} and *sent*`);

  await formatter.send();
  expect(await answer.locator("em").textContent()).toBe("sent");
});

test("a page that renders to a string before the formatter comes gets the text, as text", async () => {
  const { page } = await open();
  const html = await page.evaluate((turns) => window.exported(turns), turnsWith(TEXT));
  expect(html).toContain("It is **ready** &#60;img src=x>");
});
