/* Where parsing can start afresh and still give what one parse of the whole text would. */
import type { List, RootContent } from "mdast";
import { finalCode } from "./nested-fences.ts";
import { endOf, lineStart, startOf } from "./syntax-tree.ts";

const INDENTED = /^(?: {4}| {0,3}\t)/;
/** The start of a paragraph, an item or a heading, up to a letter that rules out anything else. */
const DECIDED_START = /^(?:(?:[-*+]|\d{1,9}[.)]|#{1,6}) [[`]?)?[*_]{0,3}\p{L}/u;
const FENCE = /^(?:```|~~~)/;

function firstLine(node: RootContent, source: string): string {
  const start = lineStart(source, startOf(node));
  return source.slice(start, afterLines(source, start, 1));
}

function afterLines(source: string, offset: number, count: number): number {
  for (let line = 0; line < count; line++)
    offset = source.indexOf("\n", offset) + 1 || source.length;
  return offset;
}

/** How much of a growing text has a block structure that no more text can change. */
export function decidedLength(text: string): number {
  const complete = lineStart(text, text.length);
  return complete + (DECIDED_START.exec(text.slice(complete))?.[0].length ?? 0);
}

/** Whether `node` would be read the same without `previous`, and all before it is final. */
export function startsAfresh(node: RootContent, previous: RootContent, source: string): boolean {
  if (!node.position || !previous.position) return false;

  const line = firstLine(node, source);
  // Indented code lasts through blank lines, and what follows is read as interrupting it.
  if (INDENTED.test(line) || INDENTED.test(firstLine(previous, source))) return false;
  if (/\n[ \t]*\n/.test(source.slice(endOf(previous) - 1, startOf(node)))) return true;

  // The lines after a definition may yet turn out to be its title.
  if (previous.type === "definition") return node.type === "definition";
  if (previous.type === "heading" || previous.type === "code") return true;
  return node.type !== "paragraph" && /^(?:\||#+ |```|(?:[-*+]|1\.) +[^\s>*+\d-])/.test(line);
}

export const isLoose = (list: List) => Boolean(list.spread || list.children.some((i) => i.spread));

/** A block that is still growing, split before the line, row or item that may not be whole. */
export type Split = {
  /** Where the part that can still change begins. */
  offset: number;
  /** The lines to put before that part, so that it parses as it does in its place. */
  head: string;
  /** The part that is final. */
  done: RootContent;
};

/** `source` must end where `decidedLength` says. */
export function splitBlock(node: RootContent, source: string): Split | undefined {
  const start = lineStart(source, startOf(node));
  const head = (lines: number) => source.slice(start, afterLines(source, start, lines));

  if (node.type === "code" && FENCE.test(source.slice(startOf(node)))) {
    const value = finalCode(node, head(1));
    const offset = afterLines(source, start, value.split("\n").length);
    return value ? { offset, head: head(1), done: { ...node, value } } : undefined;
  }

  if (node.type === "table") {
    const offset = lineStart(source, Math.min(endOf(node) + 1, source.length));
    const children = node.children.filter((row) => startOf(row) < offset);
    if (children.length < 2) return undefined;

    // The header has been rendered by now, and an empty one is quicker to parse.
    const header = `${"| ".repeat(node.align?.length ?? 0)}|\n`;
    return { offset, head: header + head(2).slice(head(1).length), done: { ...node, children } };
  }

  if (node.type === "list" && node.children.length > 1) {
    const done = { ...node, spread: isLoose(node), children: node.children.slice(0, -1) };
    return { offset: lineStart(source, startOf(node.children.at(-1) ?? node)), head: "", done };
  }

  return undefined;
}
