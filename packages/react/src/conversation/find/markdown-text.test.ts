import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { markdownCounter, markdownText } from "./markdown-text.ts";

test("a word in ordinary Markdown is counted without parsing", () => {
  const read = vi.fn();
  const source = "It was **rounded**, see [rounded](https://example.com).\n\n| a |\n|---|\n";

  expect(markdownCounter("Rounded")({ source, read })).toBe(2);
  expect(read).not.toHaveBeenCalled();
});

test("a word's count is that of the text as it is drawn, whatever syntax is around it", () => {
  const pieces = [
    ..."ab ab ab a b * ** _ ` ``` ~~ [ ] ( ) [a](ab) [ab](c) ![ab](c) ](  ]: ][ [^ab] | \\ $$".split(
      " ",
    ),
    ...' ,\n,\n\n,- ,> ,# ,&#97;,| a |\n|---|\n,[c](d ",")'.split(","),
  ];
  const sources = fc.array(fc.constantFrom(...pieces)).map((all) => all.join(""));

  fc.assert(
    fc.property(sources, (source) => {
      const drawn = markdownText(source).read().match(/ab/g)?.length ?? 0;
      expect(markdownCounter("ab")(markdownText(source))).toBe(drawn);
    }),
    { numRuns: 300 },
  );
});
