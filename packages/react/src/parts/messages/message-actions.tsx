"use client";

import { forwardRef } from "react";
import type { PartProps } from "../../headless/props/slot-props.ts";
import { useScope } from "../../headless/provider/scope.ts";
import { slot } from "../../headless/slots/slot.tsx";

type Props = PartProps["MessageActions"];

const Slot = slot(
  "MessageActions",
  forwardRef<HTMLDivElement, Props>(function Actions(
    { item: _item, sessionId: _sessionId, turnId: _turnId, className = "", ...props },
    ref,
  ) {
    return (
      <div
        {...props}
        ref={ref}
        className={`sf-message-actions ${className}`.trim()}
        data-sf="message-actions"
      />
    );
  }),
);

/** The buttons that go with a message or an answer. */
export function MessageActions(props: Pick<Props, "item" | "children">) {
  const { sessionId, turnId } = useScope();
  return <Slot {...props} sessionId={sessionId} turnId={turnId} />;
}
