import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compareRuns } from "./compare-runs.ts";

function run(calls, facts = {}) {
  const items = calls.map(([name, input, rest], at) => ({
    type: "tool",
    id: `call-${at}`,
    callId: `call-${at}`,
    name,
    input,
    status: "succeeded",
    ...rest,
  }));
  return [{ id: "turn", status: "completed", items, ...facts }];
}

const read = (path) => ["Read", { file_path: path }];
const bash = (command, rest) => ["Bash", { command }, rest];
const edit = (path, text) => ["Edit", { file_path: path, old_string: "old", new_string: text }];
const rows = ({ steps }) => steps.map(({ a, b, difference }) => [a?.number, b?.number, difference]);

describe("calls", () => {
  test("of a run and its copy never part", () => {
    const calls = [read("/p/a.ts"), bash("npm test")];
    const compared = compareRuns(run(calls), run(calls));

    expect(compared.partsAt).toBeUndefined();
    expect(rows(compared)).toEqual([
      [1, 1, undefined],
      [2, 2, undefined],
    ]);
  });

  test("line up again after one that only one run made", () => {
    const [first, last] = [read("/p/a.ts"), bash("npm test")];
    const compared = compareRuns(run([first, last]), run([first, read("/p/b.ts"), last]));

    expect(compared.partsAt).toBe(1);
    expect(rows(compared)).toEqual([
      [1, 1, undefined],
      [undefined, 2, "alone"],
      [2, 3, undefined],
    ]);
  });

  test.each([
    ["another command", bash("ls"), bash("pwd"), "input"],
    ["another edit of the file", edit("/p/a.ts", "x"), edit("/p/a.ts", "y"), "input"],
    ["other lines of the file", read("/a"), ["Read", { file_path: "/a", offset: 9 }], "input"],
    ["other arguments", ["refund", { order: 1 }], ["refund", { order: 2 }], "input"],
    ["a failure", bash("ls"), bash("ls", { status: "failed" }), "status"],
  ])("part at %s", (_name, first, second, difference) => {
    const compared = compareRuns(run([first]), run([second]));

    expect(rows(compared)).toEqual([[1, 1, difference]]);
    expect(compared.partsAt).toBe(0);
  });

  test.each([
    ["another result", bash("ls", { output: "1ms" }), bash("ls", { output: "2ms" }), "output"],
    ["another description", bash("ls"), ["Bash", { command: "ls", description: "See" }], undefined],
    ["the order of arguments", ["pay", { a: 1, b: 2 }], ["pay", { b: 2, a: 1 }], undefined],
  ])("do not part at %s", (_name, first, second, difference) => {
    const compared = compareRuns(run([first]), run([second]));

    expect(rows(compared)).toEqual([[1, 1, difference]]);
    expect(compared.partsAt).toBeUndefined();
  });

  test("of two agents match by what they do, as do the files that they changed", () => {
    const patch = "*** Begin Patch\n*** Update File: src/a.ts\n@@\n-old\n+new\n*** End Patch";
    const compared = compareRuns(
      run([edit("/home/me/app/src/a.ts", "new"), bash("cd /home/me/app && npm test")]),
      run([
        ["apply_patch", patch],
        ["shell", { command: ["bash", "-lc", "npm test"] }],
      ]),
    );

    expect(compared.partsAt).toBeUndefined();
    expect(compared.folders).toEqual(["/home/me/app/", ""]);
    expect(compared.files).toMatchObject([{ path: "src/a.ts", verdict: "same" }]);
  });

  test("in two checkouts match, and those in two folders of one project do not", () => {
    const inside = (folder) => run([read(`${folder}/src/a.ts`), read(`${folder}/b.ts`)]);
    expect(compareRuns(inside("/tmp/one"), inside("/tmp/two")).partsAt).toBeUndefined();
    const windows = (folder) => run([read(`C:\\${folder}\\src\\a.ts`)]);
    expect(compareRuns(windows("one (1)"), windows("two")).partsAt).toBeUndefined();
    expect(compareRuns(inside(""), run([read("src/a.ts"), read("b.ts")])).partsAt).toBeUndefined();

    const index = (folder) => run([read(`/p/${folder}/index.ts`)]);
    expect(compareRuns(index("src"), index("test")).partsAt).toBe(0);
  });

  test("are each listed once and in order, whatever the two runs are", () => {
    const call = fc.constantFrom(read("/a"), read("/b"), bash("ls"), bash("pwd"), ["pay", {}]);

    fc.assert(
      fc.property(fc.array(call), fc.array(call), (first, second) => {
        const { steps, partsAt } = compareRuns(run(first), run(second));

        expect(steps.flatMap(({ a }) => a?.number ?? [])).toEqual(first.map((_, at) => at + 1));
        expect(steps.flatMap(({ b }) => b?.number ?? [])).toEqual(second.map((_, at) => at + 1));

        const longer = first.length > second.length ? first : second;
        const differsAt = longer.findIndex((_, at) => first[at] !== second[at]);
        expect(partsAt ?? -1).toBe(differsAt);
      }),
      { numRuns: 300 },
    );
  });
});

test("a file is the same, different, or unknown where a run records no lines", () => {
  const blind = [
    "file_change",
    { changes: [{ path: "/p/c.ts", kind: "update" }] },
    { kind: "edit" },
  ];
  const { files } = compareRuns(
    run([edit("/p/a.ts", "x"), edit("/p/b.ts", "x"), edit("/p/c.ts", "x"), edit("/p/d.ts", "x")]),
    run([edit("/p/a.ts", "x"), edit("/p/b.ts", "y"), blind]),
  );

  expect(files.map(({ verdict }) => verdict)).toEqual([
    "same",
    "different",
    "unknown",
    "different",
  ]);
  expect(files[3]).toEqual({
    path: "/p/d.ts",
    a: { fate: "edited", added: 1, removed: 1 },
    b: undefined,
    verdict: "different",
  });
});

test("a figure that is not recorded is absent, and one that some turns lack is partial", () => {
  const calls = [bash("ls", { status: "failed" }), bash("rm", { status: "denied" })];
  const timed = run(calls, { startedAt: 1000, endedAt: 4000, usage: { outputTokens: 7 } });
  const { a, b } = compareRuns(run(calls), [...timed, ...run(calls)]);

  expect(a).toMatchObject({ calls: 2, failures: 1, time: undefined, tokens: undefined });
  expect(b.time).toEqual({ value: 3000, isPartial: true });
  expect(b.tokens).toEqual({ value: 7, isPartial: true });
});
