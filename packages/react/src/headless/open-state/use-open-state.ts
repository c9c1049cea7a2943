"use client";

import { groupChildren, groupTopics, unmasked, type Item, type Turn } from "@stepfold/core";
import { choiceKey, choose } from "@stepfold/store/internal";
import type { RefObject } from "react";
import { useKit } from "../provider/kit.ts";
import { useScope } from "../provider/scope.ts";
import { useChoice } from "./use-choice.tsx";

/** Whether a part is open, and the means to change that. */
export type OpenState = {
  readonly open: boolean;
  /** Call it when the user opens or closes the part. The store keeps their choice. */
  readonly onOpenChange: (open: boolean) => void;
  /** Put it on the part's outermost element, so that it does not close while it is in use. */
  readonly ref: RefObject<HTMLDivElement | null>;
};

/** The open state of one item's row. */
export function useRowChoice(item: Item | undefined) {
  const { defaultOpen } = useKit();
  const { turnStatus } = useScope();
  const byDefault =
    item?.type === "tool" || item?.type === "reasoning"
      ? defaultOpen({ part: item.type, item, turnStatus })
      : item?.type === "plan";

  return useChoice(choiceKey("row", item?.id), byDefault);
}

/** The keys of the topics and subagents' rows that an item is inside. */
function holdersOf(turn: Turn, { id, parentId }: Item): string[] {
  const before = turn.items.slice(0, turn.items.findIndex((each) => each.id === id) + 1);
  const parent = before.slice(0, -1).find((each) => each.id === parentId);
  const blocks = parent?.type === "tool" ? groupChildren(turn, parent) : groupTopics(turn);
  const topic = blocks.find(
    (block) => block.type === "topic" && block.items.some((each) => each.id === id),
  );

  return [
    ...(topic ? [choiceKey("topic", topic.id)] : []),
    ...(parent ? [choiceKey("row", parent.id), ...holdersOf(turn, parent)] : []),
  ];
}

/** Opening a part is also a choice to keep what holds it open. A host's markup does not say what does. */
export function useKeepHoldersOpen(item: Item | undefined): () => void {
  const scope = useScope();

  return () => {
    const { store } = scope;
    const turn = store.find(scope);
    if (turn && item)
      choose(
        store,
        scope,
        holdersOf(turn, item).map((key) => [key, true]),
      );
  };
}

/** The open state of a call, of reasoning, of a plan or of any other item. For a topic, see `useTopic`. */
export function useOpenState(given: Item): OpenState {
  const item = unmasked(given);
  const choice = useRowChoice(item);
  const keepHoldersOpen = useKeepHoldersOpen(item);

  function onOpenChange(open: boolean): void {
    if (open) keepHoldersOpen();
    choice.onOpenChange(open);
  }

  return { ...choice, onOpenChange };
}
