import type { Nodes, PhrasingContent, Root } from "mdast";
import { holdsInlineText, walk } from "./syntax-tree.ts";

function split(node: PhrasingContent, block: Nodes): PhrasingContent[] {
  if ("children" in node) node.children = node.children.flatMap((child) => split(child, block));

  // A cell has no other way to break a line. Elsewhere, `<br>` is likelier to be talked about.
  if (node.type === "html" && block.type === "tableCell" && /^<br *\/?>$/i.test(node.value)) {
    return [{ type: "break" }];
  }
  if (node.type !== "text" || !node.value.includes("\n")) return [node];

  return node.value
    .split("\n")
    .flatMap((value): PhrasingContent[] => [{ type: "break" }, { ...node, value }])
    .slice(1);
}

/** Models mean a single line break as one, where CommonMark makes it a space. */
export function breakLines(tree: Root): void {
  walk(tree, (block) => {
    if (holdsInlineText(block)) block.children = block.children.flatMap((one) => split(one, block));
  });
}
