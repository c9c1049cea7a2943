import { expect, test } from "vitest";
import { createLangGraphAdapter } from "../../index.ts";

test("a write whose channel cannot be made into text is passed over", () => {
  const update = ["updates", { node: [[{ toString: 1 }, []]] }];
  expect(createLangGraphAdapter().push(update)).toEqual([]);
});
