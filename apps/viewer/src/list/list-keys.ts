import { useEffect, useRef, type KeyboardEvent, type RefObject } from "react";

const STEPS = new Map([
  ["ArrowDown", 1],
  ["ArrowUp", -1],
]);

/** The arrows go from the search field through the rows, and from a tick box to the next. */
export function onListKey(event: KeyboardEvent<HTMLElement>): void {
  const { target, currentTarget, nativeEvent } = event;
  const step = STEPS.get(event.key);
  if (!step || nativeEvent.isComposing || !(target instanceof HTMLElement)) return;

  const kind = target.matches("[type=checkbox]") ? "li input" : "[type=search], li a";
  const stops = [...currentTarget.querySelectorAll<HTMLElement>(kind)];
  if (!stops.includes(target)) return;

  event.preventDefault();
  stops[stops.indexOf(target) + step]?.focus();
}

/** `/` goes to the search field from anywhere but another field. */
export function useSlashKey(field: RefObject<HTMLInputElement | null>): void {
  useEffect(() => {
    function onKey(event: globalThis.KeyboardEvent): void {
      const { target, key, ctrlKey, metaKey } = event;
      const isTyping = target instanceof Element && target.matches("[type=text], [type=search]");
      if (key !== "/" || ctrlKey || metaKey || isTyping) return;

      event.preventDefault();
      field.current?.focus();
      field.current?.select();
    }

    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [field]);
}

/** On a narrow screen the list comes back in place of a session, and the focus with it. */
export function useFocusOnReturn(list: RefObject<HTMLElement | null>, isBehind: boolean): void {
  const wasBehind = useRef(isBehind);

  useEffect(() => {
    if (wasBehind.current && !isBehind)
      list.current?.querySelector<HTMLElement>('li a[tabindex="0"]')?.focus();
    wasBehind.current = isBehind;
  }, [list, isBehind]);
}
