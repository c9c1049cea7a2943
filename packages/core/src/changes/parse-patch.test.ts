import { createTwoFilesPatch } from "diff";
import fc from "fast-check";
import { expect, test } from "vitest";
import { envelope, totalPatch } from "../../../react/src/parts/tool-views/testing/calls.ts";
import { countChanges } from "./file-diff.ts";
import { parsePatch } from "./parse-patch.ts";

const brief = (patch) =>
  parsePatch(patch)?.flatMap(({ lines }) => lines.map(({ type, text }) => `${type} ${text}`));

test("a hunk numbers removed lines in the old file and the others in the new", () => {
  expect(parsePatch(totalPatch)[0].lines.map(({ number }) => number)).toEqual([12, 13, 13, 14]);
});

test("hunks without numbers or headers are read, and get no numbers", () => {
  const [{ lines }] = parsePatch("@@\n a\n-b\n@@ def run():\n+c", "x.py");
  expect(lines.map(({ type }) => type)).toEqual(["same", "removed", "note", "added"]);
  expect(lines.every(({ number }) => number === undefined)).toBe(true);
});

test("an envelope names each file and what becomes of it", () => {
  expect(parsePatch(envelope)).toMatchObject([
    { path: "src/cart/round.ts", fate: "created" },
    { path: "src/cart/sum.ts", movedTo: "src/cart/total.ts" },
    { path: "src/cart/legacy.ts", fate: "deleted" },
  ]);
});

test("git's changes of mode and new files are kept", () => {
  const patch = [
    "diff --git a/run.sh b/run.sh\nold mode 100644\nnew mode 100755",
    "diff --git a/n b/n\nnew file mode 100644\nindex 000..e69\n--- /dev/null\n+++ b/n",
    "@@ -0,0 +1 @@\n+x\n\\ No newline at end of file",
  ].join("\n");

  expect(parsePatch(patch)).toMatchObject([{ path: "run.sh" }, { path: "n", fate: "created" }]);
  expect(brief(patch)).toEqual([
    "note old mode 100644",
    "note new mode 100755",
    "added x",
    "note No newline at end of file",
  ]);
});

test.each([
  ["prose", "I changed the file."],
  ["nothing", ""],
  ["indented text", "  one\n  two"],
  ["a hunk that is cut short", "@@ -1,5 +1,5 @@\n-a\n+b"],
  ["a line beyond its hunk", "@@ -1 +1 @@\n-a\n+b\n+rm -rf ~"],
  ["an envelope without its end", "*** Begin Patch\n*** Add File: a\n+b"],
  ["text after an envelope", `${envelope}rm -rf ~`],
  ["an unknown instruction", "*** Begin Patch\n*** Add File: a\n*** Run: x\n*** End Patch"],
])("%s is refused", (_, patch) => {
  expect(parsePatch(patch)).toBeUndefined();
});

const line = fc.constantFrom(
  "a",
  "b",
  "",
  " ",
  "-- a/x",
  "++ b/x",
  "@@ -1 +1 @@",
  "\\ x",
  "é\u2028",
);

test("the lines of any real patch are those of the two files, at their numbers", () => {
  fc.assert(
    fc.property(fc.array(line, { maxLength: 30 }), fc.array(line, { maxLength: 30 }), (a, b) => {
      const [before, after] = [a, b].map((lines) => lines.map((each) => `${each}\n`).join(""));
      fc.pre(before !== after);

      const files = parsePatch(createTwoFilesPatch("x", "x", before, after));
      expect(files).toHaveLength(1);
      for (const { type, text, number } of files[0].lines.filter((each) => each.type !== "gap")) {
        expect(text).toBe((type === "removed" ? a : b)[number - 1]);
      }
      const { added, removed } = countChanges(files);
      expect(added - removed).toBe(b.length - a.length);
    }),
    { numRuns: 500 },
  );
});

test("a damaged patch never throws, and one that is accepted hides no line put into it", () => {
  const git = `diff --git a/t b/t\nindex 1..2 100644\n--- a/t\n+++ b/t\n${totalPatch}`;
  const pieces = [git, envelope, "@@\n-a\n+b"].map((patch) => patch.trimEnd().split("\n"));
  const sign = fc.constantFrom(
    "",
    "+",
    "-",
    " ",
    "@@ ",
    "\\ ",
    "*** ",
    "--- ",
    "index ",
    "rename ",
  );
  const damage = fc.tuple(fc.nat(12), fc.nat(2), fc.subarray(pieces.flat(), { maxLength: 2 }));
  let accepted = 0;

  fc.assert(
    fc.property(
      fc.constantFrom(...pieces),
      fc.array(damage, { maxLength: 2 }),
      fc.nat(12),
      sign,
      (patch, damages, at, start) => {
        const lines = [...patch];
        for (const [from, count, added] of damages) lines.splice(from, count, ...added);
        lines.splice(at, 0, `${start}MARKER`);

        const files = parsePatch(lines.join("\n"));
        if (!files) return;
        accepted++;
        expect(JSON.stringify(files)).toContain("MARKER");
      },
    ),
    { numRuns: 3000 },
  );
  expect(accepted).toBeGreaterThan(100);
});
