import { approvalOf, callOf } from "../timeline/links.ts";
import { TurnDraft } from "../reducer/turn-draft.ts";
import { closeTurn, endTurn, supersede } from "../reducer/turn-events.ts";
import type { Item } from "../timeline/item.ts";
import {
  endedQuietly,
  endsWithTurn,
  hasResult,
  isBlank,
  isInProgress,
  isLive,
} from "../timeline/progress.ts";
import type { Turn } from "../timeline/turn.ts";
import { weakly } from "../timeline/values.ts";

// The reducer's rules, for turns that did not come through it. One that did is left as it is.

function isFollowed(reasoning: Item, position: number, items: readonly Item[]): boolean {
  const completes = (item: Item) =>
    item.type === "tool" || (item.type === "text" && !isBlank(item.text));
  return items
    .slice(position + 1)
    .some((item) => item.parentId === reasoning.parentId && completes(item));
}

/** Makes each call agree with its approval, and completes reasoning that the agent has left behind. */
function reconcile(draft: TurnDraft, turn: Turn): void {
  turn.items.forEach((item, position) => {
    if (item.type === "reasoning" && item.streaming && isFollowed(item, position, turn.items)) {
      draft.change(item, { streaming: false });
    }

    if (item.type !== "approval" || item.isAhead) return;
    const call = callOf(item, turn);
    if (!call || approvalOf(call, turn) !== item) return;

    if (item.status === "denied" && call.status === "failed")
      draft.change(call, { status: "denied" });
    if (item.status !== "pending") return;

    if (hasResult(call.status)) draft.change(item, { status: "allowed" });
    else if (isInProgress(call)) draft.change(call, { status: "awaiting-approval" });
  });
}

export function settleTurn(given: Turn): Turn {
  const reconciling = new TurnDraft(given);
  reconcile(reconciling, given);
  const turn = reconciling.finish();

  const { status, items } = turn;
  if (isLive(status) || (endedQuietly(status) && !items.some(endsWithTurn))) return turn;

  const asks = items.some((item) => item.type === "approval" && item.status === "pending");
  if (endedQuietly(status) && asks) {
    const paused = new TurnDraft({ ...turn, status: "running" });
    endTurn(paused, { type: "turn-end", reason: status });
    return paused.finish();
  }

  const draft = new TurnDraft(turn);
  closeTurn(draft, status);
  return draft.finish();
}

/** A checked turn as it stands once a newer one has begun. */
export const superseded = weakly((turn: Turn): Turn => {
  const draft = new TurnDraft(turn);
  supersede(draft);
  return draft.finish();
});
