"use client";

import type { ChatStatus, Turn } from "@stepfold/core";
import { endedQuietly, isLive, isRecord } from "@stepfold/core/internal";
import { type ViewStore } from "@stepfold/store/internal";
import { useStoreState } from "../../headless/provider/scope.ts";
import { storedTurns } from "../../headless/turns/stored-turns.ts";

export const pendingRequest = (turn: Turn | undefined) =>
  turn?.items.find((item) => item.type === "approval" && item.status === "pending");

function statusOf(turn: Turn | undefined): ChatStatus {
  if (!turn || turn.status === "cancelled" || turn.status === "tool-denied") return "idle";
  if (!isLive(turn.status)) return endedQuietly(turn.status) ? "idle" : "error";

  if (pendingRequest(turn)) return "waiting";
  if (turn.items.some((item) => item.type === "tool" && item.status === "running"))
    return "running-tool";
  return turn.status === "waiting" ? "waiting" : "thinking";
}

type Turns = readonly Turn[] | undefined;

export function useLatestTurn<Value>(
  store: ViewStore,
  sessionId: string,
  turns: Turns,
  select: (turn: Turn | undefined) => Value,
): Value {
  return useStoreState(store, () => {
    const last = (turns ?? storedTurns(store, sessionId))?.at(-1);
    return select(isRecord(last) ? store.overlay(sessionId, last) : undefined);
  });
}

/** What the agent is doing, as the session's latest turn tells it. */
export function useTurnStatus(store: ViewStore, sessionId: string, turns: Turns): ChatStatus {
  return useLatestTurn(store, sessionId, turns, statusOf);
}

/** Which turn that is, and how it stands. Neither changes with a delta. */
export function useLatestRun(store: ViewStore, sessionId: string, turns: Turns) {
  const turnId = useLatestTurn(store, sessionId, turns, (turn) => turn?.id);
  const status = useLatestTurn(store, sessionId, turns, (turn) => turn?.status);
  return { turnId, status };
}
