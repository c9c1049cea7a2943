"use client";

import { useState, type KeyboardEvent } from "react";

/** Whether the find bar is open, controlled or not, and the key that opens it. */
export function useFindOpen(
  hasKey: boolean | undefined,
  controlled: boolean | undefined,
  onChange: ((open: boolean) => void) | undefined,
) {
  const [own, setOwn] = useState(false);

  function setOpen(open: boolean): void {
    setOwn(open);
    onChange?.(open);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const isFind = (event.ctrlKey || event.metaKey) && !event.shiftKey && /^f$/i.test(event.key);
    if (!hasKey || !isFind || event.nativeEvent.defaultPrevented) return;

    event.preventDefault();
    setOpen(true);
    const field = event.currentTarget.querySelector<HTMLInputElement>(".sf-find input");
    field?.focus();
    field?.select();
  }

  return { isOpen: controlled ?? own, setOpen, onKeyDown };
}
