import { expect, test } from "vitest";
import { decisionLog } from "../index.ts";
import { turnOf } from "../testing/events.ts";
import { withoutMarkdown } from "./without-markdown.ts";

test.each([
  ["# Task\n\nFix **the *whole* cart** and _tidy_ ~~it~~", "Task. Fix the whole cart and tidy it"],
  ["> See [the docs](https://x.test/a) and ![a chart](c.png)", "See the docs and a chart"],
  ["Do:\n- [x] one\n2. two", "Do: one. two"],
  ["Run **`a * b * c`**:\n```sh\n# all\nls *.ts\n```\n---", "Run a * b * c: # all ls *.ts"],
  ["area = w*h*d, snake_case_name, __init__.py, 2 * 3 * 4", undefined],
  ["**结果：**全部通过", "结果：全部通过"],
])("%j", (text, words = text) => {
  expect(withoutMarkdown(text)).toBe(words);
});

test("the narrative quotes a request's words", () => {
  const turn = turnOf({ type: "user", id: "u", text: "## Goal\nFix `cart.js` **now**" });
  expect(decisionLog(turn).narrative).toContain("“Goal. Fix cart.js now”");
});
