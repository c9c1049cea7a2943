"use client";

import { type ToolItem, type Turn } from "@stepfold/core";
import { claimEvents, isUnclaimed, reduceTurn } from "@stepfold/core/internal";
import { claimCalls, type ViewStore } from "@stepfold/store/internal";
import { useContext, useMemo } from "react";
import { useKit } from "../provider/kit.ts";
import { useBeforePaint } from "../rendering/use-stable.ts";
import { isInline } from "./inline-calls.ts";
import { ResultHost } from "./result-host.ts";

/**
 * After a reload, an adapter shows an open call as interrupted, since it cannot know whether anything
 * will answer it. One that was left to the page and has an `Inline` will be answered. This gives the
 * turn as waiting for it, on a server too, and tells whoever owns the turn.
 */
export function useClaimed(
  store: ViewStore,
  sessionId: string,
  turn: Turn | undefined,
  isFollowed = false,
): Turn | undefined {
  const { tools } = useKit();
  const { onToolResult, onToolWait } = useContext(ResultHost);
  const mayWait =
    !!onToolResult && !isFollowed && (turn?.status === "interrupted" || turn?.status === "waiting");

  const claim = useMemo(() => {
    if (!mayWait) return undefined;
    const picks = (call: ToolItem) => call.unclaimed === "left" && isInline(call, tools);
    const calls = turn.items.filter(isUnclaimed).filter(picks);
    if (calls.length === 0) return undefined;
    return { turn, picks, waiting: reduceTurn(turn, claimEvents(turn, calls)) };
  }, [mayWait, turn, tools]);

  useBeforePaint(() => {
    if (claim)
      claimCalls(store, { sessionId, turnId: claim.turn.id }, claim.turn, claim.picks, onToolWait);
  }, [store, sessionId, claim, onToolWait]);

  return claim?.waiting ?? turn;
}
