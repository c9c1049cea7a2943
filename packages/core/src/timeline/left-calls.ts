import type { ActivityEvent } from "./event.ts";
import type { Item, ToolItem } from "./item.ts";
import { hasResult } from "./progress.ts";
import type { Turn } from "./turn.ts";

/** The result of a tool that the page runs, on its way to the agent. */
export type ToolResult = {
  readonly sessionId: string;
  readonly turnId: string;
  readonly callId: string;
  readonly name: string;
  /** What the tool gave. It is missing where there is an `error`. */
  readonly output?: unknown;
  /** Why the tool failed, in words for the model. */
  readonly error?: string;
};

/** A call from before a reload that the page could still answer, though nothing on it has said that it will. */
export function isUnclaimed(item: Item): item is ToolItem {
  return (
    item.type === "tool" &&
    item.unclaimed !== undefined &&
    (item.status === "interrupted" || item.status === "pending")
  );
}

/** Whether this is a call without a result, which the answers of this batch cannot be sent without. */
export function holdsBack(item: Item | undefined, batchId: string | undefined): item is ToolItem {
  if (item?.type !== "tool" || batchId === undefined) return false;
  return item.batchId === batchId && !item.unclaimed && !hasResult(item.status);
}

/** Makes a turn wait again for these unclaimed calls. */
export function claimEvents(turn: Turn, calls: readonly ToolItem[]): ActivityEvent[] {
  const turnId = turn.id;
  const opened = calls.map(({ unclaimed: _mark, endedAt: _end, ...call }): ActivityEvent => {
    return { type: "upsert", turnId, item: { ...call, status: "pending" } };
  });
  if (turn.status !== "interrupted") return opened;
  return [
    { type: "turn-reopen", turnId },
    ...opened,
    { type: "turn-end", turnId, reason: "unknown" },
  ];
}
