/* A browser lays out a paragraph's text as a whole, so one of very many lines is cut into blocks. */
import { cloneElement, memo, type ReactNode } from "react";
import { childrenOf, isParent, type Parent } from "./elements.tsx";
import type { Block } from "./render.ts";

const LINES_PER_GROUP = 24;

const Lines = memo(
  function Lines({ nodes }: { nodes: readonly ReactNode[] }) {
    return <span className="sf-paragraph-lines">{nodes}</span>;
  },
  ({ nodes: before }, { nodes }) =>
    before.length === nodes.length && before.every((node, at) => node === nodes[at]),
);

/** The first lines stay where they are, so that they keep their DOM nodes as the paragraph grows. */
export function inLineGroups({ tag, element }: Block): Parent {
  if (tag !== "p") return element;

  const groups: ReactNode[][] = [[]];
  let lines = 0;
  for (const child of childrenOf(element)) {
    (groups[Math.floor(lines / LINES_PER_GROUP)] ??= []).push(child);
    // react-markdown's keys name the tag, whichever component draws it.
    if (isParent(child) && child.key?.startsWith("br-")) lines++;
  }

  const [first = [], ...others] = groups;
  if (others.length === 0) return element;
  return cloneElement(element, {}, [
    ...first,
    ...others.map((nodes, at) => <Lines key={at} nodes={nodes} />),
  ]);
}
