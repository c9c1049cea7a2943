import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchOptions } from "../../scripts/browser.mjs";
import { startPlayground } from "./server/server.ts";

// The model is scripted. The server, the SDK, the tools, the storage and the browser are real.

const REQUEST =
  "The **total** is off by a cent.\n  Indented, with `code`\n\n```js\n\ttotal([3.336])  \n```\n";

let playground, browser, page;
/** While it is pending, the model streams nothing. */
let held;
const errors = [];

beforeAll(async () => {
  playground = await startPlayground({ env: {}, port: 0, pace: () => held ?? pause(4) });
  browser = await chromium.launch(launchOptions());
  page = await browser.newPage({
    permissions: ["clipboard-read", "clipboard-write"],
    colorScheme: "light",
  });
  page.on("pageerror", (error) => errors.push(error.message));
}, 120_000);

afterAll(async () => {
  await browser?.close();
  await playground?.close();
});

const part = (name) => page.locator(`[data-sf="${name}"]`);
const button = (name) => page.getByRole("button", { name, exact: true });
const input = () => page.getByRole("textbox", { name: "Message", exact: true });
const session = (name) =>
  page.getByRole("navigation").getByRole("button", { name: new RegExp(`^${name}`) });
const card = () => page.locator('[data-sf="approval"][data-status="pending"]');
const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const clipboard = () => page.evaluate(() => navigator.clipboard.readText());

/** A card ignores a press that comes just after it has appeared or moved. */
async function answer(subject, choice) {
  const asked = card().filter({ hasText: subject });
  await asked.waitFor();
  await eventually(async () => {
    await asked
      .getByRole("button", { name: choice, exact: true })
      .click({ timeout: 1000 })
      .catch(() => {});
    return asked.count();
  }).toBe(0);
}

const outline = () =>
  page.$$eval(
    "[data-sf=user], [data-sf=topic], [data-sf=tool], [data-sf=approval], [data-sf=answer]",
    (parts) =>
      parts.map(({ dataset: { sf, state, status }, textContent }) => [
        sf,
        state,
        status,
        textContent,
      ]),
  );

test(
  "a user fixes the bug in one session, denies a call in another, and finds both after a reload",
  { timeout: 180_000 },
  async () => {
    await page.goto(playground.url);
    expect(await page.getByRole("note").textContent()).toContain("The model is scripted");

    for (const [index, line] of REQUEST.split("\n").entries()) {
      if (index > 0) await input().press("Shift+Enter");
      await input().focus();
      await page.keyboard.insertText(line);
    }
    const sent = page.waitForRequest("**/api/chat");
    await input().press("Enter");
    expect((await sent).postDataJSON().messages[0].parts).toEqual([
      { type: "text", text: REQUEST },
    ]);
    expect(await part("user").locator("strong").textContent()).toBe("total");

    // The tests really run, and one fails.
    await answer("cart.test.js", "Allow once");
    await card().filter({ hasText: "roundCents(exact)" }).waitFor();
    await page.getByRole("button", { name: /^Checking what the tests say.*1 failed/ }).click();
    expect(await page.locator('[data-sf="tool"][data-status="failed"]').textContent()).toContain(
      "2 passed, 1 failed",
    );

    // The user leaves while the run that follows the edit is under way, and it goes on without them.
    let release;
    held = new Promise((resolve) => (release = resolve));
    await answer("roundCents(exact)", "Allow once");
    await input().fill("A draft");
    await button("New session").click();
    expect(await input().inputValue()).toBe("");
    expect(await session("The total is off").textContent()).toContain("Running");

    held = release();
    await eventually(() => session("The total is off").textContent()).toContain("Needs you");
    expect(await part("turn").count()).toBe(0);

    await input().pressSequentially("Check @mon");
    await page.getByRole("option", { name: "@src/money.js" }).waitFor();
    await input().press("Enter");
    await input().press("Enter");
    await answer("cart.test.js", "Deny");
    await part("answer").filter({ hasText: "so I stopped there." }).waitFor();
    await eventually(() => part("turn").getAttribute("data-status")).toBe("completed");
    const denied = await outline();
    expect(denied).toContainEqual(["approval", undefined, "denied", expect.any(String)]);

    await session("The total is off").click();
    expect(await input().inputValue()).toBe("A draft");
    await answer("cart.test.js", "Allow once");
    await part("answer").filter({ hasText: "3 passed, 0 failed" }).waitFor();
    await eventually(() => part("turn").getAttribute("data-status")).toBe("completed");
    expect(await part("topic-name").allTextContents()).toEqual([
      "Tracing how totals are rounded",
      "Checking what the tests say",
      "Rounding once, at the end",
      "Confirming the fix",
    ]);

    await button("Dark theme").click();
    const fixed = await outline();
    expect(fixed.filter(([name]) => name === "topic").map(([, state]) => state)).toEqual([
      "closed",
      "open",
      "closed",
      "closed",
    ]);

    await page.reload();
    await eventually(outline).toEqual(fixed);
    expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");

    await part("user").getByRole("button", { name: "Copy", exact: true }).last().click();
    await eventually(clipboard).toBe(REQUEST);

    await session("Check @src/money.js").click();
    await eventually(outline).toEqual(denied);

    // A browser that has seen none of it gets the same names, choices, receipts and times.
    const first = page;
    page = await browser.newPage();
    await page.goto(playground.url);
    await session("The total is off").click();
    await eventually(outline).toEqual(fixed);
    await page.close();
    page = first;
    expect(errors).toEqual([]);
  },
);

test(
  "Stop cancels a run that waits, and an edited message runs again",
  { timeout: 120_000 },
  async () => {
    await page.goto(playground.url);
    await button("New session").click();
    await input().fill("First try");
    await input().press("Enter");
    await card().waitFor();
    await button("Stop").click();
    await eventually(() => part("turn").getAttribute("data-status")).toBe("cancelled");

    await button("Edit message").click();
    await page.keyboard.type(", edited");
    await page.keyboard.press("Enter");
    await card().waitFor();
    expect(await part("user").allTextContents()).toEqual(["First try, edited"]);

    await button("Stop").click();
    await button("Previous version").click();
    await eventually(() => part("user").allTextContents()).toEqual(["First try"]);
  },
);

test("two tabs of one session keep each other's turns", async () => {
  const first = page;
  const saved = async () => {
    const response = await fetch(`${playground.url}/api/sessions`, { method: "POST", body: "{}" });
    const [latest] = await response.json();
    return latest.turns.map(([question]) => question.parts[0].text);
  };
  async function ask(text) {
    await input().fill(text);
    await input().press("Enter");
    await card().waitFor();
    await button("Stop").click();
    await eventually(saved).toContain(text);
  }

  await button("New session").click();
  await ask("In both");
  const second = (page = await browser.newPage());
  await page.goto(first.url());
  await ask("In the second");
  page = first;
  await ask("In the first");
  await second.close();

  expect(await saved()).toHaveLength(3);
  await page.reload();
  await eventually(() => part("user").allTextContents()).toEqual([
    "In both",
    "In the second",
    "In the first",
  ]);
});
