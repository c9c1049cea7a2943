// Each version of Tailwind compiles a host's classes, and Chromium draws the kit beside the result.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright";
import postcss from "postcss";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { AgentChat } from "stepfold";
import { compile } from "tailwindcss";
import tailwind3 from "tailwindcss-3";
import { afterAll, expect, test } from "vitest";
import { finishedEvents, turnOf, waitingEvents } from "../packages/react/src/testing/sample-run.ts";
import { launchOptions } from "./browser.mjs";
import { kitStyles, tailwindStyles } from "./stylesheets.mjs";

const CLASSES = ["flex", "bg-[#010203]", "text-[#040506]", "border-2"];
const MARKDOWN =
  "# Title\n\n> Quote\n\n1. One\n   - **Two** `a`\n\n| a | b |\n|-|-|\n| 1 | [2](https://example.com) |\n\n---\n\n```\ncode\n```";

const text = turnOf([
  { type: "text-delta", id: "x", delta: MARKDOWN },
  { type: "turn-end", reason: "completed" },
]);
const turns = [turnOf(finishedEvents), text, turnOf(waitingEvents)];
const html = renderToStaticMarkup(
  createElement(AgentChat, {
    turns: turns.map((turn, id) => ({ ...turn, id: `${id}` })),
    onApproval() {},
  }),
);

const browser = await chromium.launch(launchOptions());
afterAll(() => browser.close());
const page = await browser.newPage({ reducedMotion: "reduce" });

const show = (sheets, body = html) =>
  page.setContent(
    `<!doctype html>${sheets.map((css) => `<style>${css}</style>`).join("")}
    <body style="margin:0;font:16px/1.5 sans-serif">${body}`,
  );

/** Where each element is, and how it is painted. */
const looks = () =>
  page.$$eval(".sf-chat *:not(svg *, .sf-time, .sf-time *)", (elements) =>
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const { color, borderTopColor, backgroundColor, fontWeight, textDecorationLine } =
        getComputedStyle(element);
      const box = [x, y, width, height].map(Math.round);
      const ink = element.matches("hr") ? borderTopColor : color;
      return `${element.tagName}.${element.classList.value} ${box.join()} ${ink} ${backgroundColor} ${fontWeight} ${textDecorationLine}`;
    }),
  );

await show([kitStyles()]);
const alone = await looks();

async function version3(kit) {
  const build = postcss(tailwind3({ content: [{ raw: CLASSES.join(" ") }] }));
  // The plugin sees each stylesheet of an app, and refuses a layer that has one of its names.
  const sheets = ["@tailwind base; @tailwind components; @tailwind utilities;", kit];
  return Promise.all(
    sheets.map(async (css) => (await build.process(css, { from: undefined })).css),
  );
}

async function version4(kit) {
  const source = readFileSync(
    createRequire(import.meta.url).resolve("tailwindcss/index.css"),
    "utf8",
  );
  return [(await compile(source)).build(CLASSES), kit];
}

test.each([
  ["3", version3],
  ["4", version4],
])(
  "with Tailwind %s, in either order, the kit looks the same and classes win",
  async (_, build) => {
    const sheets = await build(tailwindStyles());

    for (const order of [sheets, sheets.toReversed()]) {
      await show(order);
      expect(await looks()).toEqual(alone);

      const styles = await page.$eval(
        ".sf-chat",
        (chat, classes) => {
          chat.classList.add(...classes);
          const { display, backgroundColor, color, borderTopWidth } = getComputedStyle(chat);
          return [display, backgroundColor, color, borderTopWidth];
        },
        CLASSES,
      );
      expect(styles).toEqual(["flex", "rgb(1, 2, 3)", "rgb(4, 5, 6)", "2px"]);
    }
  },
);
