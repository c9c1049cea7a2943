"use client";

import type { TopicBlock } from "@stepfold/core";
import { describeTopic } from "@stepfold/core/internal";
import { choiceKey } from "@stepfold/store/internal";
import { memo } from "react";
import { useTopicChoice, useTopicName } from "../../headless/open-state/use-topic.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { useScope } from "../../headless/provider/scope.ts";
import { Inside, useChoice } from "../../headless/open-state/use-choice.tsx";
import { slot } from "../../headless/slots/slot.tsx";
import { BLOCKS, Windowed } from "../../windowing/windowed.tsx";
import { TopicFrame } from "./topic-frame.tsx";
import { TopicRows } from "./topic-rows.tsx";

const TopicSlot = slot("Topic", TopicFrame);

export const ConnectedTopic = memo(function ConnectedTopic({
  topic,
  active,
}: {
  topic: TopicBlock;
  active: boolean;
}) {
  const { hideReasoning } = useKit();
  const name = useTopicName(topic);
  const choice = useTopicChoice(topic, active);
  const { items } = topic;
  const description = describeTopic(items);

  // With nothing in it that can be read, there is nothing to open.
  if ((hideReasoning || description.reasoning.length === 0) && description.calls.length === 0)
    return <FlatTopic topic={topic} />;

  return (
    <TopicSlot {...choice} items={items} name={name}>
      <Inside part={choiceKey("topic", topic.id)}>
        <TopicRows items={items} />
      </Inside>
    </TopicSlot>
  );
});

/** A topic's rows with no header: its reasoning row carries the name. */
export const FlatTopic = memo(function FlatTopic({ topic }: { topic: TopicBlock }) {
  return <TopicRows items={topic.items} name={useTopicName(topic)} named />;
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
