import { isTouchScreen } from "../../headless/rendering/touch-screen.ts";

/** Nothing has the focus, or only what was just pressed, such as a "New chat" button. */
function isFocusFree(page: Document): boolean {
  const { activeElement, body } = page;
  return (
    !activeElement || activeElement === body || activeElement.matches(":is(button, a):not([role])")
  );
}

/** In a frame, the user may be typing in the page around it. One of another origin cannot be asked. */
function isPageFree(view: Window): boolean {
  if (!isFocusFree(view.document)) return false;
  if (view.parent === view || view.document.hasFocus()) return true;
  return !!view.frameElement && isPageFree(view.parent);
}

/** Focuses a field, unless that would interrupt the user, move the page or open a phone's keyboard. */
export function offerFocus(field: HTMLElement): void {
  const { top, bottom } = field.getBoundingClientRect();
  // Out of view, the first key would scroll the page to it.
  const isInView = bottom > 0 && top < window.innerHeight;
  if (isInView && !isTouchScreen() && isPageFree(window)) field.focus({ preventScroll: true });
}
