/* The items of a list and the rows of a table are rendered in batches, and joined here. */
import { cloneElement } from "react";
import { childElements, type Block, type Parent } from "./render.ts";

export const hasRows = ({ tag }: Block) => tag === "ul" || tag === "ol" || tag === "table";

/** A block's rows, keyed by their place in the whole block, where the first of them is `first`. */
export function rowsOf(block: Block, first: number): Parent[] {
  const holder = block.tag === "table" ? childElements(block.element)[1] : block.element;
  const rows = holder ? childElements(holder) : [];
  return rows.map((row, index) => cloneElement(row, { key: first + index }));
}

export function withRows({ tag, element }: Block, rows: readonly Parent[]): Block {
  if (tag !== "table") return { tag, element: cloneElement(element, {}, onOwnLines(rows)) };

  const parts = childElements(element).map((part, index) =>
    index === 1 ? cloneElement(part, {}, rows) : part,
  );
  return { tag, element: cloneElement(element, {}, parts) };
}

/** Line breaks between elements draw nothing, but keep their words apart in `textContent`. */
export function onOwnLines(elements: readonly Parent[]) {
  return elements.flatMap((element, index) => (index === 0 ? [element] : ["\n", element]));
}
