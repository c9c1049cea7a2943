import { render, screen } from "@testing-library/react";
import preflight from "tailwindcss/preflight.css?raw";
import { expect, onTestFinished, test } from "vitest";
import { cdp, page } from "vitest/browser";
import { Activity, ActivityProvider } from "../index.ts";
import { finishedEvents, waitingEvents } from "../testing/sample-run.ts";
import { finish, frames, part, say, start, think, turnOf } from "../testing/page.tsx";

const LIGHT_TEXT = "rgb(24, 24, 27)";
const DARK_TEXT = "rgb(237, 237, 239)";
const FOLLOWS_SYSTEM = { style: { colorScheme: "light dark" } };

const MARKDOWN =
  "# Title\n\n> Quote\n\n1. One\n   - [x] Two\n\n| a | b |\n|-|-|\n| 1 | [2](https://example.com) |\n\n---\n\n```\ncode\n```";
const TURNS = [
  finishedEvents,
  waitingEvents,
  [say("x", MARKDOWN), finish("error", "Overloaded")],
].map((events, id) => ({ ...turnOf(events), id: `${id}` }));

function show(props = {}, turns = TURNS) {
  return render(
    <div {...props}>
      <ActivityProvider defaultOpen={({ part: name }) => name !== "tool"}>
        {turns.map((turn) => (
          <Activity key={turn.id} sessionId="s" turn={turn} onApproval={() => {}} />
        ))}
      </ActivityProvider>
    </div>,
  ).container;
}

async function prefer(name, value) {
  await cdp().send("Emulation.setEmulatedMedia", { features: [{ name, value }] });
  onTestFinished(() => cdp().send("Emulation.setEmulatedMedia", { features: [] }));
}

const styleOf = (name) => getComputedStyle(part(name));
const kitSheet = () =>
  [...document.styleSheets].find((sheet) => sheet.cssRules[0]?.name === "stepfold");

test.each([
  ["by default", {}, "light", LIGHT_TEXT],
  ["by a light page on a dark system", {}, "dark", LIGHT_TEXT],
  ["by a dark page on a light system", { style: { colorScheme: "dark" } }, "light", DARK_TEXT],
  ["by a page that follows a dark system", FOLLOWS_SYSTEM, "dark", DARK_TEXT],
  ["by a page that follows a light system", FOLLOWS_SYSTEM, "light", LIGHT_TEXT],
  ["by attribute", { "data-theme": "dark" }, "light", DARK_TEXT],
  ["by class", { className: "dark" }, "light", DARK_TEXT],
  ["by attribute against the system", { "data-theme": "light" }, "dark", LIGHT_TEXT],
])("the theme is chosen %s", async (_, props, system, colour) => {
  await prefer("prefers-color-scheme", system);
  show(props);
  expect(styleOf("answer").color).toBe(colour);
});

test.each([
  ["is readable on a page that names no scheme", {}, "rgb(255, 255, 255)"],
  ["shows the background of a page that names one", FOLLOWS_SYSTEM, "rgba(0, 0, 0, 0)"],
])("on a dark system, the kit %s", async (_, props, colour) => {
  await prefer("prefers-color-scheme", "dark");
  show(props);
  expect(styleOf("turn").backgroundColor).toBe(colour);
});

test("a page that centres its text does not centre the answers", () => {
  show({ style: { textAlign: "center" } });
  expect(styleOf("answer").textAlign).toBe("start");
});

test("a variable on any ancestor wins over themes and presets", () => {
  show({
    className: "dark",
    "data-sf-density": "compact",
    style: { "--sf-text": "rgb(1, 2, 3)", "--sf-text-size": "20px" },
  });
  expect([styleOf("answer").color, styleOf("answer").fontSize]).toEqual(["rgb(1, 2, 3)", "20px"]);
});

test("the presets give compact rows, high contrast, and a shadcn/ui theme's colours", () => {
  const style = { "--foreground": "rgb(4, 5, 6)", "--primary": "rgb(7, 8, 9)" };
  show({
    "data-sf-density": "compact",
    "data-sf-contrast": "high",
    "data-sf-preset": "shadcn",
    style,
  });

  const row = part("tool").querySelector("button");
  expect([row.offsetHeight, getComputedStyle(row).color]).toEqual([24, "rgb(4, 5, 6)"]);
  expect(getComputedStyle(screen.getByRole("button", { name: "Allow once" })).backgroundColor).toBe(
    "rgb(7, 8, 9)",
  );
});

test("the stylesheet is one layer, and changes nothing outside the kit", () => {
  const tags = "p h1 a button input textarea pre code ul li table img svg label fieldset".split(
    " ",
  );
  const { container } = render(
    <div className="dark" data-theme="dark">
      {tags.map((Tag) => (
        <Tag
          key={Tag}
          data-state="open"
          data-status="failed"
          data-activity="error"
          data-boxed
          data-found="whole"
          aria-expanded
        />
      ))}
    </div>,
  );
  const elements = [document.documentElement, document.body, ...container.querySelectorAll("*")];
  const styles = () =>
    elements.map((element) =>
      [...getComputedStyle(element)]
        .map((name) => getComputedStyle(element).getPropertyValue(name))
        .join(";"),
    );

  const sheet = kitSheet();
  expect(new Set([...sheet.cssRules].map((rule) => rule.name))).toEqual(new Set(["stepfold"]));

  const withKit = styles();
  sheet.disabled = true;
  onTestFinished(() => void (sheet.disabled = false));
  expect(styles()).toEqual(withKit);
});

test("Tailwind's reset, in its layer below the kit's, moves nothing", async () => {
  const container = show({ style: { font: "16px/1.5 sans-serif" } });
  await frames(20);
  const boxes = () =>
    [...container.querySelectorAll("*")].flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const origin = container.getBoundingClientRect();
      const isPlaced = width > 0 && !element.closest(".sf-time, svg *");
      return isPlaced
        ? `${element.tagName}.${element.classList.value} ${[x - origin.x, y - origin.y, width, height].map(Math.round).join()}`
        : [];
    });
  container.style.width = "600px";
  const before = boxes();

  const reset = document.createElement("style");
  reset.textContent = `@layer base, stepfold; @layer base { ${preflight} }`;
  document.head.prepend(reset);
  onTestFinished(() => reset.remove());
  expect(getComputedStyle(document.documentElement).tabSize).toBe("4");
  expect(boxes()).toEqual(before);
});

test.each([
  ["at 320 px", 320, "100%"],
  ["at twice the text size", 640, "200%"],
])("nothing overflows %s", async (_, width, fontSize) => {
  await page.viewport(width, 800);
  document.documentElement.style.fontSize = fontSize;
  onTestFinished(
    () => [document.documentElement.style.removeProperty("font-size"), page.viewport(1000, 800)][1],
  );

  const long = turnOf(
    start("a", { name: `tool_${"x".repeat(90)}`, input: { key: "y".repeat(900) } }),
    say("x", "z".repeat(500)),
  );
  show({}, [...TURNS, long]);
  await frames();
  expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(width);
});

test("one label shimmers at a time, and nothing moves for someone who asked for less motion", async () => {
  show({}, [turnOf(start("a"), think("r"))]);
  const running = () => document.getAnimations().map(({ animationName }) => animationName);
  expect(running()).toEqual(["sf-spin", "sf-shimmer"]);

  await prefer("prefers-reduced-motion", "reduce");
  await expect.poll(running).toEqual([]);
});

test("in forced colours, buttons and the user's message keep an edge", async () => {
  await prefer("forced-colors", "active");
  show();
  for (const element of [
    screen.getByRole("button", { name: "Allow once" }),
    part("user").lastElementChild,
  ]) {
    expect(getComputedStyle(element).borderTopColor).toMatch(/^rgb\(/);
  }
});
