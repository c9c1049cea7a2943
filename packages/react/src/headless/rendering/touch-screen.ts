/** A finger is the main pointer, so the keyboard is likely to be drawn on the screen. */
export function isTouchScreen(): boolean {
  return typeof matchMedia === "function" && matchMedia("(pointer: coarse)").matches;
}
