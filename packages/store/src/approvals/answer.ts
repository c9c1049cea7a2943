import type {
  ActivityEvent,
  ApprovalAnswer,
  ApprovalChoice,
  ApprovalItem,
  Turn,
} from "@stepfold/core";
import { callOf, decisionEvent, subjectOf, type Decision } from "@stepfold/core/internal";
import type { ViewStore } from "../activity-store.ts";
import { internalsOf } from "../internals.ts";
import { messageOf, type Send } from "../state/state.ts";
import {
  entriesOf,
  withEntries,
  withEntry,
  type Entries,
  type TurnAddress,
} from "../state/table.ts";

/** Takes the user's answer to the agent. The answer counts once this has resolved. */
export type OnApproval = (answer: ApprovalAnswer) => void | Promise<void>;

export type RequestAddress = TurnAddress & {
  /** The approval item's id. */
  readonly itemId: string;
  /** The `subjectOf` the request as the user saw it. Default: as it is now. */
  readonly subject?: string;
};

function findRequest(store: ViewStore, at: RequestAddress) {
  const { turn, dispatch } = internalsOf(store).find(at);
  const item = turn?.items.find(({ id }) => id === at.itemId);
  if (!turn || item?.type !== "approval") return undefined;
  return { turn, item, dispatch, subject: subjectOf(item, callOf(item, turn)) };
}

/** Adds a decision. The last one of a batch releases those that were held, and a cancel drops them. */
function withDecision(
  known: Entries<Decision> | undefined,
  { turn, item }: { turn: Turn; item: ApprovalItem },
  decision: Decision,
): Entries<Decision> {
  const others = turn.items.filter(
    (other): other is ApprovalItem =>
      other.type === "approval" &&
      other !== item &&
      item.batchId !== undefined &&
      other.batchId === item.batchId,
  );
  const isCancel = decision.decision === "cancel";
  const isHeld = !isCancel && others.some(({ status }) => status === "pending");

  const entries = new Map(known).set(item.id, { ...decision, isHeld });
  for (const { id } of others) {
    const earlier = entries.get(id);
    if (earlier?.isHeld && isCancel) entries.delete(id);
    else if (earlier) entries.set(id, { ...earlier, isHeld });
  }
  return entries;
}

/**
 * Sends one answer for a pending request, and records it once the host has taken it. An answer to
 * a request that has changed, lapsed or is being answered is dropped. It never rejects: a failure
 * is kept in the state, for the card to show.
 */
export async function answerApproval(
  store: ViewStore,
  at: RequestAddress,
  choice: ApprovalChoice,
  onApproval: OnApproval,
): Promise<void> {
  const { state } = internalsOf(store);
  const sendOf = () => entriesOf(state.getState().sends, at)?.get(at.itemId);
  const setSend = (send: Send | undefined) =>
    state.setState(({ sends }) => ({ sends: withEntry(sends, at, at.itemId, send) }));

  const asked = findRequest(store, at);
  if (asked?.item.status !== "pending" || (asked.item.expiresAt ?? Infinity) <= Date.now()) return;

  const { subject, item } = asked;
  const earlier = sendOf();
  if ((at.subject ?? subject) !== subject) return;
  if (earlier?.subject === subject && earlier.error === undefined) return;

  const send: Send = { subject, choice };
  setSend(send);

  try {
    const { sessionId, turnId } = at;
    const { requestId, callId } = item;
    await onApproval({
      sessionId,
      turnId,
      requestId,
      callId,
      ...choice,
      approved: choice.decision === "allow",
    });
  } catch (error) {
    if (sendOf() === send) setSend({ ...send, error: messageOf(error), cause: error });
    return;
  }

  // The session may have been deleted, or the request replaced, while the answer was on its way.
  if (sendOf() !== send) return;
  const now = findRequest(store, at);

  const isWithdrawn =
    now?.item.status === "cancelled" && choice.decision !== "cancel" && choice.decision !== "deny";

  if (now && !isWithdrawn && (now.item.status !== "pending" || now.subject === subject)) {
    const decision = {
      ...choice,
      subject,
      at: Date.now(),
      callItemId: callOf(now.item, now.turn)?.id,
    };

    if (now.dispatch) {
      const stop: ActivityEvent = { type: "turn-end", turnId: at.turnId, reason: "cancelled" };
      const end = decisionEvent(now.turn, now.item, decision);
      now.dispatch(choice.decision === "cancel" ? [end, stop] : [end]);
    } else {
      state.setState(({ decisions }) => ({
        decisions: withEntries(
          decisions,
          at,
          withDecision(entriesOf(decisions, at), now, decision),
        ),
      }));
    }
  }
  setSend(undefined);
}

/** Records that a request's time has run out. In a turn that the host owns, that is the host's. */
export function expireApproval(store: ViewStore, at: RequestAddress): void {
  const { item, dispatch } = findRequest(store, at) ?? {};
  if (item?.status !== "pending") return;

  const { requestId, id } = item;
  dispatch?.([{ type: "approval-end", turnId: at.turnId, id, requestId, status: "expired" }]);
}
