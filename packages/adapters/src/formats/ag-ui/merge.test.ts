import { expect, test } from "vitest";
import { itemsOf, outlineByCallId as outline } from "../../testing/outline.ts";
import { applyPatch } from "./json-patch.ts";
import {
  assistant,
  calls,
  finished,
  result,
  says,
  snapshot,
  started,
  thinks,
  tool,
  user,
} from "./testing/events.ts";
import { read } from "./testing/read.ts";

const asked = (id: string, text: string) => started(id, { input: { messages: [user(id, text)] } });

test("a snapshot rewrites by id and drops what it omits, but keeps reasoning that it lacks", () => {
  const turns = read(
    asked("u", "Go"),
    thinks("t", "Hm"),
    says("a", "Draft"),
    calls("c"),
    result("c"),
    says("b", "Gone"),
    snapshot(user("u", "Go"), assistant("a", "Final")),
    finished(),
  );
  expect(outline(turns)).toEqual([["completed", "user Go", "reasoning Hm", "text Final"]]);
});

test("messages that come back under new ids keep their items", () => {
  const stream = [asked("u", "Go"), ...thinks("t", "Hm"), ...says("a", "Done")];
  const renamed = snapshot(
    user("u", "Go"),
    { id: "t2", role: "reasoning", content: "Hm" },
    assistant("a2", "Done"),
  );
  expect(read(stream, renamed, renamed, finished())).toEqual(read(stream, finished()));
});

test("history that only a snapshot reveals takes its place before the run", () => {
  const history = [user("u", "One"), assistant("a", "First"), user("v", "Two")];
  const all = [...history, assistant("b", "Second", "c"), tool("c", "ok")];
  const turns = read(
    started(),
    thinks("t", "Hm"),
    says("b", "Second"),
    calls("c"),
    snapshot(...all),
    finished(),
    started("r2"),
    says("d", "Third"),
    snapshot(...all, user("w", "Three"), assistant("d", "Third")),
    finished(),
  );
  expect(outline(turns)).toEqual([
    ["unknown", "user One", "text First"],
    ["completed", "user Two", "reasoning Hm", "text Second", "tool c succeeded"],
    ["completed", "user Three", "text Third"],
  ]);
});

test("a snapshot revises and removes earlier turns", () => {
  const turns = read(
    asked("u", "One"),
    says("a", "First"),
    finished(),
    asked("v", "Two"),
    says("b", "Second"),
    finished(),
    asked("w", "Three"),
    snapshot(user("v", "Two"), assistant("b", "Revised"), user("w", "Three")),
    finished(),
  );
  expect(outline(turns)).toEqual([
    ["completed", "user Two", "text Revised"],
    ["completed", "user Three"],
  ]);
});

test("a snapshot gives the failure that a result could not", () => {
  const turns = read(
    asked("u", "Go"),
    calls("c"),
    result("c", "No"),
    snapshot(user("u", "Go"), assistant("a", "", "c"), tool("c", "No", { error: "Locked" })),
    finished(),
  );
  expect(itemsOf(turns, "tool")).toMatchObject([{ status: "failed", error: "Locked" }]);
});

test("activity survives a snapshot unless the snapshot speaks for it", () => {
  const stream = [
    asked("u", "Go"),
    { type: "ACTIVITY_SNAPSHOT", messageId: "a", activityType: "plan", content: {} },
  ];
  const owning = (authoritativeActivityTypes: unknown) => ({
    ...snapshot(user("u", "Go")),
    metadata: { "@ag-ui/client": { authoritativeActivityTypes } },
  });
  const kept = [undefined, ["other"], ["plan"], null].map(
    (types) => itemsOf(read(stream, owning(types), finished()), "custom").length,
  );
  expect(kept).toEqual([1, 1, 0, 0]);
});

test("a saved thread is read, also where each turn counts its call ids from zero", () => {
  const messages = [
    { id: "s", role: "system", content: "Rules" },
    user("u", "One"),
    assistant("a", "", "0"),
    tool("0", "first"),
    assistant("b", "Done"),
    user("v", "Two"),
    assistant("c", "", "0"),
    tool("0", "second"),
    assistant("d", "Again"),
  ];
  const turns = read({ messages });
  expect(outline(turns)).toEqual([
    ["unknown", "user One", "tool 0 succeeded", "text Done"],
    ["unknown", "user Two", "tool 0 succeeded", "text Again"],
  ]);
  expect(itemsOf(turns, "tool").map(({ output }) => output)).toEqual(["first", "second"]);
  expect(read(messages)).toEqual(turns);
  expect(read({ messages }, snapshot(...messages))).toEqual(turns);
});

test("a JSON Patch changes a copy, and `__proto__` is an ordinary key", () => {
  const before = { list: [1, 2], "a/b": 1, same: {} };
  const after = applyPatch(before, [
    { op: "test", path: "/list", value: [1, 2] },
    { op: "move", from: "/list/0", path: "/list/-" },
    { op: "copy", from: "/a~1b", path: "/list/0" },
    { op: "replace", path: "/a~1b", value: 2 },
    { op: "add", path: "/__proto__", value: { polluted: true } },
  ]);
  expect(JSON.stringify(after)).toBe(
    '{"list":[1,2,1],"a/b":2,"same":{},"__proto__":{"polluted":true}}',
  );
  expect(before).toEqual({ list: [1, 2], "a/b": 1, same: {} });
  expect(() => applyPatch({}, [{ op: "add", path: "/__proto__/x", value: 1 }])).toThrow("no field");
});
