import { BREAK } from "./pattern.ts";
import type { Place } from "./places.ts";

/** A line that offers the rest of something long. */
export const MORE = ".sf-note > .sf-link";

/** What is not searched: text for screen readers, clocks, controls, raw data and the run summary. */
const NOT_CONTENT = `.sf-hidden, .sf-time, .sf-link, .sf-copy, .sf-rest, .sf-strip, .sf-note:has(> .sf-link),
  .sf-facts ~ *, .sf-message-actions, [data-sf="footer"] > :not(.sf-row), [data-sf="versions"], [data-footnote-ref], [data-footnote-backref], textarea, svg`;

/** A phrase may span these. Any other element ends it. */
const INLINE = /^(?:SPAN|BDI|A|B|I|STRONG|EM|CODE|DEL|INS|SUB|SUP|MARK|BR)$/;

/** These are set apart from what they follow, with or without a space. */
const SPACED = "br, .sf-sentence > :not(.sf-flags)";

/** The elements that draw a place. Where a host's part has replaced them, its whole member. */
export function elementsOf(viewport: Element, { turnId, list, path, selector }: Place): Element[] {
  const memberOf = (id: string) => `[data-member="${CSS.escape(id)}"]`;
  let member = viewport.querySelector(memberOf(turnId));
  if (list) member = member?.querySelector(list) ?? null;
  for (const id of path) member = member?.querySelector(memberOf(id)) ?? null;
  if (!member) return [];

  const own = member.closest("[data-member]");
  const parts = selector
    ? [...member.querySelectorAll(selector)].filter((part) => part.closest("[data-member]") === own)
    : [];
  return parts.length > 0 ? parts : [member];
}

/** Each match in what some elements say, in order. Live ranges would slow each change to the page. */
export function rangesIn(
  elements: readonly Element[],
  pattern: RegExp,
  limit = Infinity,
): StaticRange[] {
  const nodes: { node: Text; start: number }[] = [];
  let text = "";

  function read(node: Node): void {
    if (node instanceof Text) {
      nodes.push({ node, start: text.length });
      text += node.data;
    } else if (node instanceof Element && !node.matches(NOT_CONTENT)) {
      const edge = INLINE.test(node.tagName) && !node.hasAttribute("data-line") ? "" : BREAK;
      text += node.matches(SPACED) ? " " : edge;
      for (let child = node.firstChild; child; child = child.nextSibling) read(child);
      text += edge;
    }
  }
  elements.forEach(read);

  // Matches come in order, so the search for a node goes on from the last one.
  let at = 0;
  function pointAt(offset: number, isEnd: boolean): [Node, number] | undefined {
    while ((nodes[at + 1]?.start ?? Infinity) <= offset - Number(isEnd)) at++;
    const found = nodes[at];
    return found && [found.node, Math.min(found.node.length, offset - found.start)];
  }

  const ranges: StaticRange[] = [];
  for (const { index, 0: match } of text.matchAll(pattern)) {
    const [from, to] = [pointAt(index, false), pointAt(index + match.length, true)];
    if (!from || !to || ranges.length === limit) break;

    const [[startContainer, startOffset], [endContainer, endOffset]] = [from, to];
    ranges.push(new StaticRange({ startContainer, startOffset, endContainer, endOffset }));
  }
  return ranges;
}
