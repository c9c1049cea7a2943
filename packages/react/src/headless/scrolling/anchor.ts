import type { View } from "./scroller.ts";

/** Scrolling down to within this many pixels of the end starts following again. */
export const NEAR_END = 32;

/** How long a toggled header is held still, since its details may arrive in more than one step. */
export const HOLD_MS = 400;

/** An element, and how far from the start of the content it was. */
export type Mark = { readonly element: Element; readonly offset: number };

/** Parts that are drawn or replaced whole, so that nothing inside them makes a better anchor. */
const LEAVES = "p, pre, li, tr, button, h1, h2, h3, h4, h5, h6, [data-pending]";

export function offsetOf(element: Element | Range, content: Element): number {
  return element.getBoundingClientRect().top - content.getBoundingClientRect().top;
}

/** The element and all that holds it, innermost first, in case the inner ones are removed. */
export function marksFrom(element: Element | undefined, content: Element): Mark[] {
  const marks: Mark[] = [];
  for (let at: Element | null | undefined = element; at && at !== content; at = at.parentElement) {
    marks.push({ element: at, offset: offsetOf(at, content) });
  }
  return marks;
}

/** How far the innermost mark that is still in the page has moved. */
export function shiftOf(marks: readonly Mark[], content: Element): number {
  const mark = marks.find(({ element }) => content.contains(element));
  return mark ? offsetOf(mark.element, content) - mark.offset : 0;
}

function overlaps(element: Element, view: View): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && bottom > view.top && top < view.bottom;
}

export function pendingCardIn(content: Element, view: View): Element | undefined {
  return [...content.querySelectorAll("[data-pending]")].find((card) => overlaps(card, view));
}

/** The first thing in view. A spacer is none, nor the row that loads older turns: members take their place. */
export function firstIn(parent: Element, view: View): Element | undefined {
  for (const child of parent.children) {
    if (child.matches(".sf-gap, .sf-older") || !overlaps(child, view)) continue;

    const isLeaf = child.matches(LEAVES) || !child.firstElementChild;
    const found = isLeaf ? child : firstIn(child, view);
    if (found) return found;
  }
  return undefined;
}

/** A place in a conversation that outlasts its elements. */
export type Bookmark = {
  /** The ids of the members that hold it, outermost first. */
  readonly path: readonly string[];
  /** How far the view's top is below the top of the innermost. */
  readonly offset: number;
};

export function bookmarkAt(marks: readonly Mark[], top: number): Bookmark | undefined {
  const members = marks.filter(({ element }) => element.hasAttribute("data-member"));
  const path = members.map(({ element }) => element.getAttribute("data-member") ?? "").reverse();
  return members[0] && { path, offset: top - members[0].offset };
}

/** Where a bookmark is now. If its row has been closed since, that is the start of what held it. */
export function positionOf({ path, offset }: Bookmark, content: Element): number | undefined {
  let found: Element | undefined;

  for (const id of path) {
    const members = [...(found ?? content).querySelectorAll("[data-member]")];
    const member = members.find(
      (each) =>
        each.getAttribute("data-member") === id &&
        (each.parentElement?.closest("[data-member]") ?? undefined) === found,
    );
    if (!member) return found && offsetOf(found, content);
    found = member;
  }
  return found && offsetOf(found, content) + offset;
}
