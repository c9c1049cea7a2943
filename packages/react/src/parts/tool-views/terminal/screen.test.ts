import { expect, test } from "vitest";
import { paint } from "../testing/calls.ts";
import { inLineGroups, screenOf } from "./screen.ts";

const TOKEN = `ghp_${"aB3x".repeat(9)}`;

function textOf(output, window = {}) {
  const { runs } = screenOf(
    output,
    { limit: 1000, fromEnd: false, isLive: false, ...window },
    undefined,
  );
  return runs.map(({ text }) => text).join("");
}

test.each([
  ["a carriage return", "10%\r60%\rdone\nnext", "done\nnext"],
  ["Windows line ends", "a\r\nb\r\n", "a\nb\n"],
  ["a return that nothing follows", "60%\r", "60%"],
  ["a cleared line", `${paint(33, "wait")}\u001b[2K\u001b[1Gready`, "ready"],
  ["a backspace", "|\b/\bok", "ok"],
  ["a title and a link", "\u001b]0;t\u0007\u001b]8;;https://a.test\u0007b\u001b]8;;\u0007", "b"],
  ["half a code", "ok\u001b[3", "ok"],
  ["a reversal of direction", "a\u202eb", "a‹U+202E›b"],
])("%s is read", (_, output, expected) => {
  expect(textOf(output)).toBe(expected);
});

test("a colour outlasts a code that moves the cursor", () => {
  const window = { limit: 99, fromEnd: false, isLive: false };
  const { runs } = screenOf("\u001b[31m\u001b[Kred", window, undefined);
  expect(runs[0].style.color).toContain("deleted");
});

test("a secret is masked across colours", () => {
  expect(textOf(`${paint(31, TOKEN.slice(0, 4))}${TOKEN.slice(4)}`)).not.toContain("aB3x");
});

test("a secret is masked wherever the output is cut, and while it arrives", () => {
  const output = `key ${TOKEN} end`;

  for (let limit = 1; limit < output.length; limit++) {
    expect(textOf(output, { limit })).not.toMatch(/aB|3x/);
    expect(textOf(output, { limit, fromEnd: true })).not.toMatch(/aB|3x/);
    expect(textOf(output.slice(0, limit), { isLive: true })).not.toMatch(/aB|3x/);
  }
});

test("a running command's first line stays where it is as a few more arrive, and its last is shown", () => {
  const lines = Array.from({ length: 2010 }, (_, at) => `line ${at}\n`);
  const window = { limit: 10_000, fromEnd: true, isLive: true };
  const [before, after] = [2000, 2010].map((count) =>
    screenOf(lines.slice(0, count).join(""), window, undefined),
  );

  expect(after?.omitted).toBe(before?.omitted);
  expect(after?.runs.at(-1)?.text).toMatch(/line 2009\n$/);
});

test("lines are grouped by 24, and a colour that spans two groups is in both", () => {
  const style = { color: "red" };
  const groups = inLineGroups([{ text: "a\n".repeat(23) }, { text: "b\nc\nd", style }]);

  expect(groups).toEqual([
    [{ text: "a\n".repeat(23) }, { text: "b\n", style }],
    [{ text: "c\nd", style }],
  ]);
});
