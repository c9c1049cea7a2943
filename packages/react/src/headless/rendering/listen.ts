/** Hears events on their way down, without holding scrolling up. Returns how to stop. */
export function listen(
  target: EventTarget,
  types: readonly string[],
  listener: (event: Event) => void,
): () => void {
  const options = { capture: true, passive: true };
  for (const type of types) target.addEventListener(type, listener, options);

  return () => {
    for (const type of types) target.removeEventListener(type, listener, options);
  };
}

/** A subscription to something that never changes. */
export const never = () => () => {};
