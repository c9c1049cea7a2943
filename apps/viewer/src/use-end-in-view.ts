import { useEffect, type RefObject } from "react";

/**
 * Goes to the end of the conversation in an element whenever `moves` rises. A conversation follows
 * its end from there on, as it does when the user scrolls to it.
 */
export function useEndInView(holder: RefObject<HTMLElement | null>, moves: number): void {
  useEffect(() => {
    if (moves === 0) return undefined;

    // By then the store has drawn the step.
    const frame = requestAnimationFrame(() => {
      const viewport = holder.current?.querySelector('[data-sf="viewport"]');
      // Its own scroll height may include blank room that holds an earlier place still.
      const height = viewport?.firstElementChild?.firstElementChild?.getBoundingClientRect().height;
      if (viewport && height) viewport.scrollTop = Math.ceil(height - viewport.clientHeight);
    });
    return () => cancelAnimationFrame(frame);
  }, [holder, moves]);
}
