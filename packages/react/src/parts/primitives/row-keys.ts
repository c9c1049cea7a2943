import type { KeyboardEvent, KeyboardEventHandler } from "react";

const ROW = "button.sf-row";

/** Up and Down move between rows, and Left and Right close and open one. */
export function onRowKey(event: KeyboardEvent<HTMLElement>): void {
  const { target, key, currentTarget } = event;
  const isPlain =
    !event.defaultPrevented && !event.altKey && !event.ctrlKey && !event.metaKey && !event.shiftKey;
  if (!isPlain || !(target instanceof HTMLElement) || !target.matches(ROW)) return;

  if (key === "ArrowUp" || key === "ArrowDown") {
    const rows = [...currentTarget.querySelectorAll<HTMLElement>(ROW)];
    const next = rows[rows.indexOf(target) + (key === "ArrowDown" ? 1 : -1)];
    if (!next) return;
    event.preventDefault();
    next.focus();
  } else if (key === "ArrowLeft" || key === "ArrowRight") {
    const opens = (key === "ArrowRight") === (getComputedStyle(target).direction === "ltr");
    if (target.getAttribute("aria-expanded") !== String(!opens)) return;
    event.preventDefault();
    target.click();
  }
}

/** A key handler for a part that stands alone. The host's own comes first. */
export function withRowKeys<Part extends HTMLElement>(
  given: KeyboardEventHandler<Part> | undefined,
) {
  return (event: KeyboardEvent<Part>): void => {
    given?.(event);
    onRowKey(event);
  };
}
