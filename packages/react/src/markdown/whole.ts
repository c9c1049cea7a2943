/* Draws a message from one parse of all its text. `incremental.ts` gives the same elements for less. */
import { cloneElement, type ReactElement } from "react";
import { onOwnLines, type Parent } from "./elements.tsx";
import { inLineGroups } from "./line-groups.tsx";
import { parseLiveEnd } from "./live-end.ts";
import type { Parse } from "./parse.ts";
import type { Block, Render } from "./render.ts";
import { addRows, hasRows, withRows } from "./rows.ts";

export type Pipeline = {
  parse: Parse;
  render: Render;
  /** A plugin may need the whole text, to number headings for instance. */
  hasPlugins: boolean;
};

/** What has been drawn of a list or table that is still growing. */
export type Drawn = { shell?: Block; rows: Parent[] };

/** Gives blocks their keys, and the first of them the rows that it already has. */
export function place(blocks: readonly Block[], first: number, growing?: Drawn): Parent[] {
  return blocks.map((block, index) => {
    const { shell = block, rows = [] } = (index === 0 && growing) || {};
    const whole = hasRows(block)
      ? withRows(shell, addRows(shell, rows, block))
      : inLineGroups(block);
    return cloneElement(whole, { key: first + index });
  });
}

export const placeFootnotes = (blocks: readonly Block[]) =>
  blocks.map(({ element }) => cloneElement(element, { key: "footnotes" }));

export function wholeBlocks(
  { parse, render }: Pipeline,
  text: string,
  streaming: boolean,
): Parent[] {
  const parseAlone = (source: string) => parse(source, []);
  const tree = streaming ? parseLiveEnd(text, parseAlone) : parseAlone(text);
  const { blocks, footnotes } = render(tree.children, text);
  return [...place(blocks, 0), ...placeFootnotes(footnotes)];
}

/** It keeps nothing from one text to the next. */
export function createWhole(pipeline: Pipeline) {
  return (text: string, streaming: boolean): ReactElement[] =>
    onOwnLines(wholeBlocks(pipeline, text, streaming));
}
