import { afterDelta } from "./after-delta.ts";
import type { ApprovalItem, Item, ToolItem } from "./item.ts";
import { isProse } from "./progress.ts";
import type { ToolCall } from "./tool.ts";
import type { Turn } from "./turn.ts";
import { weakly } from "./values.ts";

/** A `callId` can be used twice, so a request belongs to the call before it, or else the next. */
function linksOf(items: readonly Item[]) {
  const calls = new Map<string, ToolItem>();
  const approvals = new Map<string, ApprovalItem>();
  if (!items.some((item) => item.type === "approval")) return { calls, approvals };

  const nearest = new Map<string, ToolItem>();
  const following = new Map<string, ToolItem | undefined>();
  for (const item of items.toReversed()) {
    if (item.type === "tool") nearest.set(item.callId, item);
    if (item.type === "approval" && item.isAhead)
      following.set(item.id, nearest.get(item.callId ?? ""));
  }

  for (const item of items) {
    if (item.type === "tool") nearest.set(item.callId, item);
    if (item.type !== "approval" || item.callId === undefined) continue;

    const call = following.get(item.id) ?? nearest.get(item.callId);
    if (!call) continue;
    calls.set(item.id, call);
    approvals.set(call.id, item);
  }
  return { calls, approvals };
}

const link = weakly(
  afterDelta(linksOf, (links, before, after) =>
    isProse(before) && isProse(after) ? links : undefined,
  ),
);

/** The call that a request is about. */
export function callOf(approval: ApprovalItem, turn: Turn): ToolItem | undefined {
  return link(turn.items).calls.get(approval.id);
}

/** The latest request about a call. */
export function approvalOf(call: ToolItem, turn: Turn): ApprovalItem | undefined {
  return link(turn.items).approvals.get(call.id);
}

/** The call was allowed and its run ended with no result, so nobody knows whether it took effect. */
export function mayHaveRun(
  call: ToolCall,
  approval: Partial<Pick<ApprovalItem, "status" | "questions">> | undefined,
): boolean {
  const hasNoResult = call.status === "interrupted" || call.status === "cancelled";
  return hasNoResult && approval?.status === "allowed" && !approval.questions;
}
