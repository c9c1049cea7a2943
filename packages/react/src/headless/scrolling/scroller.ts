/** The top and bottom of what can be seen, as `getBoundingClientRect` counts. */
export type View = { readonly top: number; readonly bottom: number };

export function viewportAround(element: Element): HTMLElement | null {
  return element.closest<HTMLElement>('[data-sf="viewport"]');
}

/** The conversation was given no height, so it is as tall as its turns and something else scrolls. */
export function growsWithContent(viewport: Element): boolean {
  const content = viewport.firstElementChild?.firstElementChild;
  return viewport.clientHeight > 0 && viewport.clientHeight === content?.clientHeight;
}

/** What scrolls an element: the nearest box around it that overflows, or else the page. */
export function scrollerOf(element: Element): Element {
  const { body, documentElement, scrollingElement } = element.ownerDocument;
  // The body's overflow is the page's, unless the root has its own.
  const page = getComputedStyle(documentElement).overflowY === "visible" ? body : documentElement;

  for (let at = element.parentElement; at && at !== page; at = at.parentElement) {
    const { overflowY, position } = getComputedStyle(at);
    const scrolls = /auto|scroll/.test(overflowY) && at.scrollHeight > at.clientHeight + 1;
    // Scrolling the page would not move what is in a fixed box.
    if (scrolls || position === "fixed") return at;
  }
  return scrollingElement ?? documentElement;
}

const isPage = (scroller: Element) => scroller === scroller.ownerDocument.scrollingElement;

export function viewOf(scroller: Element): View {
  const top = isPage(scroller) ? 0 : scroller.getBoundingClientRect().top + scroller.clientTop;
  return { top, bottom: top + scroller.clientHeight };
}

/** The `root` for an IntersectionObserver that is to say whether an element is scrolled into view. */
export function observerRootOf(element: Element): Element | Document {
  const viewport = viewportAround(element);
  if (viewport && !growsWithContent(viewport)) return viewport;

  const scroller = scrollerOf(element);
  return isPage(scroller) ? element.ownerDocument : scroller;
}
