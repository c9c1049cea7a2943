import type { Element, Parents, Root } from "hast";
import type { MarkdownLabels } from "../headless/props/markdown-context.ts";
import { hasEndlessWord } from "./plain-text.tsx";
import { isFromOrigins, opensInPlace, safeUrl } from "./safe-url.ts";

export type Policy = {
  /** Starts every id, so that the footnotes of two messages stay apart. */
  idPrefix: string;
  imageOrigins: readonly string[];
  labels: Pick<MarkdownLabels, "image" | "task" | "footnotes" | "footnoteBack">;
};

type Rule = (node: Element, policy: Policy, inLink: boolean) => void;

const link: Rule = (node, { idPrefix }, inLink) => {
  const { properties } = node;
  const target = String(properties["href"] ?? "");
  const href = inLink ? undefined : safeUrl(target);

  if ("dataFootnoteRef" in properties || "dataFootnoteBackref" in properties) {
    properties["href"] = `#${idPrefix}${target.slice(1)}`;
    delete properties["ariaDescribedBy"];
  } else if (href) {
    Object.assign(properties, { href, target: "_blank", rel: ["noopener", "noreferrer"] });
  } else if (inLink || !opensInPlace(target)) {
    node.tagName = "span";
    node.properties = {};
  }
};

const image: Rule = (node, policy, inLink) => {
  const { src, alt, title } = node.properties;

  if (isFromOrigins(String(src), policy.imageOrigins)) {
    node.properties = { src: safeUrl(String(src)), alt, title, referrerPolicy: "no-referrer" };
    return;
  }

  node.tagName = "a";
  node.properties = { href: src, title };
  node.children = [{ type: "text", value: String(alt || policy.labels.image) }];
  link(node, policy, inLink);
};

const RULES = new Map<string, Rule>([
  ["a", link],
  ["img", image],
  [
    "input",
    ({ properties }, { labels }) => {
      properties["ariaLabel"] ??= labels.task;
    },
  ],
  [
    "section",
    (node, { labels }) => {
      if (!("dataFootnotes" in node.properties)) return;
      // A name in place of the heading, which is not part of the message's text or outline.
      node.children = node.children.slice(1);
      node.properties = { dataFootnotes: true, role: "group", ariaLabel: labels.footnotes };
    },
  ],
]);

const TEXT_BLOCK = /^(?:p|h\d|ul|ol|blockquote)$/;

/** Code, formulas and addresses say nothing of the language around them, so `dir="auto"` must skip them. */
function isLeftToRight({ tagName, properties, children: [first] }: Element): boolean {
  if (tagName === "a") return first?.type === "text" && /^(?:https?:|www\.)/.test(first.value);
  return tagName === "code" || String(properties["className"]) === "katex";
}

/** The last word on links and images, after every plugin: where they may lead and what may load. */
export function harden(tree: Root, policy: Policy): void {
  function visit(parent: Parents, inLink: boolean, inDirected: boolean) {
    for (const node of parent.children) {
      if (node.type === "text" && parent.type === "element" && hasEndlessWord(node.value)) {
        parent.properties["dataEndless"] = "";
      }
      if (node.type !== "element") continue;
      RULES.get(node.tagName)?.(node, policy, inLink);

      if (isLeftToRight(node)) node.properties["dir"] ??= "ltr";

      // Only the outermost: `dir="auto"` does not look into children that have a `dir` of their own.
      const directed = TEXT_BLOCK.test(node.tagName);
      if (directed && !inDirected) node.properties["dir"] ??= "auto";
      visit(node, inLink || node.tagName === "a", inDirected || directed);
    }
  }

  visit(tree, false, false);
}
