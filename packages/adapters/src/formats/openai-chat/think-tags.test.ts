import fc from "fast-check";
import { expect, test } from "vitest";
import { cutAt } from "../../testing/pieces.ts";
import { ThinkTagSplitter } from "./think-tags.ts";

function split(pieces, startsInReasoning = false) {
  const parts = [];
  const splitter = new ThinkTagSplitter((kind, text) => {
    if (parts.at(-1)?.[0] === kind) parts.at(-1)[1] += text;
    else parts.push([kind, text]);
  }, startsInReasoning);

  for (const piece of pieces) splitter.push(piece);
  splitter.end();
  return parts;
}

const R = (text) => ["reasoning", text];
const T = (text) => ["text", text];

test.each([
  ["a block and an answer", "<think>a</think>b", [R("a"), T("b")]],
  ["several blocks", "<think>a</think>b<think>c</think>d", [R("a"), T("b"), R("c"), T("d")]],
  ["a block that never closes", "<think>a</thi", [R("a</thi")]],
  ["a tag after a stray bracket", "<<think>a<</think>", [T("<"), R("a<")]],
  [
    "a closing tag in a span, while thinking",
    "<think>`</think>` ends it</think>b",
    [R("`</think>` ends it"), T("b")],
  ],
  [
    "a closing tag in a fence, while thinking",
    "<think>\n```\n</think>\n```\n</think>b",
    [R("\n```\n</think>\n```\n"), T("b")],
  ],
  ["a backtick left open while thinking", "<think>it`s so</think>\nb", [R("it`s so"), T("\nb")]],
  ["a fence left open while thinking", "<think>\n```js\na</think>b", [R("\n```js\na"), T("b")]],
  [
    "an open fence, then the answer's own",
    "<think>\n```\n</think>\n```js\nb\n```",
    [R("\n```\n"), T("\n```js\nb\n```")],
  ],
  [
    "a block after code has closed",
    "```\na\n```\n`b` <think>c</think>",
    [T("```\na\n```\n`b` "), R("c")],
  ],
  [
    "a block after a span of three backticks",
    "```a```\n<think>c</think>",
    [T("```a```\n"), R("c")],
  ],
])("splits %s, whole or letter by letter", (_name, text, parts) => {
  expect(split([text])).toEqual(parts);
  expect(split(text.split(""))).toEqual(parts);
});

test.each([
  "Use `<think>` and `</think>`.",
  "Use ``a ` <think>`` here.",
  "```html\n<think>a</think>\n```",
  "~~~\n```\n<think>a</think>\n~~~",
  "````\n```\n<think>a</think>\n````",
  "So:\n\n    <think>a</think>",
  "a </think> b",
  "<thinker> 1 < 2 <thin",
])("leaves %j alone", (text) => {
  expect(split(text.split(""))).toEqual([T(text)]);
});

test("with the opening tag missing, starts in reasoning, and drops the tag if it does come", () => {
  expect(split(["a</th", "ink>b"], true)).toEqual([R("a"), T("b")]);
  expect(split(["<think>a</think>b"], true)).toEqual([R("a"), T("b")]);
});

test("holds back only what may become a tag, and an answer only for so long", () => {
  const seen = [];
  const splitter = new ThinkTagSplitter((kind, text) => seen.push([kind, text]));
  splitter.push("a <th");
  expect(seen).toEqual([T("a ")]);

  splitter.push(`ink>\n\`\`\`\n</think>${"b".repeat(3000)}`);
  expect(seen.at(-1)).toEqual(T("b".repeat(3000)));
});

const places = fc.array(fc.nat(), { maxLength: 20 });
const noise = fc
  .array(
    fc.constantFrom(
      "<think>",
      "</think>",
      "<",
      "</",
      "think>",
      "`",
      "``",
      "```",
      "~~~",
      "\n",
      "\n```\n",
      "    ",
      "a",
      "😀",
    ),
    { maxLength: 30, size: "max" },
  )
  .map((tokens) => tokens.join(""));

test("any cutting of a well-formed message gives the parts that it was made of", () => {
  const prose = fc
    .array(
      fc.constantFrom(
        "word ",
        "1 < 2 ",
        "<b> ",
        "\n",
        "a `<think>` ",
        "a `</think>` ",
        "\n```\n<think></think>\n```\n",
      ),
      { minLength: 1 },
    )
    .map((tokens) => tokens.join(""));

  fc.assert(
    fc.property(fc.array(fc.tuple(prose, prose)), places, (pairs, cuts) => {
      const text = pairs.map(([thought, said]) => `<think>${thought}</think>${said}`).join("");
      expect(split(cutAt(text, cuts))).toEqual(
        pairs.flatMap(([thought, said]) => [R(thought), T(said)]),
      );
    }),
    { numRuns: 1000 },
  );
});

test("any text splits the same however it is cut, and loses nothing but tags", () => {
  fc.assert(
    fc.property(noise, places, fc.boolean(), (text, cuts, startsInReasoning) => {
      const parts = split([text], startsInReasoning);
      expect(split(cutAt(text, cuts), startsInReasoning)).toEqual(parts);

      const rest = (each) => each.replaceAll(/[<>/think]/g, "");
      const kept = parts.map(([, part]) => part).join("");
      const removed = (char) => text.split(char).length - kept.split(char).length;
      expect(rest(kept)).toBe(rest(text));
      expect(text.length - kept.length).toBe(removed("<") * "<think>".length + removed("/"));
    }),
    { numRuns: 3000 },
  );
});
