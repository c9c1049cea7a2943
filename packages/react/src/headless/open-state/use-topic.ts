"use client";

import { unmasked, type ToolStatus, type TopicBlock } from "@stepfold/core";
import { describeTopic } from "@stepfold/core/internal";
import { choiceKey, choose, entriesOf } from "@stepfold/store/internal";
import { useContext, useMemo } from "react";
import { useKit } from "../provider/kit.ts";
import { useScope, useStoreState, type Scope } from "../provider/scope.ts";
import { ActiveTopics } from "../turns/turn-provider.tsx";
import { derivedName, topicHeader } from "../wording/topic-header.ts";
import { useChoice } from "./use-choice.tsx";
import { useKeepHoldersOpen, type OpenState } from "./use-open-state.ts";

export function useTopicName({ id, items }: TopicBlock): string | undefined {
  const scope = useScope();
  const { store } = scope;
  const { hideReasoning, redact } = useKit();
  const given = useStoreState(store, (state) => entriesOf(state.names, scope)?.get(id));

  const { phase, reasoning } = describeTopic(items);
  const first = given === undefined && phase === "thought" ? reasoning[0] : undefined;
  const { options } = store;
  const derived = useMemo(
    () => first && derivedName({ ...options, redact }, first.text, hideReasoning),
    [options, redact, first, hideReasoning],
  );
  return given ?? derived;
}

/** Opening "Thinking" opens its text, which then stays open when the reasoning completes. */
export function keepThinkingOpen(
  scope: Scope,
  { phase, reasoning }: ReturnType<typeof describeTopic>,
  open: boolean,
): void {
  if (phase !== "thinking") return;
  choose(scope.store, scope, [[choiceKey("row", reasoning[0]?.id), open || undefined]]);
}

export function useTopicChoice({ id, items }: TopicBlock, active: boolean) {
  const { defaultOpen } = useKit();
  const scope = useScope();
  const description = describeTopic(items);
  const { phase } = description;

  const choice = useChoice(
    choiceKey("topic", id),
    defaultOpen({ part: "topic", items, phase, active, turnStatus: scope.turnStatus }),
  );

  function onOpenChange(open: boolean): void {
    keepThinkingOpen(scope, description, open);
    choice.onOpenChange(open);
  }

  return { ...choice, onOpenChange };
}

/** A topic's open state, and the words of its header, all of them masked. */
export type TopicState = OpenState & {
  /** Its name, or else "Thinking", "Thought" or "Working". */
  readonly title: string;
  /** What its calls did, such as "Edited cart.js, ran npm test". */
  readonly gist: string;
  /** What a closed topic must not hide, such as "1 failed". */
  readonly flags: readonly { readonly status: ToolStatus; readonly text: string }[];
};

/** For one of the topics that `useBlocks` gives. */
export function useTopic(given: TopicBlock): TopicState {
  const topic = unmasked(given);
  const kit = useKit();
  const name = useTopicName(topic);
  const choice = useTopicChoice(topic, useContext(ActiveTopics).includes(topic.id));
  const keepHoldersOpen = useKeepHoldersOpen(topic.items[0]);

  const { phase } = describeTopic(topic.items);
  const { gist, flags } = topicHeader(kit, topic.items, !!name, choice.open);
  const isThinking = phase === "thinking";

  function onOpenChange(open: boolean): void {
    if (open) keepHoldersOpen();
    choice.onOpenChange(open);
  }

  return {
    ...choice,
    onOpenChange,
    title: (!isThinking && name) || kit.labels.topic[phase],
    gist: isThinking ? "" : gist.map(({ text }) => text).join(""),
    flags,
  };
}
