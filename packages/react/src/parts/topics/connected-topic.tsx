"use client";

import type { TopicBlock } from "@stepfold/core";
import { describeTopic } from "@stepfold/core/internal";
import { choiceKey, entriesOf, internalsOf } from "@stepfold/store/internal";
import { memo, useMemo } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { useScope, useStoreState } from "../../headless/provider/scope.ts";
import { Inside, useChoice } from "../../headless/open-state/use-choice.tsx";
import { slot } from "../../headless/slots/slot.tsx";
import { BLOCKS, Windowed } from "../../windowing/windowed.tsx";
import { TopicFrame } from "./topic-frame.tsx";
import { derivedName } from "./topic-header.ts";
import { keepThinkingOpen, TopicRows } from "./topic-rows.tsx";

const TopicSlot = slot("Topic", TopicFrame);

function useName({ id, items }: TopicBlock): string | undefined {
  const scope = useScope();
  const { store } = scope;
  const { hideReasoning, redact } = useKit();
  const given = useStoreState(store, (state) => entriesOf(state.names, scope)?.get(id));

  const { phase, reasoning } = describeTopic(items);
  const first = given === undefined && phase === "thought" ? reasoning[0] : undefined;
  const { options } = internalsOf(store);
  const derived = useMemo(
    () => first && derivedName({ ...options, redact }, first.text, hideReasoning),
    [options, redact, first, hideReasoning],
  );
  return given ?? derived;
}

export const ConnectedTopic = memo(function ConnectedTopic({
  topic,
  active,
}: {
  topic: TopicBlock;
  active: boolean;
}) {
  const { defaultOpen, hideReasoning } = useKit();
  const scope = useScope();
  const name = useName(topic);
  const { items } = topic;
  const description = describeTopic(items);

  const key = choiceKey("topic", topic.id);
  const { ref, open, onOpenChange } = useChoice(
    key,
    defaultOpen({
      part: "topic",
      items,
      phase: description.phase,
      active,
      turnStatus: scope.turnStatus,
    }),
  );

  function toggle(next: boolean): void {
    keepThinkingOpen(scope, description, next);
    onOpenChange(next);
  }

  // With nothing in it that can be read, there is nothing to open.
  if ((hideReasoning || description.reasoning.length === 0) && description.calls.length === 0)
    return <FlatTopic topic={topic} />;

  return (
    <TopicSlot ref={ref} items={items} name={name} open={open} onOpenChange={toggle}>
      <Inside part={key}>
        <TopicRows items={items} />
      </Inside>
    </TopicSlot>
  );
});

/** A topic's rows with no header: its reasoning row carries the name. */
export const FlatTopic = memo(function FlatTopic({ topic }: { topic: TopicBlock }) {
  return <TopicRows items={topic.items} name={useName(topic)} named />;
});

const drawFlat = (topic: TopicBlock) => <FlatTopic topic={topic} />;

/** All of a turn's topics in one section. */
export function Steps({ topics }: { topics: readonly TopicBlock[] }) {
  const { labels, defaultOpen } = useKit();
  const { turnStatus } = useScope();
  const key = choiceKey("steps");
  const choice = useChoice(key, defaultOpen({ part: "steps", turnStatus }));

  return (
    <TopicSlot
      {...choice}
      items={topics.flatMap(({ items }) => items)}
      name={undefined}
      heading={labels.topic.steps}
    >
      <Inside part={key}>
        <Windowed items={topics} draw={drawFlat} sizes={BLOCKS} />
      </Inside>
    </TopicSlot>
  );
}
