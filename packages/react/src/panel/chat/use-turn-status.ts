"use client";

import { endReasons, type ChatStatus, type Item, type Turn } from "@stepfold/core";
import { isLive, isRecord, lookUp } from "@stepfold/core/internal";
import { type ViewStore } from "@stepfold/store/internal";
import { useStoreState } from "../../headless/provider/scope.ts";
import { storedTurns } from "../../headless/turns/stored-turns.ts";

export const pendingRequest = (turn: Turn | undefined) =>
  turn?.items.find((item) => item.type === "approval" && item.status === "pending");

/** A request with questions wants an answer, not an approval. */
const asksPermission = (item: Item) =>
  item.type === "approval" && item.status === "pending" && !item.questions?.length;

function statusOf(turn: Turn | undefined): ChatStatus {
  if (!turn) return "idle";
  if (!isLive(turn.status)) return lookUp(endReasons, turn.status)?.isError ? "error" : "idle";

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

/** Which turn that is, and how it stands. None of it changes with a delta. */
export function useLatestRun(
  store: ViewStore,
  sessionId: string,
  turns: Turns,
  isWaiting: boolean,
) {
  const turnId = useLatestTurn(store, sessionId, turns, (turn) => turn?.id);
  const status = useLatestTurn(store, sessionId, turns, (turn) => turn?.status);
  const needsApproval = useLatestTurn(
    store,
    sessionId,
    turns,
    (turn) => isWaiting && !!turn?.items.some(asksPermission),
  );
  return { turnId, status, needsApproval };
}
