"use client";

import type { Turn } from "@stepfold/core";
import { identifiable, type ViewStore } from "@stepfold/store/internal";
import { useMemo } from "react";
import { useKit } from "../provider/kit.ts";
import { useStoreState } from "../provider/scope.ts";
import { useBeforePaint } from "../rendering/use-stable.ts";
import { withoutStrayReasoning } from "./shown-turn.ts";
import { storedTurns } from "./stored-turns.ts";

const NO_TURNS: readonly Turn[] = [];

/** The host's turns, which the store is shown, or else the store's own. They are not yet checked. */
export function useSessionTurns(
  store: ViewStore,
  sessionId: string,
  given: readonly Turn[] | undefined,
): readonly Turn[] {
  const stored = useStoreState(store, () => (given ? undefined : storedTurns(store, sessionId)));
  const owned = useMemo(
    () => given && identifiable(store, sessionId, given),
    [store, sessionId, given],
  );

  useBeforePaint(() => {
    if (owned) store.observe(sessionId, owned);
    else store.touch?.(sessionId);
  }, [store, sessionId, owned]);

  return owned ?? stored ?? NO_TURNS;
}

/** A turn as it is drawn: checked, with the user's decisions and the observed timings laid over it. */
export function useShownTurn(store: ViewStore, sessionId: string, given: Turn): Turn | undefined {
  const turn = useStoreState(store, () => store.overlay(sessionId, given));
  const { hideReasoning } = useKit();
  return turn && hideReasoning ? withoutStrayReasoning(turn) : turn;
}
