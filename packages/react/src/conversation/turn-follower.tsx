"use client";

import { useEffect, useRef, useState } from "react";
import { createPageKeeper, type Dock } from "../headless/scrolling/page-keeper.ts";
import { scrollerOf, viewportAround } from "../headless/scrolling/scroller.ts";
import { Floating } from "./floating.tsx";

const TURNS = '[data-sf="turn"]';

function keeperOf(turn: HTMLElement) {
  const isLive = () => ["running", "waiting"].includes(turn.dataset["status"] ?? "");
  const isLast = () => [...scrollerOf(turn).querySelectorAll(TURNS)].at(-1) === turn;

  return createPageKeeper(turn, {
    isActive: () => !viewportAround(turn) && (isLive() || isLast()),
    isLive,
    startIn: (scroller) => scroller.querySelector(TURNS) ?? turn,
    anchors: false,
  });
}

/** Has a host's own list follow the turn that this is in, while it is news or the user is above it. */
export function TurnFollower({ isLive, isNews }: { isLive: boolean; isNews: boolean }) {
  const mark = useRef<HTMLDivElement>(null);
  const keeper = useRef<ReturnType<typeof keeperOf>>(undefined);
  const [dock, setDock] = useState<Dock>();
  const isOn = isNews || !!dock;

  useEffect(() => {
    const turn = mark.current?.closest<HTMLElement>(TURNS);
    if (!turn) return undefined;
    keeper.current = keeperOf(turn);
    return keeper.current.connect(setDock);
  }, [isOn]);

  // A turn that has ended makes way for the next, which the host adds without this one changing.
  const isOffered = !!dock;
  useEffect(() => {
    if (!isOffered || isLive || !mark.current) return undefined;
    const observer = new MutationObserver(() => keeper.current?.settle());
    observer.observe(scrollerOf(mark.current), { childList: true, subtree: true });
    return () => observer.disconnect();
  }, [isOffered, isLive]);

  function jump(): void {
    keeper.current?.follow();
    // The button is about to go, and the focus must not go with it.
    mark.current?.focus({ preventScroll: true });
  }

  return (
    isOn && (
      <div ref={mark} className="sf-follower" tabIndex={-1}>
        {dock && <Floating dock={dock} onJump={jump} />}
      </div>
    )
  );
}
