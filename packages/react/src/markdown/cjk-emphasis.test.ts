import fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import remarkCjkFriendly from "remark-cjk-friendly";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { CJK_EMPHASIS } from "./cjk-emphasis.ts";

const reference = unified().use(remarkParse).use(remarkCjkFriendly);
const piece = fc.constantFrom(
  "**",
  "**",
  "*",
  "结果",
  "ます",
  "한글",
  "𠮷",
  "：",
  "。",
  "「",
  "）",
  "a",
  "1",
  " ",
  "(",
  ")",
  ".",
  "\n",
);

test("emphasis beside CJK text parses as remark-cjk-friendly parses it", () => {
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 10 }), (pieces) => {
      const text = pieces.join("");
      expect(fromMarkdown(text, { extensions: [CJK_EMPHASIS] })).toEqual(reference.parse(text));
    }),
    { numRuns: 1000 },
  );
});
