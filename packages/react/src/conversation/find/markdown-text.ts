import type { Nodes } from "mdast";
import { createParser } from "../../markdown/parse.ts";
import { BREAK, patternOf } from "./pattern.ts";

/** Markdown, which is costly to read, and so is read only when a query may be in it. */
export type MarkdownText = { readonly source: string; readonly read: () => string };

/** What a place says, in reading order. Anything but a text is left out. */
export type Words = readonly (string | MarkdownText | false | undefined)[];

const INLINE = new Set(["strong", "emphasis", "delete", "link", "linkReference"]);

function textOf(node: Nodes): string {
  if (node.type === "break") return "\n";
  if (node.type === "code") return node.value + BREAK;
  // Text that is kept as it was typed is held by the node's HTML.
  const [literal] = node.data?.hChildren ?? [];
  if (literal?.type === "text") return literal.value;
  if ("value" in node) return node.value;
  if ("alt" in node) return node.alt ?? "";
  if (!("children" in node)) return "";
  return node.children.map(textOf).join("") + (INLINE.has(node.type) ? "" : BREAK);
}

/** Markdown as it is drawn: no syntax, and no address that a link hides. */
export function markdownText(source: string, plain = false): MarkdownText {
  let text: string | undefined;
  const read = () =>
    (text ??= textOf(createParser(undefined, plain)(source.replace(/\r\n?/g, "\n"), [])));
  return { source, read };
}

/** What may stand between two letters that are drawn side by side. */
const SYNTAX = /\]\([^()\n]{0,2000}\)|\]\[[^[\]\n]{0,200}\]|[*_~`[\]\\]/g;

/** Gives a quick test that is false only for Markdown that cannot hold the query. */
function mayHold(query: string): (source: string) => boolean {
  const words = (query.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => new RegExp(word, "iu"));

  return (source) => {
    const bare = source.replace(SYNTAX, "");
    return words.every((word) => word.test(source) || word.test(bare)) || /&#?\w+;/.test(source);
  };
}

const ADDRESS = /\]\([^()\s<]{0,2000}\)/g;
/** Syntax that may hide or change words on other lines than its own, once addresses are taken out. */
const FAR_SYNTAX = /\][(:]|&#?\w+;|\\[([]|\$\$/;
/** A line with one of these may hold words that are not drawn: a language, or a cell too many. */
const HIDING = /```|~~~|\|/;

/** Gives a function that counts a query in Markdown as it is drawn, and parses only where it must. */
export function markdownCounter(query: string): (text: MarkdownText) => number {
  const pattern = patternOf(query);
  const countIn = (text: string) => text.match(pattern)?.length ?? 0;
  const isWorthReading = mayHold(query);
  const isWord = /^\p{L}[\p{L}\p{N}]+$/u.test(query.trim());

  function isAsWritten(line: string): boolean {
    const count = countIn(line);
    if (countIn(line.replace(SYNTAX, "")) !== count) return false;
    return count === 0 || (!HIDING.test(line) && countIn(line.replace(ADDRESS, " ")) === count);
  }

  return ({ source, read }) => {
    if (!isWorthReading(source)) return 0;
    const isPlain =
      isWord &&
      !FAR_SYNTAX.test(source.replace(ADDRESS, " ")) &&
      source.split("\n").every(isAsWritten);
    return countIn(isPlain ? source : read());
  };
}
