import { isTouchScreen } from "../../headless/rendering/touch-screen.ts";

/** The key belongs to an input method. Safari ends a composition before its Enter, and gives 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

export function isPlainEnter(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !event.shiftKey && !event.altKey && !isComposing(event);
}

/** A phone has no Shift+Enter, so its Enter makes a new line. With Ctrl or Cmd it sends there too. */
export function isSendKey(event: KeyboardEvent): boolean {
  return isPlainEnter(event) && (event.ctrlKey || event.metaKey || !isTouchScreen());
}
