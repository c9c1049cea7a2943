"use client";

import type { ReasoningItem } from "@stepfold/core";
import { spanOf } from "@stepfold/core/internal";
import { forwardRef, memo, type ReactNode } from "react";
import type { PartProps } from "../../headless/props/slot-props.ts";
import { slot } from "../../headless/slots/slot.tsx";
import { Markdown } from "../../markdown/markdown.tsx";
import { useKit } from "../../headless/provider/kit.ts";
import { Clamp } from "../primitives/clamp.tsx";
import { Elapsed } from "../primitives/elapsed.tsx";
import { Chevron, classes, Fold } from "../primitives/fold.tsx";
import { Icon } from "../primitives/icon.tsx";
import { useMaskedStream } from "../../headless/provider/use-masked-stream.ts";

const Part = memo(function Part({ item: { text, streaming } }: { item: ReasoningItem }) {
  return <Markdown text={useMaskedStream(text, streaming)} streaming={streaming} />;
});

const Row = forwardRef<HTMLDivElement, PartProps["Reasoning"]>(function Row(
  { items: parts, label, bare = false, open, className, ...props },
  ref,
) {
  const { labels } = useKit();
  const streaming = parts.some((part) => part.streaming);

  const header = !bare && (
    <>
      <Icon of="brain" />
      <span className="sf-sentence">{label ?? <span>{labels.topic.reasoningDetails}</span>}</span>
      <Chevron />
      <Elapsed timing={spanOf(parts)} running={streaming} />
    </>
  );

  return (
    <Fold
      {...props}
      ref={ref}
      open={bare || open}
      className={classes("sf-reasoning", className)}
      data-sf="reasoning"
      data-status={streaming ? "streaming" : "complete"}
      data-activity={streaming ? "thinking" : undefined}
      header={header}
    >
      <div className="sf-indent">
        <Clamp startsWhole={streaming}>
          {parts.map((part) => (
            <Part key={part.id} item={part} />
          ))}
        </Clamp>
      </div>
    </Fold>
  );
});

export const ReasoningRow = slot("Reasoning", Row);

/** Stands for reasoning that the host hides, or that the model withheld. It does not open. */
export function ReasoningNote({ label }: { label?: ReactNode }) {
  const { labels, hideReasoning } = useKit();
  const { reasoningHidden, reasoningUnavailable } = labels.topic;

  return (
    <div className="sf sf-reasoning" data-sf="reasoning" data-status="redacted">
      <div className="sf-row">
        <Icon of="brain" />
        <span className="sf-sentence">
          {label}
          <span>{hideReasoning ? reasoningHidden : reasoningUnavailable}</span>
        </span>
      </div>
    </div>
  );
}
