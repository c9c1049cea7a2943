import { expect, test } from "vitest";
import { historyOf } from "./stored-history.ts";

/** A turn that a page saved as it went, and so could not enter in the index. */
function copy(writer, text, order, savedAt, isBlind = false) {
  const address = `${writer}:turn-${order + 1}`;
  const items = [{ type: "user", id: text, text }];
  const turn = { id: `turn-${order + 1}`, status: "completed", items };
  return { address, turn, order, savedAt, isBlind, revision: 1, origins: [address], after: [] };
}

test.each([
  ["had not read the session", [copy("a", "first", 0, 10, true), copy("b", "second", 0, 20, true)]],
  [
    "had read it, and the second had not",
    [copy("a", "first", 0, 10), copy("b", "second", 0, 20, true)],
  ],
  [
    "had not read it, and the second had",
    [copy("a", "first", 0, 10, true), copy("b", "second", 1, 20)],
  ],
  [
    "wrote a turn again after the second had gone",
    [copy("a", "first", 0, 30), copy("a", "second", 1, 10), copy("b", "third", 0, 20, true)],
  ],
])("unlisted turns keep their order where the first page %s", (_, copies) => {
  const found = new Map(copies.toReversed().map((each) => [each.address, each]));
  const { turns } = historyOf({ turns: [], notes: [] }, found);

  expect(turns.map(({ turn }) => turn)).toEqual(copies.map(({ turn }) => turn));
});
