import type { Nodes } from "mdast";
import { createParser } from "../../markdown/parse.ts";
import { BREAK } from "./pattern.ts";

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
export function mayHold(query: string): (text: MarkdownText) => boolean {
  const words = (query.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => new RegExp(word, "iu"));

  return ({ source }) => {
    const bare = source.replace(SYNTAX, "");
    return words.every((word) => word.test(source) || word.test(bare)) || /&#?\w+;/.test(source);
  };
}
