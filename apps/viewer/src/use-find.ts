import { useEffect, useRef, useState, type FocusEvent } from "react";

/** The conversation's find bar: opened by Ctrl+F anywhere on the page, or at first with `wanted` typed in. */
export function useFind(wanted: string | undefined) {
  const [isOpen, setOpen] = useState(!!wanted);
  const untyped = useRef(wanted);

  // The browser's own find would miss all that is folded or out of view.
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== "f" || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
      event.preventDefault();
      setOpen(true);
    }

    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  /** The bar keeps its own text, and takes the focus when it opens. */
  function onFocus({ target }: FocusEvent): void {
    const text = untyped.current;
    if (!text || !(target instanceof HTMLInputElement && target.closest('[data-sf="find"]')))
      return;

    untyped.current = undefined;
    queueMicrotask(() => {
      target.setRangeText(text, 0, 0, "select");
      target.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }

  return { isOpen, setOpen, onFocus };
}
