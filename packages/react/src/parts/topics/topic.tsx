"use client";

import type { Item } from "@stepfold/core";
import { describeTopic } from "@stepfold/core/internal";
import { createViewStore } from "@stepfold/store/internal";
import { forwardRef, useState } from "react";
import { keepThinkingOpen } from "../../headless/open-state/use-topic.ts";
import { ScopeContext, type Scope } from "../../headless/provider/scope.ts";
import type { DivProps, OpenProps } from "../../headless/props/part-props.ts";
import { withRowKeys } from "../primitives/row-keys.ts";
import { TopicRows } from "./topic-rows.tsx";
import { TopicFrame } from "./topic-frame.tsx";

/** The props of `Topic`. */
export type TopicProps = DivProps &
  OpenProps & {
    /** Its reasoning and calls. They give the header its summary, and are its rows unless it has children. */
    items?: readonly Item[];
    /** Replaces "Thought" or "Working". */
    name?: string;
  };

const NO_ITEMS: readonly Item[] = [];

/** Reasoning and the calls that followed from it, under one header. It starts closed. */
export const Topic = forwardRef<HTMLDivElement, TopicProps>(function Topic(
  { items = NO_ITEMS, name, open, defaultOpen = false, onOpenChange, children, ...props },
  ref,
) {
  const [choice, setChoice] = useState<boolean>();

  // Closing the topic unmounts its rows. Which of them were open is kept in a store of its own.
  const [scope] = useState<Scope>(() => ({
    store: createViewStore(),
    sessionId: "",
    turnId: "",
    turnStatus: "running",
  }));

  function toggle(next: boolean): void {
    keepThinkingOpen(scope, describeTopic(items), next);
    setChoice(next);
    onOpenChange?.(next);
  }

  return (
    <TopicFrame
      {...props}
      ref={ref}
      onKeyDown={withRowKeys(props.onKeyDown)}
      items={items}
      name={name}
      open={open ?? choice ?? defaultOpen}
      onOpenChange={toggle}
    >
      {children ?? (
        <ScopeContext.Provider value={scope}>
          <TopicRows items={items} />
        </ScopeContext.Provider>
      )}
    </TopicFrame>
  );
});
