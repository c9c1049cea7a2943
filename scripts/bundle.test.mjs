import { expect, test } from "vitest";
import { bundle, HEADLESS, TYPICAL_USE } from "./bundle.mjs";

const typical = await bundle(TYPICAL_USE);
const among = ({ modules }, pattern) => [...modules.keys()].filter((id) => pattern.test(id));

test("the stylesheet is within its budget of 10 kB", () => {
  expect(typical.css).toBeLessThanOrEqual(10);
});

test("a conversation's first load is within its budget of 105 kB", () => {
  expect(typical.js).toBeLessThanOrEqual(105);
});

test("the Markdown parser, find's search, the summary, rich tool views, the highlighter and saving are not in that load", () => {
  expect(among(typical, /conversation\.tsx|windowed/)).toHaveLength(2);
  expect(
    among(
      typical,
      /micromark|find-controls|run-summary|detail-views|highlight\.js|store\/src\/storage|locales|composer/,
    ),
  ).toEqual([]);
});

test("nor is the code that finds an event's turn or writes many turns", () => {
  expect(among(typical, /reduce-turn|one-turn/)).toHaveLength(2);
  expect(among(typical, /timeline-draft|writer\/writer/)).toEqual([]);
});

test("a tool row alone brings neither the composer nor the virtualiser", async () => {
  const row = await bundle('export { ToolRow } from "stepfold";');
  expect(among(row, /tool-row\.tsx/)).toHaveLength(1);
  expect(among(row, /composer|windowed/)).toEqual([]);
});

// Its budget is 30 kB, and that is not met: docs/performance.md says why. This stops the gap growing.
test("the headless entry brings no CSS, icons or Markdown, and does not grow", async () => {
  const headless = await bundle(HEADLESS);
  expect(among(headless, /use-approval|session-provider/)).toHaveLength(2);
  expect(
    among(headless, /\.css|lucide|radix|virtua|micromark|unified|react\/src\/(?!headless)/),
  ).toEqual([]);
  expect(headless.js).toBeLessThanOrEqual(52.5);
});
