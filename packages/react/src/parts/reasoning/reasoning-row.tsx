"use client";

import type { ReasoningItem } from "@stepfold/core";
import { spanOf } from "@stepfold/core/internal";
import { forwardRef, memo, type ReactNode } from "react";
import { Markdown } from "../../markdown/markdown.tsx";
import { useKit } from "../../headless/provider/kit.ts";
import { Clamp } from "../primitives/clamp.tsx";
import { Elapsed } from "../primitives/elapsed.tsx";
import type { OpenProps } from "../../headless/props/part-props.ts";
import { Chevron, Fold } from "../primitives/fold.tsx";
import { Icon } from "../primitives/icon.tsx";
import { useMaskedStream } from "../../headless/provider/use-masked-stream.ts";

type ReasoningRowProps = OpenProps & {
  parts: readonly ReasoningItem[];
  /** Default: "Reasoning details". */
  label?: ReactNode;
  /** Only the text, as in a topic that is still thinking. */
  bare?: boolean;
};

const Part = memo(function Part({ item: { text, streaming } }: { item: ReasoningItem }) {
  return <Markdown text={useMaskedStream(text, streaming)} streaming={streaming} />;
});

export const ReasoningRow = forwardRef<HTMLDivElement, ReasoningRowProps>(function ReasoningRow(
  { parts, label, bare = false, open, ...props },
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
      className="sf sf-reasoning"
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

/** Stands for reasoning that cannot be shown. It does not open. */
export function ReasoningNote({ label }: { label?: ReactNode }) {
  const { labels } = useKit();

  return (
    <div className="sf sf-reasoning" data-sf="reasoning" data-status="redacted">
      <div className="sf-row">
        <Icon of="brain" />
        <span className="sf-sentence">
          {label}
          <span>{labels.topic.reasoningUnavailable}</span>
        </span>
      </div>
    </div>
  );
}
