import { expect, test } from "vitest";
import { SeenLines } from "./seen-lines.ts";

test("lines whose ids end alike are told apart, and each is taken once", () => {
  const seen = new SeenLines();
  const uuids = ["a-same-ending", "b-same-ending", "c-same-ending", "other"];

  expect(uuids.map((uuid) => seen.add({ uuid, turnId: uuid }))).toEqual([true, true, true, true]);
  expect(uuids.map((uuid) => seen.add({ uuid }))).toEqual([false, false, false, false]);
  expect(uuids.map((uuid) => seen.get(uuid)?.turnId)).toEqual(uuids);
  expect(seen.get("d-same-ending")).toBeUndefined();
});

test("every line is found again after the table has grown", () => {
  const seen = new SeenLines();
  const uuids = Array.from({ length: 1000 }, (_, index) => `line-${index}`);

  expect(uuids.every((uuid) => seen.add({ uuid }))).toBe(true);
  expect(uuids.map((uuid) => seen.get(uuid)?.uuid)).toEqual(uuids);
  expect(seen.get("line-1000")).toBeUndefined();
});
