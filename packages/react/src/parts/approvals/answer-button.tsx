"use client";

import { useContext, type ReactNode } from "react";
import { useMeantPress } from "../../headless/approvals/use-meant-press.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { ArrivingContext } from "../../headless/approvals/arrival.ts";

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
  const handlersFor = useMeantPress(isArriving);

  // Not `disabled`, which would drop the focus.
  return (
    <button
      type="button"
      className="sf-button"
      data-look={look}
      data-arriving={(isArriving && !why) || undefined}
      aria-disabled={!!why || isArriving}
      title={why}
      {...handlersFor(() => !busy && onPress())}
    >
      {children}
    </button>
  );
}
