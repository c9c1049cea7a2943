"use client";

import type { TopicBlock, Turn } from "@stepfold/core";
import { isLive, workOf } from "@stepfold/core/internal";
import { choiceKey, choose, watchTurn } from "@stepfold/store/internal";
import { useEffect, useRef, useState } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { useScope, useStoreState } from "../../headless/provider/scope.ts";
import { useBeforePaint } from "../../headless/rendering/use-stable.ts";
import { isBeingRead } from "../../headless/scrolling/attention.ts";
import { useChoice } from "../../headless/open-state/use-choice.tsx";
import { keeperAround } from "../../headless/scrolling/scroll-keeper.ts";
import { requestOf } from "../../headless/turns/place.ts";

export const WORK_KEY = choiceKey("work");

function membersOf(list: HTMLElement | null): HTMLElement[] {
  return [...(list?.querySelectorAll<HTMLElement>(":scope > * > [data-member]") ?? [])];
}

/** Whether this store has seen the turn live since the user's last message. */
function useWatched(turn: Turn): boolean {
  const { store, sessionId, turnId } = useScope();
  const live = isLive(turn.status);
  const isAsked = live && requestOf(turn) !== undefined;

  useBeforePaint(() => {
    if (live) watchTurn(store, { sessionId, turnId }, isAsked);
  }, [store, sessionId, turnId, live, isAsked]);

  return useStoreState(store, ({ watched }) => !!watched.get(sessionId)?.has(turnId));
}

/** A long turn's fold: what it hides, whether it is open, and how to go to a step in it. */
export function useWork(turn: Turn, isFollowed: boolean) {
  const { defaultOpen, layout } = useKit();
  const scope = useScope();
  const list = useRef<HTMLDivElement>(null);

  // In the `steps` layout, one section folds the turn's topics already.
  const work = layout === "steps" ? undefined : workOf(turn);
  const watched = useWatched(turn) && !isFollowed;

  function isInUse(): boolean {
    const members = membersOf(list.current);
    const ids = new Set([...(work?.blocks ?? [])].map(({ id }) => id));
    return members.some((each) => ids.has(each.dataset["member"] ?? "") && isBeingRead(each));
  }

  const { open, onOpenChange } = useChoice(
    WORK_KEY,
    !work ||
      defaultOpen({ part: "work", watched, flat: layout === "flat", turnStatus: turn.status }),
    isInUse,
  );

  // An object, so that going to the same step twice scrolls twice.
  const [target, setTarget] = useState<{ readonly id: string }>();
  useEffect(() => {
    const member =
      target && membersOf(list.current).find((at) => at.dataset["member"] === target.id);
    if (!member) return;

    member.querySelector("button")?.focus({ preventScroll: true });
    const keeper = keeperAround(member);
    if (keeper) keeper.reveal(member);
    else member.scrollIntoView({ block: "center" });
  }, [target]);

  function goTo({ id }: TopicBlock): void {
    onOpenChange(true);
    choose(scope.store, scope, [[choiceKey("topic", id), true]]);
    setTarget({ id });
  }

  return { list, work, open, onOpenChange, goTo, targetId: target?.id };
}
