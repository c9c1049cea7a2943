"use client";

import { useContext, useRef, type MouseEvent, type PointerEvent, type ReactNode } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { ArrivingContext } from "./arrival.ts";

/** How far a button may move under a press, in pixels, before the press is void. */
const TOLERANCE = 3;

type AnswerButtonProps = {
  look?: "primary" | "quiet";
  busy: boolean;
  /** Why it cannot act. It still reports a press, so that the reason can be shown. */
  obstacle?: string;
  onPress: () => void;
  children: ReactNode;
};

/** A button that decides something, and so takes only a press that was meant for it. */
export function AnswerButton({ look, busy, obstacle, onPress, children }: AnswerButtonProps) {
  const { labels } = useKit();
  const why = busy ? labels.approval.sending : obstacle;
  const isArriving = useContext(ArrivingContext);
  const press = useRef<{ readonly box: DOMRect; readonly isEarly: boolean }>(undefined);

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    press.current = { box: event.currentTarget.getBoundingClientRect(), isEarly: isArriving };
  }

  function onClick(event: MouseEvent<HTMLElement>): void {
    const before = event.detail > 0 ? press.current : undefined;
    const now = event.currentTarget.getBoundingClientRect();
    press.current = undefined;

    const hasMoved = before && Math.hypot(now.x - before.box.x, now.y - before.box.y) > TOLERANCE;
    const isEarly = isArriving || before?.isEarly;
    // The second half of a double click lands on the next card, once this one has shrunk.
    if (!busy && !isEarly && !hasMoved && event.detail < 2) onPress();
  }

  // Not `disabled`, which would drop the focus.
  return (
    <button
      type="button"
      className="sf-button"
      data-look={look}
      data-arriving={(isArriving && !why) || undefined}
      aria-disabled={!!why || isArriving}
      title={why}
      onPointerDown={onPointerDown}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
