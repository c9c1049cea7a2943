import { scrollerOf, viewOf } from "./scroller.ts";

/** What ends a page within this share of the view, such as a composer, is kept in view too. */
const TAIL_SHARE = 0.4;

/** The room under the last line, where more than that follows. */
const GAP = 16;

/** Where content stands in the page or list that scrolls it. */
export function measure(content: Element) {
  const scroller = scrollerOf(content);
  const view = viewOf(scroller);
  const box = content.getBoundingClientRect();
  const { scrollTop, scrollHeight, clientHeight } = scroller;

  const after = scrollHeight - scrollTop - (box.bottom - view.top);
  const endsPage = after <= clientHeight * TAIL_SHARE;
  const padding = parseFloat(getComputedStyle(scroller).scrollPaddingBottom) || GAP;
  const room = endsPage ? after : padding;

  return {
    scroller,
    scrollTop,
    view,
    box,
    room,
    endsPage,
    /** How far there is to scroll to the end. It is negative past the end. */
    left: box.bottom + room - view.bottom,
  };
}

export type Measures = ReturnType<typeof measure>;

/** A turn that begins in view is followed, as is one that a host has just put under its list. */
export function startsInView({ box, view, endsPage }: Measures): boolean {
  const reach = endsPage ? (view.bottom - view.top) / 2 : 0;
  return box.top >= view.top - 1 && box.top < view.bottom + reach;
}

/**
 * How far the browser has scrolled to hold still what lies under content that grew, such as a
 * footer. That carries off the text being read. It shows as a scroll of exactly the growth.
 */
export function anchoredBelow(now: Measures, before: Measures): number {
  const grown = now.box.height - before.box.height;
  const scrolled = now.scrollTop - before.scrollTop;
  const wasInView = before.box.bottom > before.view.top;
  return wasInView && Math.abs(grown) >= 1 && Math.abs(scrolled - grown) < 1 ? scrolled : 0;
}
