import type { Nodes, Paragraph, PhrasingContent, Root } from "mdast";
import { literal, walk } from "./syntax-tree.ts";

/** Puts back the line breaks and indentation that Markdown drops, for text that a person typed. */
export function keepLines(tree: Root, source: string): void {
  const lines = source.split("\n");
  const lineOf = (node: Nodes) => (node.position?.start.line ?? 1) - 1;
  const columnOf = (node: Nodes) => (node.position?.start.column ?? 1) - 1;

  /** `margin` is the width that belongs to the quotes and lists around the paragraph. */
  function restore(paragraph: Paragraph, margin: number) {
    const indent = (line: number) => /^[ \t>]*/.exec(lines[line] ?? "")?.[0].slice(margin) ?? "";
    const newLine = (line: number) => literal(`\n${indent(line)}`);

    function split(node: PhrasingContent): PhrasingContent[] {
      if (node.type === "break") return [newLine(lineOf(node) + 1)];
      if ("children" in node) node.children = node.children.flatMap(split);
      if (node.type !== "text") return [node];

      return node.value.split("\n").flatMap((value, index) => {
        const text = { ...node, value };
        return index === 0 ? [text] : [newLine(lineOf(node) + index), text];
      });
    }

    const first = margin === 0 ? indent(lineOf(paragraph)).slice(0, columnOf(paragraph)) : "";
    paragraph.children = paragraph.children.flatMap(split);
    if (first) paragraph.children.unshift(literal(first));
  }

  walk(tree, (parent) => {
    if (!("children" in parent)) return;

    parent.children.forEach((node, index) => {
      if (node.type === "paragraph") restore(node, parent === tree ? 0 : columnOf(node));

      // Four spaces would make a code block, and be lost in making it.
      const line = lineOf(node);
      if (node.type === "code" && !/^(```|~~~)/.test(lines[line]?.slice(columnOf(node)) ?? "")) {
        const typed =
          parent === tree
            ? lines.slice(line, node.position?.end.line).join("\n")
            : node.value.replace(/^/gm, "    ");
        const children = [literal(typed)];
        parent.children[index] = { type: "paragraph", children, position: node.position };
      }
    });
  });
}
