import fc from "fast-check";
import { expect, test } from "vitest";
import { checkTurn } from "../host-turns/check-turn.ts";
import { groupChildren, groupTopics } from "../topics/group-topics.ts";

const history = Array.from({ length: 250 }, (_, n) =>
  n % 4 === 0
    ? { type: "reasoning", id: `i${n}`, text: "Why", streaming: false }
    : { type: "tool", id: `i${n}`, callId: `i${n}`, name: "Read", status: "succeeded" },
);

const turnOf = (items) => ({ id: "t", status: "running", items });

const replacement = fc.record(
  {
    type: fc.constantFrom("text", "reasoning", "tool", "user"),
    text: fc.constantFrom("", "Some", "Some more"),
    id: fc.constantFrom("i1", "other"),
    parentId: fc.constant("i1"),
  },
  { requiredKeys: ["type", "text"] },
);

const changes = (member) =>
  fc.array(fc.tuple(fc.integer({ min: 246, max: 249 }), member), { minLength: 10, maxLength: 20 });

const replaced = (items, at, change) =>
  items.with(at, change?.type ? { ...history[at], ...change } : change);

test("a long turn groups the same after each change as a copy that was never seen", () => {
  fc.assert(
    fc.property(changes(replacement), (steps) => {
      let items = history;
      for (const [at, change] of steps) {
        items = replaced(items, at, change);
        const [turn, copy] = [turnOf(items), turnOf(structuredClone(items))];

        expect(groupTopics(turn)).toEqual(groupTopics(copy));
        expect(groupChildren(turn, history[1])).toEqual(groupChildren(copy, history[1]));
      }
    }),
    { numRuns: 25 },
  );
});

test("a long turn checks the same after each change as a copy that was never seen", () => {
  fc.assert(
    fc.property(changes(fc.oneof(replacement, fc.constantFrom(null, 7))), (steps) => {
      for (const [at, change] of steps) {
        const items = replaced(history, at, change);
        expect(checkTurn(turnOf(history)).diagnostics).toEqual([]);
        expect(checkTurn(turnOf(items))).toEqual(checkTurn(turnOf(structuredClone(items))));
      }
    }),
    { numRuns: 10 },
  );
});

test("a delta in a long turn leaves every other topic its identity", () => {
  const before = groupTopics(turnOf(history));
  const after = groupTopics(turnOf(history.with(100, { ...history[100], text: "Why not" })));

  expect(after.filter((block) => !before.includes(block)).map(({ id }) => id)).toEqual(["i100"]);
});
