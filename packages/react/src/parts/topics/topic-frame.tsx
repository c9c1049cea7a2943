"use client";

import type { Item } from "@stepfold/core";
import { describeTopic, isRunning, spanOf } from "@stepfold/core/internal";
import { forwardRef } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { Elapsed } from "../primitives/elapsed.tsx";
import type { DivProps, OpenProps } from "../../headless/props/part-props.ts";
import { Chevron, classes, Fold } from "../primitives/fold.tsx";
import { TopicSummary } from "./topic-summary.tsx";

type NameProps = { items: readonly Item[]; name: string | undefined };

/** A name replaces only "Thought" or "Working". Until the reasoning is complete, it is "Thinking". */
export function TopicName({ items, name }: NameProps) {
  const { labels } = useKit();
  const { phase } = describeTopic(items);
  const isThinking = phase === "thinking";
  const own = !isThinking && name;

  return (
    <span
      data-sf="topic-name"
      className={isThinking ? "sf-name sf-shimmer" : own ? "sf-name" : "sf-name sf-phase"}
      dir="auto"
    >
      {own || labels.topic[phase]}
    </span>
  );
}

type TopicFrameProps = DivProps &
  OpenProps &
  NameProps & {
    /** Stands in place of the name, whatever the items are doing. */
    heading?: string;
  };

/** A topic's header, and the rail that its rows hang from. */
export const TopicFrame = forwardRef<HTMLDivElement, TopicFrameProps>(function TopicFrame(
  { items, name, heading, className, children, ...props },
  ref,
) {
  const { phase, calls } = describeTopic(items);
  const running = items.some(isRunning);
  const isWaiting = calls.some(
    ({ status }) => status === "awaiting-approval" || status === "pending",
  );

  const header = (
    <>
      <Chevron />
      <span className="sf-sentence">
        {heading === undefined ? (
          <TopicName items={items} name={name} />
        ) : (
          <span data-sf="topic-name" className="sf-name">
            {heading}
          </span>
        )}{" "}
        {phase !== "thinking" && (heading === undefined || !props.open) && (
          <TopicSummary items={items} isNamed={!!name} isOpen={!!props.open} />
        )}
      </span>
      <Elapsed timing={spanOf(items)} running={running} />
    </>
  );

  return (
    <Fold
      {...props}
      ref={ref}
      className={classes("sf-topic", className)}
      data-sf="topic"
      data-status={
        phase === "thinking" ? phase : running ? "running" : isWaiting ? "waiting" : "done"
      }
      header={header}
    >
      <div className="sf-rail">{children}</div>
    </Fold>
  );
});
