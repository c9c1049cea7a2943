"use client";

import { useRef, type KeyboardEvent, type MouseEvent, type PointerEvent } from "react";

/** How far a button may move under a press, in pixels, before the press is void. */
const TOLERANCE = 3;

type Press = {
  /** Where the button was as the pointer went down. A key has none. */
  readonly box?: DOMRect;
  readonly isEarly: boolean;
  readonly subject: string | undefined;
};

/**
 * Makes the handlers of a button that decides something. A press counts only if it began after the
 * card had arrived, on the request that is there now, and the button has stayed where it was.
 */
export function useMeantPress(isArriving: boolean, subject?: string) {
  const press = useRef<Press>(undefined);

  return (onPress: () => void) => ({
    onPointerDown({ currentTarget }: PointerEvent<HTMLElement>): void {
      press.current = { box: currentTarget.getBoundingClientRect(), isEarly: isArriving, subject };
    },

    onKeyDown(event: KeyboardEvent<HTMLElement>): void {
      if (event.key !== "Enter" && event.key !== " ") return;
      // A key that is held down would go on to answer the next request too.
      if (event.repeat) event.preventDefault();
      else press.current = { isEarly: isArriving, subject };
    },

    onClick({ currentTarget, detail }: MouseEvent<HTMLElement>): void {
      const isByPointer = detail > 0;
      const before = isByPointer === !!press.current?.box ? press.current : undefined;
      const now = currentTarget.getBoundingClientRect();
      press.current = undefined;

      const hasMoved =
        before?.box && Math.hypot(now.x - before.box.x, now.y - before.box.y) > TOLERANCE;
      const isEarly = isArriving || (before && (before.isEarly || before.subject !== subject));
      // The second half of a double click lands on the next card, once this one has shrunk.
      if (!isEarly && !hasMoved && detail < 2) onPress();
    },
  });
}
