import { describe, expect, test } from "vitest";
import { readTranscript } from "../../../adapters/src/index.ts";
import { hasRecordings, recordingsOf } from "../../../adapters/src/testing/recordings.ts";
import { describeTool } from "../index.ts";
import { changedFiles, changesToMarkdown, totalLines, turnToMarkdown } from "../internal.ts";
import { TOKEN } from "../secrets/testing/samples.ts";

let made = 0;
const call = (name, input, more) => {
  const id = `c${made++}`;
  return { type: "tool", id, callId: id, name, input, status: "succeeded", ...more };
};
const edit = (file_path, old_string, new_string, more) =>
  call("Edit", { file_path, old_string, new_string }, more);
const write = (file_path, content, more) => call("Write", { file_path, content }, more);
const create = (path, newText) => write(path, newText, { changes: [{ path, newText }] });
const remove = (path) => call("delete_file", { path });
const move = (source, destination) => call("move_file", { source, destination });
const envelope = (...lines) => ["*** Begin Patch", ...lines, "*** End Patch"].join("\n");

const filesOf = (items) => changedFiles(items, { describe: (each) => describeTool(each) });
const brief = ({ path, fate, movedFrom, added = "?", removed = "?" }) =>
  `${path} ${fate}${movedFrom ? ` from ${movedFrom}` : ""} +${added} -${removed}`;
const listOf = (items) => filesOf(items).map(brief);

const patch = envelope(
  "*** Add File: new.ts",
  "+a",
  "+b",
  "+c",
  "*** Update File: old.ts",
  "*** Move to: moved.ts",
  "@@",
  "-x",
  "+y",
  "*** Delete File: gone.ts",
);
const patched = [
  "new.ts created +3 -0",
  "moved.ts edited from old.ts +1 -1",
  "gone.ts deleted +0 -?",
];

test.each([
  ["an edit", edit("a", "x\ny", "x\nz\nw"), ["a edited +2 -1"]],
  [
    "several edits in one call",
    call("MultiEdit", {
      file_path: "a",
      edits: [
        { old_string: "x", new_string: "y" },
        { old_string: "z", new_string: "" },
      ],
    }),
    ["a edited +1 -2"],
  ],
  [
    "an edit of every match",
    call("Edit", { file_path: "a", old_string: "x", new_string: "y", replace_all: true }),
    ["a edited +? -?"],
  ],
  ["a write that may have replaced a file", write("a", "x\ny\n"), ["a written +2 -?"]],
  ["a write of a new file", create("a", "x\n"), ["a created +1 -0"]],
  [
    "a write that the source compared",
    write("a", "x\ny\n", { changes: [{ path: "a", oldText: "x\nq\nr\n", newText: "x\ny\n" }] }),
    ["a edited +1 -2"],
  ],
  ["a write too large to compare", write("a", "x\n".repeat(40_000)), ["a edited +? -?"]],
  ["a call that was cut when saved", edit("a", "x", "y", { truncated: true }), ["a edited +? -?"]],
  [
    "an editor's insert",
    call("str_replace_editor", { command: "insert", path: "a", insert_line: 4, new_str: "x\ny" }),
    ["a edited +2 -0"],
  ],
  ["an editor's view", call("str_replace_editor", { command: "view", path: "a" }), []],
  ["a patch", call("apply_patch", patch), patched],
  ["a patch as a command's argument", call("shell", { command: ["apply_patch", patch] }), patched],
  [
    "a patch in a shell script",
    call("shell", { command: ["bash", "-lc", `cd app && apply_patch <<'EOF'\n${patch}\nEOF\n`] }),
    patched.map((line) => line.replace(/\w+\.ts/g, "app/$&")),
  ],
  ["a command that only prints a patch", call("Bash", { command: `cat <<E\n${patch}\nE` }), []],
  [
    "a patch whose report has whole paths",
    call("apply_patch", patch, {
      changes: [
        { path: "/r/new.ts", newText: "a\nb\nc\n" },
        { path: "/r/old.ts", patch: "@@ -1 +1 @@\n-x\n+y\n" },
        { path: "/r/gone.ts", oldText: "z\n", newText: "" },
      ],
    }),
    [
      "/r/new.ts created +3 -0",
      "/r/moved.ts edited from /r/old.ts +1 -1",
      "/r/gone.ts deleted +0 -1",
    ],
  ],
  [
    "files that are only named",
    call("file_change", { changes: [{ path: "a", kind: "add" }] }, { changes: [{ path: "a" }] }),
    ["a created +? -0"],
  ],
  [
    "any tool's own report",
    call("format", {}, { changes: [{ path: "a", oldText: "x\n", newText: "y\n" }] }),
    ["a edited +1 -1"],
  ],
  ["a write that was masked", create("a", "x\n[redacted]\n"), ["a created +? -?"]],
  ["a dry run", call("edit_file", { path: "a", oldText: "x", newText: "y", dryRun: true }), []],
  ["a business tool", call("deleteInvoice", { path: "a" }), []],
])("%s", (_, item, expected) => expect(listOf([item])).toEqual(expected));

test("only calls that succeeded count, a subagent's among them", () => {
  const others = ["failed", "denied", "cancelled", "interrupted", "running", "awaiting-approval"];
  const items = others.map((status) => edit("a", "x", "y", { status }));
  expect(listOf([...items, edit("b", "x", "y", { parentId: "task" })])).toEqual(["b edited +1 -1"]);
});

test.each([
  ["edited twice", [edit("a", "x", "y"), edit("./a", "p", "q\nr")], ["a edited +3 -2"]],
  ["made and then edited", [create("a", "x\n"), edit("a", "x", "y")], ["a created +2 -1"]],
  ["made and written again", [create("a", "x\n"), write("a", "x\ny\n")], ["a created +2 -0"]],
  ["made and then deleted", [create("a", "x\n"), remove("a")], []],
  ["deleted and made again", [remove("a"), create("a", "x\n")], ["a edited +1 -?"]],
  [
    "edited and moved twice",
    [edit("a", "x", "y"), move("a", "b"), move("b", "c")],
    ["c edited from a +1 -1"],
  ],
  ["made and then moved", [create("a", "x\n"), move("a", "b")], ["b created +1 -0"]],
])("a file that is %s", (_, items, expected) => expect(listOf(items)).toEqual(expected));

test("a total is absent unless every file has its figure", () => {
  const totals = totalLines(filesOf([edit("a", "x", "y"), write("b", "x\n")]));
  expect(totals).toEqual({ added: 2, removed: undefined });
});

test("paths lose a long folder that they share, and their secrets", () => {
  const root = "/home/ada/projects/shop";
  const files = filesOf([
    edit(`${root}/app/a.ts`, "x", "y"),
    edit(`${root}/apple/${TOKEN}`, "x", "y"),
  ]);
  expect(files.map(({ path }) => path.slice(0, 6))).toEqual(["app/a.", "apple/"]);
  expect(JSON.stringify(files.map((file) => ({ ...file, edits: [] })))).not.toContain(TOKEN);
});

test("a turn's Markdown ends with its files, whose names stay text", () => {
  const items = [create("[a](b)<i>.md", "x\ny\nz\n"), edit("# b", "x", "y")];
  const turn = { id: "t", status: "completed", items };
  const list = "**2 files changed** +4 −1\n\n- \\[a\\](b)\\<i\\>.md (new) +3\n- \\# b +1 −1";

  expect(changesToMarkdown([turn])).toBe(list);
  expect(turnToMarkdown(turn).endsWith(`${list}\n`)).toBe(true);
});

test("a value that is a secret elsewhere in the turn is masked in its Markdown's paths", () => {
  const value = "k9Xv2mQ7pLw4Zr8t";
  const items = [call("login", { password: value }), edit(`${value}.txt`, "x", "y")];
  const markdown = turnToMarkdown({ id: "t", status: "completed", items });

  expect(markdown).toContain("1 file changed");
  expect(markdown).not.toContain(value);
});

describe.skipIf(!hasRecordings)("in the recordings", () => {
  const recording = (format, name) =>
    recordingsOf(format).find((each) => each.name.startsWith(name));
  const itemsOf = ({ read }) => readTranscript(read()).turns.map(({ items }) => items);

  test("the long session has the lines that Claude Code itself reported", () => {
    const long = recording("claude-code", "session-long");
    const results = new TextDecoder()
      .decode(long.read())
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).toolUseResult)
      .filter((result) => result?.structuredPatch);
    const lines = results.flatMap(({ type, content, structuredPatch }) =>
      type === "create"
        ? content.trimEnd().split("\n").fill("+")
        : structuredPatch.flatMap((hunk) => hunk.lines),
    );
    const count = (sign) => lines.filter((line) => line.startsWith(sign)).length;

    const turns = itemsOf(long);
    expect(totalLines(filesOf(turns.flat()))).toEqual({ added: count("+"), removed: count("-") });
    expect(filesOf(turns[1])).toHaveLength(18);
  });

  test.each([
    ["acp", "deepseek-fs-edit", ["config.txt edited +1 -1"]],
    ["acp", "claude-v2-edit-rejected", []],
    ["codex", "exec-command-and-file-add", ["/sandbox/workspace/repo/hello.txt created +? -0"]],
    [
      "ai-sdk",
      "gen-anthropic-code-execution",
      [expect.stringMatching(/^\/tmp\/fibonacci.py created \+\d+ -0/)],
    ],
  ])("%s/%s", (format, name, expected) => {
    expect(listOf(itemsOf(recording(format, name)).flat())).toEqual(expected);
  });
});
