"use client";

import { useRef, type MouseEvent, type PointerEvent, type ReactNode } from "react";

/** How far a button may move under a press, in pixels, before the press is void. */
const TOLERANCE = 3;

type AnswerButtonProps = {
  look?: "primary" | "quiet";
  busy: boolean;
  onPress: () => void;
  children: ReactNode;
};

/** A button that decides something, and so takes only a press that was meant for it. */
export function AnswerButton({ look, busy, onPress, children }: AnswerButtonProps) {
  const pressedAt = useRef<DOMRect>(undefined);

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    pressedAt.current = event.currentTarget.getBoundingClientRect();
  }

  function onClick(event: MouseEvent<HTMLElement>): void {
    const before = event.detail > 0 ? pressedAt.current : undefined;
    const now = event.currentTarget.getBoundingClientRect();
    pressedAt.current = undefined;

    const hasMoved = before && Math.hypot(now.x - before.x, now.y - before.y) > TOLERANCE;
    // The second half of a double click lands on the next card, once this one has shrunk.
    if (!busy && !hasMoved && event.detail < 2) onPress();
  }

  // Not `disabled`, which would drop the focus.
  return (
    <button
      type="button"
      className="sf-button"
      data-look={look}
      aria-disabled={busy}
      onPointerDown={onPointerDown}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
