const lines = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join("\n");

/** Text that would cost the parser quadratic time, or its stack. */
export const hostile = {
  "10,000 >": ">".repeat(10_000),
  "50 KB of *a": "*a".repeat(25_000),
  "*a over many lines": "*a*a*a*a\n".repeat(5000).trim(),
  "nested emphasis": `${"*".repeat(20_000)}a${"*".repeat(20_000)}`,
  "unmatched underscores": "a_ _b ".repeat(8000).trim(),
  "nothing but pairs": "*a* [b] ".repeat(6000).trim(),
  "unclosed formulas": "a \\( ".repeat(10_000).trim(),
  strikethrough: "~~a".repeat(16_000),
  "nested brackets": `${"[".repeat(25_000)}a${"]".repeat(25_000)}`,
  "nested images": `${"![".repeat(8000)}a${"](b)".repeat(8000)}`,
  "unclosed links": "[a](b (".repeat(7000),
  "footnote calls": "[^a".repeat(16_000),
  "backtick runs": lines(300, (index) => `a${"`".repeat(index + 1)}`),
  "unclosed comments": "a <!--".repeat(8000),
  "one dotted word": `${"a.".repeat(25_000)}@`,
  "escaped dots": "a\\.".repeat(16_000),
  "one endless address": `${"www.".repeat(12_000)}a_b`,
  "punctuation in an address": `www.a.test${",".repeat(50_000)}a`,
  "lists on one line": `${"- ".repeat(10_000)}a`,
  "numbered lists on one line": `${"1. ".repeat(10_000)}a`,
  "lists in quotes": `${"> - ".repeat(10_000)}a`,
  "footnotes in footnotes": `${"[^a]: ".repeat(8000)}a`,
  "a table of padding": `${"|a".repeat(1000)}\n${"|-".repeat(1000)}\n${lines(3000, () => "a")}`,
  "a false fence": `- \`\`\`\n${"*a".repeat(25_000)}`,
};

/** The same, but ordinary at first: only its end becomes plain text. */
export const hostileEnds = {
  "lazy lines": `> a\n${"b\n".repeat(10_000)}`,
  underlines: "a\n=\n".repeat(10_000),
  "many deep quotes": `${">".repeat(60)}\n\n`.repeat(800),
  "many short lists": "- a\n+ b\n".repeat(6000),
};

export const staircase = lines(300, (depth) => `${"  ".repeat(depth)}- step ${depth}`);
export const copiedDefinition = `[a]: https://a.test/${"x".repeat(25_000)}\n\n${"[a]\n\n".repeat(500)}`;
