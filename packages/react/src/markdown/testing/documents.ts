import fc from "fast-check";

const inline = fc
  .array(
    fc.constantFrom(
      "word",
      "two words",
      "**bold**",
      "*it*",
      "_em_",
      "~~gone~~",
      "`a*b`",
      "w*h",
      "$12",
      "[link](https://a.test/x)",
      "[text][ref]",
      "[Ref]",
      "[other][]",
      "[^1]",
      "[^note]",

      "**结果：**全部",
      "Promise<User>",
      "\\*",
      "&amp;",
      "www.a.test",
      "![pic](https://a.test/p)",
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((parts) => parts.join(" "));

const some = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 1, maxLength: 5 });
const gap = fc.constantFrom("\n", "\n", "\n", "\n\n");

const fence = fc
  .tuple(
    fc.constantFrom("````", "~~~", "````md", " ~~~~ text"),
    some(fc.constantFrom("let a = 1;", "", "  **x", "```", "```js", "- a", "[ref]: /no", "\t|")),
  )
  .map(([open, lines]) => [open, ...lines, open.replace(/[ a-z]/g, "")].join("\n"));

const table = some(fc.tuple(inline, inline)).map((rows) =>
  ["| a | b |", "|:--|--:|", ...rows.map((cells) => `| ${cells.join(" | ")} |`)].join("\n"),
);

const { block } = fc.letrec<{ block: string; list: string; quote: string }>((tie) => ({
  block: fc.oneof(
    { maxDepth: 2 },
    some(inline).map((lines) => lines.join("\n")),
    inline.map((text) => `## ${text}`),
    fc.constantFrom("Title\n===", "---", "    indented\n\n    code", "<div>\nhtml\n</div>"),
    fence,
    table,
    tie("list"),
    tie("list"),
    tie("quote"),
    fc.constantFrom(
      "[ref]: https://a.test/ref",
      '[other]: https://a.test/other\n  "A title"',
      "[^1]: A note.",
      "[^note]: One.\n\n    Two [ref].",
    ),
  ),
  list: fc
    .tuple(
      fc.constantFrom("- ", "* ", "1. ", "7) "),
      some(
        fc.tuple(
          fc.oneof(
            inline,
            inline.map((text) => `[x] ${text}`),
            tie("block"),
          ),
          gap,
        ),
      ),
    )
    .map(([marker, items]) =>
      items
        .map(
          ([item, end]) => marker + item.replaceAll("\n", `\n${" ".repeat(marker.length)}`) + end,
        )
        .join("")
        .trimEnd(),
    ),
  quote: tie("block").map((text) => text.replace(/^/gm, "> ")),
}));

/** Well-formed blocks of every kind, not always with a blank line between them. */
export const documents = fc
  .array(fc.tuple(block, fc.constantFrom("\n\n", "\n\n", "\n", "\n\n\n", "\r\n\r\n")), {
    minLength: 1,
    maxLength: 7,
  })
  .map((blocks) => blocks.flat().join(""))
  .chain((text) => fc.constantFrom(text, text.trimEnd()));

/** Fragments of syntax in any order. */
export const noise = fc
  .array(
    fc.constantFrom(
      "\n",
      "\n",
      "\n",
      "\n",
      "\n\n",
      "\n\n",
      " ",
      "  ",
      "    ",
      "\t",
      "\r",
      "a",
      "b c",
      "\0",
      "- ",
      "- a\n",
      "-",
      "* ",
      "+ ",
      "1. ",
      "2. ",
      "1. a\n",
      "> ",
      ">",
      "# ",
      "===",
      "---",

      "```",
      "```\n",
      "~~~\n",
      "`",
      "**",
      "*",
      "_",
      "~~",
      "\\",
      "|",
      "|a|b|\n",
      "|-|-|\n",
      "-|-",
      "[",
      "]",
      "(",
      ")",
      "![",
      "[a]",
      "[a]: ",
      "[^a]",
      "[^a]: ",
      '"',
      "[ ] ",
      "\uFEFF",
      "<script>",
      "<img src=x onerror=alert(1)>",
      "<!--",
      "](javascript:alert(1))",
      "![](https://img.example.test/a)",
      "https://img.example.test/b",
    ),
    { maxLength: 40, size: "max" },
  )
  .map((parts) => parts.join(""));

/** What models write beyond GFM, whole and in pieces: formulas, fences in fences, Chinese addresses. */
export const modelWriting = fc
  .array(
    fc.constantFrom(
      "\n",
      "\n",
      "\n\n",
      "word ",
      "Run:\n",
      "- ",
      "  ",
      "> ",
      "=\n",
      "- b\n",
      "**",
      "`",
      "\\(x_1\\)",
      "\\(",
      "\\)",
      "\\[",
      "\\[\n",
      "\\]",
      "\\]\n",
      "$$",
      "$$\n",
      "$12 ",
      "$x$",
      "```md\n",
      "```md\n# A\nb\n",
      "```js\n",
      "```\n",
      "```\n",
      "~~~md\n",
      "~~~\n",
      "|a|b|\n|-|-|\n",
      "|c<br>d|",
      "https://a.test/x",
      "。",
      "见",
      "[a](/b)",
    ),
    { maxLength: 30, size: "max" },
  )
  .map((parts) => parts.join(""));

const PADDING = "some more words ".repeat(4);
const rarely = (...parts: string[]) =>
  fc.oneof({ arbitrary: fc.constant(""), weight: 12 }, fc.constantFrom(...parts));
const many = (part: fc.Arbitrary<string>) =>
  fc.array(part, { minLength: 10, maxLength: 16 }).map((parts) => parts.join(""));

const longParagraph = many(
  fc
    .tuple(
      inline,
      rarely("**a ", " b**", "`", "[a ", "](/b c)", "\\( ", "\\)", "<a ", "|", "\n=", "\n- ", "。"),
      fc.constantFrom(" ", " ", "\n"),
    )
    .map(([words, mark, end]) => `${PADDING}${words}${mark}${end}`),
);

const longNested = fc
  .tuple(
    fc.constantFrom("- a\n", "- z\n- a\n\n", "> a\n"),
    fc.constantFrom(["", "- "], ["", "1. "], ["```js\n", ""], ["```md\n", ""]),
    many(
      fc
        .tuple(inline, rarely("\n", "\n  more", "\n  - deeper", "\n```", "\n```js", "\n\ntext"))
        .map(([words, more]) => `@${PADDING}${words}${more}\n`),
    ),
  )
  .map(([outer, [opener, marker], lines]) => {
    const inner = opener + lines.replaceAll("@", marker).trimEnd();
    return outer + inner.replace(/^/gm, outer.startsWith(">") ? "> " : "  ");
  });

/** One block that is long enough to be kept in parts, with now and then a mark that spoils that. */
export const longDocuments = fc.oneof(longParagraph, longNested);

/** The sizes of deltas, used in turn. */
export const chunkings = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 6 });

/** What the text is after each delta. */
export function prefixes(text: string, sizes: readonly number[]): string[] {
  const all = [];
  for (let end = 0, turn = 0; end < text.length; turn++) {
    end += sizes[turn % sizes.length] ?? 1;
    all.push(text.slice(0, end));
  }
  return all;
}
