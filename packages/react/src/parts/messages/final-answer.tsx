"use client";

import { forwardRef, memo } from "react";
import { Markdown } from "../../markdown/markdown.tsx";
import type { DivProps } from "../../headless/props/part-props.ts";
import { classes } from "../primitives/fold.tsx";

/** The props of `FinalAnswer`. */
export type FinalAnswerProps = Omit<DivProps, "children"> & {
  /** The Markdown source. It is untrusted, and stays text. */
  text: string;
  /** More is on its way, so unfinished syntax at the end is held back. @default false */
  streaming?: boolean;
  /** It ends a completed turn, rather than commenting on the way. Default: unless it is streaming. */
  final?: boolean;
};

export function answerAttributes(streaming: boolean, final: boolean) {
  return {
    "data-sf": "answer",
    "data-status": streaming ? "streaming" : final ? "final" : "complete",
    "data-final": final ? "" : undefined,
  };
}

/** What the assistant says. Commentary and the answer are one component, so a text keeps its DOM. */
export const FinalAnswer = memo(
  forwardRef<HTMLDivElement, FinalAnswerProps>(function FinalAnswer(
    { text, streaming = false, final = !streaming, className, ...props },
    ref,
  ) {
    return (
      <div
        {...props}
        ref={ref}
        className={classes("sf-answer", className)}
        {...answerAttributes(streaming, final)}
      >
        <Markdown text={text} streaming={streaming} />
      </div>
    );
  }),
);
