import { keeperAround } from "../../headless/scrolling/scroll-keeper.ts";
import type { Hit } from "./search.ts";

/** Text that is there for screen readers, or that is a control's own. */
const NOT_CONTENT = ".sf-hidden, .sf-time, .sf-link";

/** More than this in one place tell the reader nothing. */
const MAX_RANGES = 1000;

function elementOf(viewport: Element, { turnId, path, selector }: Hit): Element | undefined {
  let element = viewport;

  for (const id of [turnId, ...path]) {
    const member = element.querySelector(`[data-member="${CSS.escape(id)}"]`);
    if (!member) return undefined;
    element = member;
  }
  return (selector && element.querySelector(selector)) || element;
}

function rangesIn(element: Element, pattern: RegExp): Range[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes: { node: Node; start: number }[] = [];
  let text = "";

  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement?.closest(NOT_CONTENT)) continue;
    nodes.push({ node, start: text.length });
    text += node.textContent;
  }

  const ranges: Range[] = [];
  for (const { index, 0: match } of text.matchAll(pattern)) {
    const from = nodes.findLast(({ start }) => start <= index);
    const to = nodes.findLast(({ start }) => start < index + match.length);
    if (!from || !to || ranges.length === MAX_RANGES) break;

    const range = new Range();
    range.setStart(from.node, index - from.start);
    range.setEnd(to.node, index + match.length - to.start);
    ranges.push(range);
  }
  return ranges;
}

/**
 * Highlights a hit and brings it into view, without changing the page's text or its selection. A
 * hit that is not drawn, as beyond the preview of a large output, gets its whole row marked.
 * Returns how to undo it.
 */
export function showHit(viewport: HTMLElement, hit: Hit, pattern: RegExp | undefined): () => void {
  const element = elementOf(viewport, hit);
  if (!element) return () => {};

  // Browsers without the highlight API mark the whole row too.
  const highlights = typeof Highlight === "undefined" ? undefined : CSS.highlights;
  let target: Range | undefined;

  function paint(): void {
    if (!element) return;
    const ranges = pattern ? rangesIn(element, pattern) : [];
    const current = ranges[hit.nth] ?? ranges.at(-1);

    element.setAttribute("data-found", current && highlights ? "text" : "whole");
    highlights?.set("sf-match", new Highlight(...ranges.filter((range) => range !== current)));
    highlights?.set("sf-current", new Highlight(...(current ? [current] : [])));

    if (current && !target) scrollTo(current);
    target = current;
  }

  function scrollTo(place: Range | Element): void {
    keeperAround(viewport)?.reveal(place);
    const code =
      place instanceof Range ? place.startContainer.parentElement?.closest("pre") : undefined;
    if (code)
      code.scrollLeft +=
        place.getBoundingClientRect().left -
        code.getBoundingClientRect().left -
        code.clientWidth / 2;
  }

  paint();
  if (!target) scrollTo(element);

  // Details and highlighted code may arrive later, and replace the nodes that the ranges are on.
  const observer = new MutationObserver(paint);
  observer.observe(element, { childList: true, characterData: true, subtree: true });

  return () => {
    observer.disconnect();
    element.removeAttribute("data-found");
    highlights?.delete("sf-match");
    highlights?.delete("sf-current");
  };
}
