import {
  reduceEvents,
  type ActivityEvent,
  type ApprovalItem,
  type Item,
  type Turn,
} from "@stepfold/core";
import {
  approvalOf,
  callOf,
  hasResult,
  isInProgress,
  isLive,
  isProse,
} from "@stepfold/core/internal";
import type { NamedTurns } from "../writer/named-turns.ts";

/** What a live connection needs of the store that `createActivityStore` makes. */
export type ConnectionStore = {
  dispatch(sessionId: string, events: readonly ActivityEvent[]): void;
  load(sessionId: string, turns: readonly Turn[]): void;
  turns(sessionId: string): readonly Turn[];
};

/**
 * Takes an agent's history. The store's own copy outranks it, having the times and the decisions. But
 * the agent may know more of the last turn: a result that came after a reload, or an open request.
 */
export function loadHistory(
  store: ConnectionStore,
  sessionId: string,
  events: readonly ActivityEvent[],
  turns?: Pick<NamedTurns, "redirect">,
): void {
  const told = reduceEvents([], events);
  const stored = store.turns(sessionId);
  const [last, lastStored] = [told.at(-1), stored.at(-1)];
  if (!last) return;
  if (!lastStored) return store.load(sessionId, told);

  const asked = requestOf(last);
  const same =
    stored.findLast(({ id }) => id === last.id) ??
    stored.findLast((turn) => asked === undefined || requestOf(turn) === asked);

  if (isLive(last.status) && same !== lastStored) {
    const own = events.filter(({ turnId }) => turnId === last.id);
    return store.dispatch(sessionId, own);
  }

  turns?.redirect((same ?? lastStored).id);
  const news = same ? [...lateResults(same, last), ...reopening(same, last)] : [];
  const addressed = news.map((event) => ({ ...event, turnId: same?.id ?? last.id }));
  if (news.length > 0) store.dispatch(sessionId, addressed);
}

function requestOf({ items }: Turn): string | undefined {
  return items.find((item) => item.type === "user")?.text;
}

function callIn({ items }: Turn, callId: string | undefined) {
  return items.filter((item) => item.type === "tool").findLast((call) => call.callId === callId);
}

function lateResults(stored: Turn, told: Turn): ActivityEvent[] {
  return stored.items.flatMap((call): ActivityEvent[] => {
    if (call.type !== "tool" || (call.status !== "interrupted" && call.status !== "cancelled"))
      return [];

    // An agent words a call that it was not allowed to run as a result too.
    const { status: verdict = "allowed" } = approvalOf(call, stored) ?? {};
    const result = verdict === "allowed" ? callIn(told, call.callId) : undefined;
    if (!result || !hasResult(result.status)) return [];
    return [{ type: "upsert", item: { ...result, id: call.id, parentId: call.parentId } }];
  });
}

/** The agent's copy of what is still open replaces the stored one, which was masked and cut. */
function reopening(stored: Turn, told: Turn): ActivityEvent[] {
  if (!isLive(told.status)) return [];
  const events: ActivityEvent[] = [{ type: "turn-start" }];
  const put = (item: Item) => events.push({ type: "upsert", item });

  for (const item of told.items.filter((each) => isInProgress(each) && !isProse(each))) {
    if (item.type === "tool") {
      const { id = item.id, startedAt } = callIn(stored, item.callId) ?? {};
      put({ ...item, id, startedAt });
    } else if (item.type === "approval") {
      const call = callOf(item, told) ? undefined : callIn(stored, item.callId);
      if (call) put({ ...call, status: "awaiting-approval" });

      const earlier = stored.items.findLast(
        (each) => each.type === "approval" && each.callId === item.callId && isUnsent(each, item),
      );
      const isTaken = stored.items.some(({ id }) => id === item.id);
      put({
        ...item,
        id: earlier?.id ?? (isTaken ? `${item.id}~${stored.items.length}` : item.id),
      });
    }
  }
  if (told.status === "waiting") events.push({ type: "turn-end", reason: "unknown" });
  return events;
}

/** The card of a request that is open again makes way for it, unless its answer has left. */
function isUnsent(earlier: ApprovalItem, again: ApprovalItem): boolean {
  const wasHeld = earlier.batchId !== undefined && earlier.requestId === again.requestId;
  const wasOpen = earlier.status === "expired" || earlier.status === "pending";
  return wasHeld || (wasOpen && (!!again.callId || earlier.requestId === again.requestId));
}
