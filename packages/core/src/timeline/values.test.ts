import { expect, test } from "vitest";
import { firstChange, isEqual } from "./values.ts";

function cycle(name: string) {
  const value: Record<string, unknown> = { name };
  value["self"] = [value, value];
  return value;
}

test.each([
  ["a field that is undefined and none", { a: 1, b: undefined }, { a: 1 }, true],
  ["fields in another order", { a: [1], b: NaN }, { b: NaN, a: [1] }, true],
  ["two cycles", cycle("a"), cycle("a"), true],
  ["cycles that differ", cycle("a"), cycle("b"), false],
  ["other names", { a: 1, b: undefined }, { a: undefined, b: 1 }, false],
  ["a further field", { a: 1 }, { a: 1, b: 2 }, false],
  ["an inherited field", { constructor: Object }, { other: 1 }, false],
  ["a list and a record", ["a"], { 0: "a" }, false],
  ["two dates", new Date(1), new Date(2), false],
  ["two maps", new Map([["a", 1]]), new Map([["a", 2]]), false],
])("isEqual on %s", (_, first, second, expected) => {
  expect([isEqual(first, second), isEqual(second, first)]).toEqual([expected, expected]);
});

test("the first change in a long list is told for each earlier version apart", () => {
  const after = Array.from({ length: 3000 }, () => ({}));
  const earlier = [after.with(2999, {}), after.with(7, {}), after.slice(0, 2000), after.slice()];

  for (const _ of ["worked out", "remembered"])
    expect(earlier.map((before) => firstChange(before, after))).toEqual([2999, 7, 2000, 3000]);
});
