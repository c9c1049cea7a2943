import { keeperAround } from "./scroll-keeper.ts";
import { growsWithContent, scrollerOf, viewOf, viewportAround } from "./scroller.ts";
import { hasSelection } from "./selection.ts";

/** Focus or a text selection is inside the element. */
export function holdsAttention(element: Element): boolean {
  return element.contains(element.ownerDocument.activeElement) || hasSelection(element);
}

/** The element holds the user's attention, or they have scrolled up to it. */
export function isBeingRead(element: Element): boolean {
  if (holdsAttention(element)) return true;

  const viewport = viewportAround(element);
  if (viewport && !keeperAround(viewport)?.isAway()) return false;

  const view = viewOf(viewport && !growsWithContent(viewport) ? viewport : scrollerOf(element));
  const { top, bottom } = element.getBoundingClientRect();
  // In a host's own list, the sign of having scrolled up is that the turn's end is out of view.
  const end = element.closest('[data-sf="turn"]')?.getBoundingClientRect().bottom ?? 0;
  return bottom > view.top && top < view.bottom && (!!viewport || end > view.bottom + 1);
}
