import { diffArrays } from "diff";
import fc from "fast-check";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readTranscript } from "../../../adapters/src/index.ts";
import {
  done,
  edit,
  envelope,
  totalPatch,
} from "../../../react/src/parts/tool-views/testing/calls.ts";
import { describeTool } from "../index.ts";
import { changesOf } from "./changes-of.ts";
import { compareTexts } from "./compare-texts.ts";
import { countChanges } from "./file-diff.ts";

const filesOf = (call) => changesOf(call, describeTool(call));
const countsOf = (call) => countChanges(filesOf(call));
const replace = (old_string, new_string, more = {}) =>
  done("Edit", { file_path: "a", old_string, new_string, ...more });
const numbered = (count, word) => Array.from({ length: count }, (_, at) => `${word}${at}`);

test.each([
  ["old and new text", edit, 2, 1],
  ["a patch", done("apply_patch", { path: "a", patch: totalPatch }), 2, 1],
  ["a new file", done("Write", { file_path: "a", content: "1\n2\n" }), 2, 0],
  ["a deletion", replace("a\nb\n", ""), 0, 2],
  [
    "several edits",
    done("MultiEdit", {
      file_path: "a",
      edits: [
        { old_string: "a", new_string: "a\nb" },
        { old_string: "c", new_string: "d" },
      ],
    }),
    2,
    1,
  ],
  [
    "a file that is overwritten",
    {
      ...done("Write", { file_path: "a", content: "1\n3\n" }),
      changes: [{ path: "a", oldText: "1\n2\n", newText: "1\n3\n" }],
    },
    1,
    1,
  ],
  [
    "a rewrite",
    replace(numbered(9000, "a").join("\n"), numbered(9000, "b").join("\n")),
    9000,
    9000,
  ],
])("the lines of %s are counted", (_, call, added, removed) => {
  expect(countsOf(call)).toEqual({ added, removed });
});

test.each([
  ["every match is replaced", replace("a", "b", { replace_all: true })],
  ["a file has only a path", { ...done("file_change"), changes: [{ path: "a" }] }],
  ["a deleted file's lines are not given", done("apply_patch", envelope)],
  [
    "the texts are too different to compare",
    replace(numbered(5000, "a").join("\n"), numbered(5000, "a").reverse().join("\n")),
  ],
])("there is a diff but no count where %s", (_, call) => {
  expect(filesOf(call).length).toBeGreaterThan(0);
  expect(countsOf(call)).toBeUndefined();
});

test("written lines are numbered only where they are the whole file", () => {
  const numberOf = (name, more = {}) =>
    filesOf(done(name, { path: "a", content: "x", ...more }))[0].lines[0].number;

  expect(numberOf("write_file")).toBe(1);
  expect(numberOf("write_file", { append: true })).toBeUndefined();
  expect(numberOf("edit_file", { line: 40 })).toBeUndefined();
});

test("texts that are too large are left to the plain view", () => {
  expect(filesOf(replace("a".repeat(5_000_000), "b"))).toBeUndefined();
  expect(filesOf(replace("\n".repeat(100_000), "b"))).toBeUndefined();
});

test("a comparison is as short as the library's, and accounts for every line in order", () => {
  const lines = fc.array(fc.constantFrom(..."aaaabbcdefg".split("")), {
    maxLength: 40,
    size: "max",
  });

  fc.assert(
    fc.property(lines, lines, (a, b) => {
      const diff = compareTexts(a.join("\n"), b.join("\n"), 400_000).lines;
      const side = (other) =>
        diff
          .filter(({ type }) => type !== other)
          .map(({ text }) => text)
          .join("\n");
      expect([side("added"), side("removed")]).toEqual([a.join("\n"), b.join("\n")]);

      const shortest = diffArrays(a, b).flatMap(({ added, value }) => (added ? value : []));
      expect(diff.filter(({ type }) => type === "added")).toHaveLength(shortest.length);
    }),
    { numRuns: 500 },
  );
});

const RECORDINGS = "../shared/recordings";

test.skipIf(!existsSync(RECORDINGS))("every complete recorded edit has a diff", () => {
  const edits = ["acp", "anthropic", "claude-code", "codex", "langgraph", "openai-responses"]
    .flatMap((format) => readdirSync(`${RECORDINGS}/${format}`).map((name) => `${format}/${name}`))
    .filter((path) => !path.endsWith("expected.json"))
    .flatMap((path) => readTranscript(readFileSync(`${RECORDINGS}/${path}`)).turns)
    .flatMap(({ items }) => items)
    .filter((item) => item.type === "tool" && item.input && describeTool(item).kind === "edit");

  expect(edits.length).toBeGreaterThan(30);
  // One recording has an edit without its new text.
  const plain = edits.filter((call) => !filesOf(call));
  expect(plain.map(({ input }) => Object.keys(input).sort())).toEqual([
    ["command", "old_str", "path"],
  ]);
});
