/* The items of a list and the rows of a table are rendered in batches, and joined here. */
import { cloneElement } from "react";
import { childElements, onOwnLines, type Parent } from "./elements.tsx";
import type { Block } from "./render.ts";

const LONG_LIST = 32;

export const hasRows = ({ tag }: Block) => tag === "ul" || tag === "ol" || tag === "table";

function firstNumber({ element: { props } }: Block): number {
  return "start" in props ? Number(props.start) : 1;
}

/** The `earlier` rows of `shell`, then those of `batch`, each keyed by its place in the whole. */
export function addRows(
  shell: Block,
  earlier: readonly Parent[],
  { tag, element }: Block,
): Parent[] {
  const holder = tag === "table" ? childElements(element.props.children)[1] : element;

  const added = childElements(holder?.props.children).map((row, index) => {
    const key = earlier.length + index;
    // Some browsers lose count of items that are contained, as those of a long list are.
    const props = tag === "ol" ? { key, value: firstNumber(shell) + key } : { key };
    return cloneElement(row, props);
  });
  return [...earlier, ...added];
}

export function withRows(shell: Block, rows: readonly Parent[]): Parent {
  const { tag, element } = shell;

  if (tag === "table") {
    const parts = childElements(element.props.children).map((part, index) =>
      index === 1 ? cloneElement(part, {}, rows) : part,
    );
    return cloneElement(element, {}, parts);
  }

  const marks: Record<string, string> = {};
  if (rows.length > LONG_LIST) marks["data-long"] = "";
  if (tag === "ol" && firstNumber(shell) + rows.length > 100) marks["data-wide"] = "";
  return cloneElement(element, marks, onOwnLines(rows));
}
