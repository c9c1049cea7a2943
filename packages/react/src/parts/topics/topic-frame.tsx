"use client";

import type { Item } from "@stepfold/core";
import { describeTopic, isRunning, spanOf } from "@stepfold/core/internal";
import { forwardRef } from "react";
import type { PartProps } from "../../headless/props/slot-props.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { slot, withoutDefault } from "../../headless/slots/slot.tsx";
import { Elapsed } from "../primitives/elapsed.tsx";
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

function Header({ items, name, heading, open }: PartProps["TopicHeader"]) {
  const { phase } = describeTopic(items);

  return (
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
        {phase !== "thinking" && (heading === undefined || !open) && (
          <TopicSummary items={items} isNamed={!!name} isOpen={open} />
        )}
      </span>
      <Elapsed timing={spanOf(items)} running={items.some(isRunning)} />
    </>
  );
}

const TopicHeader = slot("TopicHeader", Header, { retryOn: "items" });

/** A topic's header, and the rail that its rows hang from. */
export const TopicFrame = forwardRef<HTMLDivElement, PartProps["Topic"]>(function TopicFrame(
  { items, name, heading, className, children, ...props },
  ref,
) {
  const { phase, calls } = describeTopic(items);
  const running = items.some(isRunning);
  const isWaiting = calls.some(
    ({ status }) => status === "awaiting-approval" || status === "pending",
  );

  return (
    <Fold
      {...withoutDefault(props)}
      ref={ref}
      className={classes("sf-topic", className)}
      data-sf="topic"
      data-status={
        phase === "thinking" ? phase : running ? "running" : isWaiting ? "waiting" : "done"
      }
      header={<TopicHeader items={items} name={name} heading={heading} open={!!props.open} />}
    >
      <div className="sf-rail">{children}</div>
    </Fold>
  );
});
