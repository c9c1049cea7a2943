import { expect, test, vi } from "vitest";
import { Blocks, defineFormat, usageReader } from "../index.ts";
import { itemsOf, outline } from "../testing/outline.ts";
import { turnsOf } from "../testing/replay.ts";

function written(write) {
  const read = (writer) => ({
    push() {
      writer.modelCall();
      write(new Blocks(writer), writer);
      writer.endTurn({ reason: "completed" });
    },
  });
  return turnsOf(defineFormat({ name: "test", detect: () => 2, read }).createAdapter, [{}]);
}

test("a block's whole text corrects its pieces, and a later piece is ignored", () => {
  const turns = written((blocks) => {
    blocks.open(0, "reasoning", "thought");
    blocks.append(0, "Hn");
    blocks.close(0, "Hm");
    blocks.append(0, "late");
  });
  expect(outline(turns)).toEqual([["completed", "reasoning Hm"]]);
});

test.each([
  ["a piece for a block that never started", (writer) => new Blocks(writer).append(7, "stray")],
  [
    "a user's part of an unknown type",
    (writer) => writer.userParts([{ type: "audio", audio: "aGk=" }], () => undefined),
  ],
])("%s is not shown, and is counted", (_, write) => {
  const read = (writer) => ({ push: () => write(writer) });
  const onDiagnostic = vi.fn();
  const format = defineFormat({ name: "test", detect: () => 2, read });
  const adapter = format.createAdapter({ onDiagnostic });

  expect([...adapter.push({}), ...adapter.end()]).toEqual([]);
  expect(onDiagnostic.mock.calls).toMatchObject([[{ code: "unread-records", count: 1 }]]);
});

test("blocks without an id join, and the whole text of one adds only what was missing", () => {
  const turns = written((blocks) => {
    for (const word of ["One ", "two"]) {
      blocks.open(word, "text");
      blocks.append(word, word.slice(0, 2));
      blocks.close(word, word);
    }
  });
  expect(outline(turns)).toEqual([["completed", "text One two"]]);
});

test.each([
  [['{"a"', ":1}"], undefined, { status: "pending", input: { a: 1 } }],
  [[], undefined, { status: "pending", input: {} }],
  [['{"a"'], { a: 2 }, { status: "pending", input: { a: 2 } }],
  [['{"a"'], undefined, { status: "interrupted", inputText: '{"a"' }],
])("arguments in the pieces %j, with the whole %j, give %j", (pieces, whole, call) => {
  const turns = written((blocks) => {
    blocks.openCall(0, { name: "look", runBy: "host" });
    for (const piece of pieces) blocks.append(0, piece);
    blocks.close(0, whole);
  });
  expect(itemsOf(turns, "tool")).toMatchObject([call]);
});

test("a user's parts give one message, and an empty list gives none", () => {
  const turns = written((_, writer) => {
    writer.userParts([" "], (part) => part);
    writer.userParts(["See", { name: "a.png" }, "this"], (part) => part, { isMidTurn: true });
  });
  expect(itemsOf(turns, "user")).toMatchObject([
    { text: "See\n\nthis", attachments: [{ name: "a.png" }] },
  ]);
});

test("usage is read by the first name that is there, with the cache taken out of the input", () => {
  const fields = { input: ["in", "prompt"], cacheRead: ["cache.hits"], inputHasCache: true };
  const usageOf = usageReader(fields);

  expect(usageOf({ prompt: 9, cache: { hits: 4 } })).toEqual({
    inputTokens: 5,
    cacheReadTokens: 4,
  });
  expect(usageOf({ other: 1 })).toBeUndefined();
  expect(usageOf({ in: 0 })).toEqual({ inputTokens: 0 });
  expect(usageReader({ ...fields, zeroIsUnknown: true })({ in: 0 })).toBeUndefined();
});
