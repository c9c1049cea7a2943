import type { Root as HtmlTree } from "hast";
import type { Html, RootContent } from "mdast";
import { isValidElement } from "react";
import ReactMarkdown, { defaultUrlTransform } from "react-markdown";
import rehypeSanitize, { defaultSchema } from "rehype-sanitize";
import type { Processor } from "unified";
import { Citation, CITATION_TAG, markCitations } from "./citations.tsx";
import { Fence } from "./code-block.tsx";
import { childElements, type Parent } from "./elements.tsx";
import { harden, type Policy } from "./harden.ts";
import { breakLines } from "./line-breaks.ts";
import type { MarkdownOptions } from "../headless/props/markdown-context.ts";
import { hasHeadAndBody, Table } from "./table.tsx";

/** One top-level element. `tag` is what it stands for, whichever component draws it. */
export type Block = { tag: string; element: Parent };

export type Rendered = { blocks: Block[]; footnotes: Block[] };

/** Renders parsed blocks. `source` is the text they came from, for plugins that read it. */
export type Render = (nodes: readonly RootContent[], source: string) => Rendered;

type Options = Pick<MarkdownOptions, "remarkPlugins" | "rehypePlugins" | "components">;

const ATTRIBUTES: typeof defaultSchema.attributes = {
  ...defaultSchema.attributes,
  code: [["className", /^language-./], "dataStreaming"],
  span: [["className", "sf-literal"]],
  // It would load an image from any origin.
  source: [],
  // It describes the whole list, which is rendered a few items at a time.
  ul: [],
  ol: [],
};

const PROTOCOLS = { ...defaultSchema.protocols, href: ["http", "https", "mailto", "tel"] };

const urlTransform = (url: string) => (url.startsWith("tel:") ? url : defaultUrlTransform(url));

export function createRender(options: Options, policy: Policy, cites = false): Render {
  const schema = {
    ...defaultSchema,
    attributes: ATTRIBUTES,
    protocols: PROTOCOLS,
    clobberPrefix: policy.idPrefix,
  };
  const components = { pre: Fence, table: Table, [CITATION_TAG]: Citation, ...options.components };
  const remarkRehypeOptions = {
    clobberPrefix: "",
    footnoteBackLabel: policy.labels.footnoteBack,
    // The selector asks for the arrow as text; some systems would draw an emoji.
    footnoteBackContent: "↩\uFE0E",
    handlers: { html: (_: unknown, { value }: Html) => ({ type: "text" as const, value }) },
  };

  return (nodes, source) => {
    const tags: string[] = [];
    let hasFootnotes = false;

    function alreadyParsed(this: Processor) {
      this.parser = () => ({ type: "root", children: [...nodes] });
      return breakLines;
    }

    const finish = () => (tree: HtmlTree) => {
      // Blocks are counted and keyed, so each must be an element.
      tree.children = tree.children.flatMap((node) => {
        if (node.type === "element") return node;
        if (node.type !== "text" || !node.value.trim()) return [];
        return { type: "element", tagName: "p", properties: {}, children: [node] };
      });

      harden(tree, policy);
      if (cites) markCitations(tree);

      for (const node of tree.children) {
        if (node.type !== "element") continue;
        tags.push(node.tagName === "table" && !hasHeadAndBody(node) ? "" : node.tagName);
        hasFootnotes = "dataFootnotes" in node.properties;
      }
    };

    // It uses no hooks, and calling it gives elements that can be kept from one delta to the next.
    const root = ReactMarkdown({
      children: source,
      remarkPlugins: [...(options.remarkPlugins ?? []), alreadyParsed],
      remarkRehypeOptions,
      rehypePlugins: [[rehypeSanitize, schema], ...(options.rehypePlugins ?? []), finish],
      components,
      urlTransform,
    });
    if (!isValidElement<Parent["props"]>(root)) return { blocks: [], footnotes: [] };

    const blocks = childElements(root.props.children).map((element, at) => ({
      tag: tags[at] ?? "",
      element,
    }));
    const footnotes = hasFootnotes ? blocks.splice(-1) : [];
    return { blocks, footnotes };
  };
}
