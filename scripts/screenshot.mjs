// Takes the README's picture from a running Storybook. The argument is its address.
import { chromium } from "playwright";
import { launchOptions } from "./browser.mjs";

const storybook = process.argv[2] ?? "http://localhost:6006";
const size = { width: 660, height: 560 };
const browser = await chromium.launch(launchOptions());

async function picture(story, theme) {
  const page = await browser.newPage({ viewport: size, deviceScaleFactor: 1.5 });
  await page.goto(`${storybook}/iframe.html?id=${story}&viewMode=story&globals=theme:${theme}`);

  await page.getByText(/^\+\d/).first().waitFor();
  await page.mouse.click(1, 1);
  await page.waitForTimeout(1000);
  return `<img width="${size.width}" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

const pictures = [
  await picture("parts-long-turn--folded", "light"),
  await picture("components-agentchat--waiting", "dark"),
];

const page = await browser.newPage({
  viewport: { ...size, width: size.width * 2 },
  deviceScaleFactor: 1.5,
});
await page.setContent(`<body style="margin:0;display:flex">${pictures.join("")}`);
await page.screenshot({ path: "docs/screenshot.png" });
await browser.close();
