import type { ApprovalAnswer, ApprovalChoice } from "@stepfold/core";
import { batchOf, callOf, subjectOf } from "@stepfold/core/internal";
import { withEntry, withKey, type TurnAddress } from "../state/table.ts";
import type { ViewStore } from "../view/view-store.ts";
import { decisionsOf, lacksResult } from "./held-answers.ts";
import { afterFailure, afterPress, afterTaken } from "./transitions.ts";

/**
 * Takes the user's answer to the agent. Resolve once the agent has it. If it rejects, the card offers
 * a retry, unless the error leaves open whether an Allow arrived: then the call "may have run".
 */
export type OnApproval = (answer: ApprovalAnswer) => void | Promise<void>;

export type RequestAddress = TurnAddress & {
  /** The approval item's id. */
  readonly itemId: string;
  /** The `subjectOf` the request as the user saw it. Default: as it is now. */
  readonly subject?: string;
};

function findRequest(store: ViewStore, at: RequestAddress) {
  const turn = store.find(at);
  const item = turn?.items.find(({ id }) => id === at.itemId);
  if (!turn || item?.type !== "approval") return undefined;

  const call = callOf(item, turn);
  const batch = batchOf(item, turn);
  const awaitsResult = lacksResult(store, at, item.batchId);
  const subject = subjectOf(item, call);
  return { turn, item, call, batch, awaitsResult, itemId: item.id, subject };
}

/**
 * Sends one answer for a pending request, and follows what becomes of it. An answer to a request
 * that has changed, lapsed or is being answered is dropped. It never rejects: a failure is kept in
 * the state, for the card to show.
 */
export async function answerApproval(
  store: ViewStore,
  at: RequestAddress,
  given: ApprovalChoice,
  onApproval: OnApproval,
): Promise<void> {
  const { state, saved, record } = store;
  const decisions = decisionsOf(store, at);
  const { sessionId, turnId, itemId } = at;

  // The request may have been answered before a reload, so what was saved is read first.
  if (saved) await saved.whenRead(sessionId);

  const asked = findRequest(store, at);
  if (asked?.item.status !== "pending" || (asked.item.expiresAt ?? Infinity) <= Date.now()) return;

  const { subject, item, call } = asked;
  const earlier = decisions.get().get(itemId);
  if ((at.subject ?? subject) !== subject) return;
  if (earlier?.subject === subject && earlier.state === "sending") return;

  // A retry may pass the same object. With a copy, identity says which attempt the stored entry is from.
  const choice = { ...given };
  decisions.set(afterPress(decisions.get(), asked, { choice, subject, callItemId: call?.id }));
  saved?.writeNow();

  let failure: { readonly cause: unknown } | undefined;
  try {
    const { requestId, callId } = item;
    const approved = choice.decision === "allow";
    await onApproval({ sessionId, turnId, requestId, callId, ...choice, approved });
  } catch (cause) {
    failure = { cause };
  }

  const now = findRequest(store, at);
  const known = decisions.get();
  // The session may have been deleted, or the request replaced, while the answer was on its way.
  if (known.get(itemId)?.choice !== choice || known.get(itemId)?.state !== "sending") return;

  const isConsent = choice.decision === "allow" || choice.decision === "respond";
  const isWithdrawn =
    isConsent && now?.item.status === "cancelled" && now.turn.status !== "cancelled";

  if (isWithdrawn) decisions.set(withKey(known, itemId, undefined));
  else if (failure) decisions.set(afterFailure(known, now ?? asked, failure.cause));
  else {
    decisions.set(afterTaken(known, now ?? asked));
    record?.(at, itemId);
  }

  if (decisions.get().get(itemId)?.state !== "refused")
    state.setState(({ drafts }) => ({ drafts: withEntry(drafts, at, itemId, undefined) }));
  saved?.writeNow();
}

/**
 * Stops a turn's run. One that waits for an answer has no stream to abort, so its request is
 * cancelled. Once an answer is on its way there may be a stream, and that is for `onStop`.
 */
export async function stopRun(
  store: ViewStore,
  at: TurnAddress,
  { onApproval, onStop }: { readonly onApproval?: OnApproval; readonly onStop?: () => unknown },
): Promise<void> {
  const decisions = decisionsOf(store, at);
  const sending = new Map([...decisions.get()].filter(([, { state }]) => state === "sending"));
  const open = store
    .find(at)
    ?.items.find(
      (item) =>
        item.type === "approval" &&
        item.status === "pending" &&
        (item.expiresAt ?? Infinity) > Date.now() &&
        !sending.has(item.id),
    );

  const cancelling =
    open &&
    onApproval &&
    answerApproval(store, { ...at, itemId: open.id }, { decision: "cancel" }, onApproval);
  if (cancelling && sending.size === 0) return cancelling;

  await onStop?.();
  const entries = new Map(decisions.get());
  for (const [id, { choice }] of sending) {
    const decision = entries.get(id);
    if (decision?.choice === choice) entries.set(id, { ...decision, isStopped: true });
  }
  if (sending.size > 0) decisions.set(entries);
}

/** Records that a request's time has run out. In a turn that the host owns, that is the host's. */
export function expireApproval(store: ViewStore, at: RequestAddress): void {
  const item = findRequest(store, at)?.item;
  if (item?.status !== "pending") return;

  const { requestId, id } = item;
  store.amend?.(at, [
    { type: "approval-end", turnId: at.turnId, id, requestId, status: "expired" },
  ]);
}
