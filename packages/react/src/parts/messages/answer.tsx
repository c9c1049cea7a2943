"use client";

import { forwardRef } from "react";
import type { PartProps } from "../../headless/props/slot-props.ts";
import { slot } from "../../headless/slots/slot.tsx";
import { classes } from "../primitives/fold.tsx";
import { answerAttributes, FinalAnswer } from "./final-answer.tsx";

/** A text of the assistant's, in a turn. */
export const Answer = slot(
  "Answer",
  forwardRef<HTMLDivElement, PartProps["Answer"]>(function Answer(
    { item: { text, streaming }, final, children, ...props },
    ref,
  ) {
    if (!children)
      return <FinalAnswer {...props} ref={ref} text={text} streaming={streaming} final={final} />;

    return (
      <div
        {...props}
        ref={ref}
        className={classes("sf-answer", props.className)}
        {...answerAttributes(streaming, final)}
      >
        {children}
      </div>
    );
  }),
  { retryOn: "final" },
);
