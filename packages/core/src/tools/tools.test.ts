import { describe, expect, test } from "vitest";
import { describeResult, describeTool } from "../index.ts";
import { tallyCalls, toolWords } from "../internal.ts";
import { answer, ask, end, start, turnOf } from "../testing/events.ts";

const call = (name, input, more = {}) => ({ name, input, status: "succeeded", ...more });
const KEY = `sk-ant-api03-${"aB3x".repeat(20)}`;

describe("wording", () => {
  test.each([
    ["Read", { file_path: "a.ts" }, "read", "file-system", "a.ts"],
    ["mcp__files__read_file", { path: "a.ts" }, "read", "file-system", "a.ts"],
    ["Write", { file_path: "a.ts", content: "x" }, "edit", "editor", "a.ts"],
    [
      "apply_patch",
      "*** Begin Patch\n*** Add File: a.py\n+x\n*** Update File: b.py\n",
      "edit",
      "editor",
      "a.py, b.py",
    ],
    ["delete_file", { filename: "a.ts" }, "delete", "file-system", "a.ts"],
    ["move_file", { source: "a.ts" }, "move", "file-system", "a.ts"],
    ["Grep", { path: "src", pattern: "x+" }, "search", "search", "x+"],
    ["web_search_call", { action: { query: "news" } }, "search", "network", "news"],
    ["shell", { command: ["zsh", "-lc", "ls && pwd"] }, "execute", "terminal", "ls && pwd"],
    ["shell", { command: ["rm", "my file"] }, "execute", "terminal", "rm 'my file'"],
    ["command_execution", { command: "/bin/zsh -lc 'git status'" }, "execute", "git", "git status"],
    ["Bash", { command: "sh -c 'a'; rm 'b'" }, "execute", "terminal", "sh -c 'a'; rm 'b'"],
    ["WebFetch", { url: "https://example.com" }, "fetch", "network", "https://example.com"],
    ["TodoWrite", { todos: [] }, "think", "workspace", ""],
    ["Task", { description: "Audit", prompt: "Long" }, "agent", "system", "Audit"],
    ["read_sensor", { id: 4, nested: {}, unit: "C" }, "other", "custom", "4"],
    ["constructor", undefined, "other", "custom", ""],
  ])("%s with %j", (name, input, kind, category, target) => {
    expect(describeTool(call(name, input))).toMatchObject({ kind, category, target });
  });

  test("an unknown tool gets a readable name", () => {
    const labels = ["getWeather", "mcp.create_short_url", "fetchHTML"].map(
      (name) => describeTool(call(name)).label,
    );
    expect(labels).toEqual(["Get weather", "Create short URL", "Fetch HTML"]);
  });

  test("a host adds its own, and its function may throw", () => {
    const tools = {
      lookup: { kind: "search", target: "sku", label: "Catalogue" },
      broken: { target: (input) => input.a.b },
    };
    expect(describeTool(call("lookup", { sku: "A1" }), { tools })).toMatchObject({
      icon: "search",
      target: "A1",
      label: "Catalogue",
    });
    expect(describeTool(call("broken", { c: 1 }), { tools }).target).toBe("c: 1");
  });

  test("a target is masked before it is cut, and cannot be made to read backwards", () => {
    expect(
      describeTool(call("Bash", { command: `${"x".repeat(380)} ${KEY}` })).target,
    ).not.toContain("aB3x");
    expect(describeTool(call("login", { password: "hunter2" })).target).toBe(
      "password: [redacted]",
    );
    expect(describeTool(call("Bash", { command: "a\u202eb" })).target).toBe("a‹U+202E›b");
  });

  test("a tally counts only what happened", () => {
    const calls = [
      call("Read", { path: "a" }),
      call("Read", { path: "a" }),
      call("Read", { path: "b" }, { status: "failed" }),
      call("Bash", "x", { status: "failed" }),
      call("Bash", "y", { status: "denied" }),
    ];
    const { done } = tallyCalls(calls, (each) => describeTool(each));
    expect(done.map(({ tool, count }) => toolWords[tool.action].tally(count))).toEqual([
      "Read 1 file",
      "Ran 1 command",
    ]);
  });
});

describe("the display of a result", () => {
  test("on success", () => {
    const turn = turnOf(
      start("a"),
      ask("q", "a", { risk: "low" }),
      answer("q", "allowed", { method: "user", at: 10 }),
      end("a", { output: "one\ntwo\nthree", at: 260 }),
    );
    expect(describeResult(turn.items[0], { turn })).toMatchObject({
      toolId: "Read",
      toolName: "Read",
      executionId: "a",
      category: "file-system",
      success: true,
      summary: "3 lines",
      content: "one\ntwo\nthree",
      contentType: "code",
      canExpand: true,
      startedAt: 10,
      durationText: "250ms",
      risk: "low",
      approvalMethod: "user",
    });
  });

  test("on failure, with nothing that is unknown", () => {
    expect(
      describeResult(call("Read", {}, { status: "failed", error: "No such file" })),
    ).toMatchObject({
      success: false,
      summary: "Error: No such file",
      content: "No such file",
      contentType: "error",
      canExpand: false,
      durationText: undefined,
      risk: undefined,
      approvalMethod: undefined,
    });
  });

  test("of a failed command, whose cause is not its first line", () => {
    const error = "Exit code 1\nCollecting 10%\rCollected\r\nTypeError: x is undefined\n  at main";
    expect(describeResult(call("Bash", {}, { status: "failed", error })).summary).toBe(
      "Error: Exit code 1: TypeError: x is undefined",
    );
  });

  test("of outputs that are awkward to print", () => {
    const cycle = { big: 1n };
    cycle.self = cycle;
    const contentOf = (output, options) =>
      describeResult(call("x", {}, { output }), options).content;

    expect([0, false, "", null].map((output) => contentOf(output))).toEqual([
      "0",
      "false",
      "",
      "null",
    ]);
    expect(contentOf(cycle)).toMatch(/"big": "1n?"[^]*circular/i);
    expect(contentOf(cycle, { redact: false })).toMatch(/"big": "1n"[^]*circular/i);
    expect(contentOf([{ type: { toString: 1 } }])).toContain('"toString": 1');
    expect(contentOf({ note: KEY })).not.toContain("aB3x");
  });
});
