import { keeperAround, viewportAround } from "./scroll-keeper.ts";

/** Focus or a text selection is inside the element. */
export function holdsAttention(element: Element): boolean {
  const page = element.ownerDocument;
  if (element.contains(page.activeElement)) return true;

  const selection = page.getSelection();
  return !!selection && !selection.isCollapsed && selection.getRangeAt(0).intersectsNode(element);
}

/** The element holds the user's attention, or they have scrolled up to it. */
export function isBeingRead(element: Element): boolean {
  if (holdsAttention(element)) return true;

  const viewport = viewportAround(element);
  if (viewport && !keeperAround(viewport)?.isAway()) return false;

  const view = viewport?.getBoundingClientRect() ?? { top: 0, bottom: window.innerHeight };
  const { top, bottom } = element.getBoundingClientRect();
  // In a host's own list, the sign of having scrolled up is that the turn's end is out of view.
  const end = element.closest('[data-sf="turn"]')?.getBoundingClientRect().bottom ?? 0;
  return bottom > view.top && top < view.bottom && (!!viewport || end > view.bottom);
}
