/*
 * Some blocks grow long with nothing final at the top level: one paragraph, or a sub-list or fence
 * inside one item or quote. While such a block is the live end, its start is kept as it was drawn,
 * and only what follows is parsed. Once the block ends or changes its kind, all this is forgotten
 * and the block is parsed whole, so a finished message never depends on it.
 */
import type { Code, List, Nodes, Paragraph, RootContent } from "mdast";
import { cloneElement, type ReactNode } from "react";
import { decidedLength, isLoose, splitBlock } from "./cuts.ts";
import { childrenOf, isParent, type Parent } from "./elements.tsx";
import { parseLiveEnd } from "./live-end.ts";
import { paragraphCut } from "./paragraph-cut.ts";
import type { Block } from "./render.ts";
import { definitionsIn, lineStart, startOf } from "./syntax-tree.ts";

/** How many characters gather before more are kept. */
const STEP = 160;
/** A block shorter than this is cheap enough to parse whole. */
const LONG = 600;

type Tools = {
  parse: Parameters<typeof parseLiveEnd>[1];
  render: (nodes: readonly RootContent[], source: string) => Block[];
};

type Kept = {
  /** The source up to the cut, and what stands for it in a parse. */
  source: string;
  head: string;
  /** The long block as it was when last cut, and how many last children lead down to it. */
  node: Code | List | Paragraph;
  depth: number;
  /** What is kept of a fence, and of a list or paragraph. */
  code: string;
  children: ReactNode[];
};

/** A node, its last child, the last child of that, and so on. */
function lastNodes(node: Nodes | undefined): Nodes[] {
  return node ? [node, ...("children" in node ? lastNodes(node.children.at(-1)) : [])] : [];
}

/** Replaces the children of the element that is `depth` last children down. */
function graft(element: Parent, depth: number, change: (own: ReactNode[]) => ReactNode[]): Parent {
  const children = childrenOf(element);
  const at = children.findLastIndex(isParent);
  const last = children[at];

  if (depth === 0) return cloneElement(element, {}, change(children));
  return isParent(last)
    ? cloneElement(element, {}, children.with(at, graft(last, depth - 1, change)))
    : element;
}

/** The children as one render of the whole block has them, so that their DOM nodes outlive it. */
function join({ node, children }: Kept, own: readonly ReactNode[]): ReactNode[] {
  const all = [...children];

  // A list's head has its first item, which is drawn between two line breaks.
  for (const child of own.slice(node.type === "list" && all.length > 0 ? 3 : 0)) {
    const last = all.at(-1);

    if (typeof child === "string" && typeof last === "string") {
      all[all.length - 1] = last + child;
    } else if (isParent(child)) {
      // react-markdown's keys count the siblings of each tag: `li-0`, `li-1`.
      const tag = String(child.key).replace(/\d+$/, "");
      const twin = all.findLast(
        (one): one is Parent => isParent(one) && !!one.key?.startsWith(tag),
      );
      all.push(
        cloneElement(child, { key: tag + (Number(twin?.key?.slice(tag.length) ?? -1) + 1) }),
      );
    } else {
      all.push(child);
    }
  }
  return all;
}

/** `drawsParts` says that each block becomes one element, which a plugin may change. */
export function createLongBlock({ parse, render }: Tools, drawsParts: boolean) {
  let kept: Kept | undefined;
  let nextTry = LONG;

  const shortened = (source: string) => (kept?.head ?? "") + source.slice(kept?.source.length);

  /** The long block among freshly parsed nodes, if it is still their end and of the same kind. */
  function find(nodes: readonly RootContent[], { node, depth }: Kept) {
    const found = lastNodes(nodes[0])[depth];
    if (nodes.length !== 1 || found?.type !== node.type) return undefined;
    if (found.type === "paragraph") return found;
    if (startOf(found) !== startOf(node)) return undefined;

    if (found.type === "list" && node.type === "list") {
      if (isLoose(found) && !node.spread) return undefined;
      found.spread = node.spread;
    }
    return found;
  }

  /** Keeps all of `source` but its last `left` characters. `nodes` hold the part that is newly kept. */
  function keep(source: string, left: number, next: Kept, nodes: RootContent[], seam = "") {
    let { children } = next;
    const [block] = next.node.type === "code" ? [] : render(nodes, "");
    if (block)
      graft(
        block.element,
        next.depth,
        (own) => (children = join(next, seam ? [...own, seam] : own)),
      );
    kept = { ...next, source: source.slice(0, source.length - left), children };
  }

  function keepMore(source: string) {
    const short = shortened(source);
    const before = { source: "", code: "", children: [], ...kept };

    const words = drawsParts && !kept?.depth ? paragraphCut(short, parse) : undefined;
    if (words) {
      const next = { ...before, node: words.node, head: "", depth: 0 };
      keep(source, short.length - words.offset, next, [words.node], words.seam);
    }
    if (kept?.depth === 0 || !/^\s*[-*+>\d]/.test(short)) return;

    const decided = short.slice(0, decidedLength(short));
    const nodes = parse(decided).children;
    if (nodes.length !== 1 || definitionsIn(nodes).length > 0) return;

    const line = lastNodes(nodes[0]);
    const canSplit = (one: Nodes, depth: number) =>
      depth > 0 &&
      (one.type === "code" || (drawsParts && one.type === "list" && one.children.length > 2));
    const node = kept ? find(nodes, kept) : line.find(canSplit);
    if (node?.type !== "code" && node?.type !== "list") return;

    const split = splitBlock(node, decided);
    if (!split) return;
    const next = { ...before, node, head: "", depth: line.indexOf(node) };

    if (node.type === "list") {
      // The first item stays in the head, since `2.` cannot begin a list after a line of text.
      const [first, second] = node.children;
      const columns = [first, node.children.at(-1)].map((item) => item?.position?.start.column);
      if (!second || columns[0] !== columns[1]) return;

      next.head = short.slice(0, lineStart(short, startOf(second)));
      node.spread = isLoose(node);
      node.children.pop();
    } else if (split.done.type === "code") {
      next.head = short.slice(0, lineStart(short, startOf(node))) + split.head;
      next.code += split.done.value;
    }
    keep(source, short.length - split.offset, next, nodes);
  }

  function forget() {
    kept = undefined;
    nextTry = LONG;
  }

  /** Keeps more of a long block if it is time to. Where none can be kept, tries come ever less often. */
  function advance(source: string) {
    if (source.length < nextTry) return;
    keepMore(source);
    nextTry = source.length + STEP + (source.length - (kept?.source.length ?? 0)) / 2;
  }

  /** The live end, or `undefined` if `source` no longer ends in the long block. */
  function draw(source: string): Block | undefined {
    const known = kept;
    if (!known) return undefined;

    const short = shortened(source);
    const nodes = parseLiveEnd(short, parse).children;
    const node = find(nodes, known);
    if (node?.type === "code") node.value = known.code + node.value;

    const [block, other] = node ? render(nodes, short) : [];
    if (!block || other) {
      kept = undefined;
      return undefined;
    }
    if (node?.type === "code") return block;
    return { ...block, element: graft(block.element, known.depth, (own) => join(known, own)) };
  }

  return { advance, draw, forget };
}
