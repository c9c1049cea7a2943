import { describeTool } from "@stepfold/core";
import { changesOf, shortResult } from "@stepfold/core/internal";
import { createPatch } from "diff";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createActivityStore } from "../../index.ts";
import { SECRET } from "../../testing/probe.ts";

const lines = (count, word = "line") =>
  Array.from({ length: count }, (_, at) => `const ${word}${at} = ${at};`);
const FILE = lines(3000);
const sizeOf = (value) =>
  Buffer.byteLength(typeof value === "string" ? value : JSON.stringify(value));

/** A call as it comes back after it has been saved. */
function saved(facts, options) {
  const [first, second] = [createActivityStore(options), createActivityStore()];
  first.dispatch("s", { type: "tool-end", callId: "a", name: "Edit", ...facts });
  second.seed("s", first.snapshot("s"));

  const [call] = second.turns("s")[0].items;
  for (const part of [call.input, call.output, call.changes])
    expect(sizeOf(part ?? "")).toBeLessThanOrEqual(options?.maxStoredBytes ?? 16_384);
  return call;
}

const drawn = (call) => changesOf(call, describeTool(call)).flatMap((file) => file.lines);
const changed = (call) =>
  drawn(call).flatMap(({ type, text }) => ({ added: `+${text}`, removed: `-${text}` })[type] ?? []);

const SHAPES = {
  "its arguments": (before, after) => ({
    input: { file_path: "a.ts", old_string: before, new_string: after },
  }),
  "a list of edits": (oldText, newText) => ({
    input: { path: "a.ts", edits: [{ oldText, newText }] },
  }),
  "the changes of a write": (oldText, newText) => ({
    name: "Write",
    input: { file_path: "a.ts", content: newText },
    changes: [{ path: "a.ts", oldText, newText }],
  }),
  "a patch with the whole file": (before, after) => ({
    changes: [
      {
        path: "a.ts",
        patch: createPatch("a.ts", `${before}\n`, `${after}\n`, "", "", { context: 9999 }),
      },
    ],
  }),
};

describe.each(Object.entries(SHAPES))("a long edit in %s", (_, shape) => {
  test.each([[[2998]], [[1500]], [[0, 700, 1500, 2999]]])(
    "comes back as its change at %j",
    (places) => {
      const after = FILE.map((line, at) => (places.includes(at) ? `changed ${at}` : line));
      const call = saved(shape(FILE.join("\n"), after.join("\n")));

      expect(call.truncated).toBe(true);
      expect(changed(call)).toEqual(places.flatMap((at) => [`-${FILE[at]}`, `+changed ${at}`]));
      expect(drawn(call).filter(({ count, number }) => count ?? number)).toEqual([]);
    },
  );

  test("that rewrites everything keeps the first and last lines of both sides", () => {
    const after = lines(3000, "other");
    expect(changed(saved(shape(FILE.join("\n"), after.join("\n"))))).toEqual(
      expect.arrayContaining([`-${FILE[0]}`, `+${after.at(-1)}`]),
    );
  });
});

test("an edit in the middle of one long line still differs where it did", () => {
  const text = (word) => `${"a, ".repeat(9000)}${word}${", z".repeat(9000)}`;
  expect(changed(saved(SHAPES["its arguments"](text("before"), text("after"))))).toEqual([
    expect.stringMatching(/^-.*a, before, z/),
    expect.stringMatching(/^\+.*a, after, z/),
  ]);
});

test("a long patch keeps every file, and numbers only the lines whose numbers are known", () => {
  const added = lines(2000).map((line) => `+${line}`);
  const small = ["*** Update File: middle.ts", "@@", "-old", "+new"];
  const patch = [
    "*** Begin Patch",
    "*** Add File: a.ts",
    ...added,
    ...small,
    "*** Add File: z.ts",
    ...added,
    "*** End Patch",
  ];
  const call = saved({ name: "apply_patch", input: patch.join("\n") });

  expect(changesOf(call, describeTool(call)).map(({ path }) => path)).toEqual([
    "a.ts",
    "middle.ts",
    "z.ts",
  ]);
  expect(changed(call)).toEqual(expect.arrayContaining(["-old", "+new", added[0], added.at(-1)]));

  const written = saved({ name: "Write", input: { file_path: "a.ts", content: FILE.join("\n") } });
  for (const { number, text } of [...drawn(call), ...drawn(written)])
    expect(number === undefined || text === FILE[number - 1]).toBe(true);
});

test.each([
  ["text", (log) => log, 3000],
  ["a huge text", (log) => log, 60_000],
  ["a field", (log) => ({ stdout: log, stderr: "" }), 3000],
  ["a list", (log) => log.split("\n"), 9000],
])("a log in %s keeps its first and last lines, masked, and claims no count", (_, wrap, count) => {
  const log = ["npm test", ...lines(count), `with ${SECRET}`, "FAIL totals.test.ts"].join("\n");
  const call = saved({ name: "Bash", output: wrap(log) });

  expect(JSON.stringify(call.output)).toMatch(/npm test.*\[…\].*with .*FAIL totals\.test\.ts/);
  expect(JSON.stringify(call)).not.toContain("aB3x");
  expect(shortResult(call)).toBeUndefined();
});

test("no cut leaves a piece of a secret or of a character, goes over its limit, or hides an edit", () => {
  const piece = fc.constantFrom(` ${SECRET} `, "\n", "語🧾", "word ", "\n@@ -1 +1 @@\n", "+\n");
  const text = fc.array(piece, { maxLength: 150, size: "max" }).map((all) => all.join(""));

  fc.assert(
    fc.property(text, text, fc.integer({ min: 400, max: 2000 }), (start, end, maxStoredBytes) => {
      const input = { old_string: `${start} one ${end}`, new_string: `${start} two ${end}` };
      const call = saved({ input, output: start + end }, { maxStoredBytes });

      expect(JSON.stringify(call)).not.toMatch(/aB3x|\\ud[89a-f]|\ufffd/);
      expect([call.input.old_string, call.input.new_string]).toEqual([
        expect.stringContaining("one"),
        expect.stringContaining("two"),
      ]);
    }),
    { numRuns: 100 },
  );
});
