import type { Definition, FootnoteDefinition, Nodes, PhrasingContent } from "mdast";

export type Definitions = readonly (Definition | FootnoteDefinition)[];

export const startOf = (node: Nodes) => node.position?.start.offset ?? 0;
export const endOf = (node: Nodes) => node.position?.end.offset ?? 0;

export function lineStart(source: string, offset: number): number {
  return offset === 0 ? 0 : source.lastIndexOf("\n", offset - 1) + 1;
}

/** Visits a node and then all that it holds, in reading order. */
export function walk(node: Nodes, visit: (node: Nodes) => void): void {
  visit(node);
  if ("children" in node) for (const child of node.children) walk(child, visit);
}

export function holdsInlineText(node: Nodes) {
  return node.type === "paragraph" || node.type === "heading" || node.type === "tableCell";
}

/** The innermost block at the end of a node. */
export function lastLeaf(node: Nodes): Nodes {
  const last = "children" in node && !holdsInlineText(node) ? node.children.at(-1) : undefined;
  return last ? lastLeaf(last) : node;
}

export function definitionsIn(nodes: readonly Nodes[]): Definitions {
  const found: Definitions[number][] = [];
  for (const root of nodes) {
    walk(root, (node) => {
      if (node.type === "definition" || node.type === "footnoteDefinition") found.push(node);
    });
  }
  return found;
}

/** Text that is shown exactly as it is, white space included, and that no later step looks into. */
export function literal(value: string): PhrasingContent {
  return {
    type: "inlineCode",
    value: "",
    data: {
      hName: "span",
      hProperties: { className: ["sf-literal"] },
      hChildren: [{ type: "text", value }],
    },
  };
}

export const isLiteral = (node: Nodes | undefined) => node?.data?.hName === "span";

/** Whether the text of a node's last block is one literal, as it is when a guard has refused it. */
export function endsInLiteral(node: Nodes): boolean {
  const leaf = lastLeaf(node);
  return holdsInlineText(leaf) && leaf.children.length === 1 && isLiteral(leaf.children[0]);
}
