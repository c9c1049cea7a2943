import type { ApprovalStatus } from "@stepfold/core";
import { callOf, subjectOf, type Decision } from "@stepfold/core/internal";
import type { TurnChange } from "./changes.ts";
import type { Context } from "../state/state.ts";
import { entriesOf, withEntry } from "../state/table.ts";

/** Whether a request that is pending is still the one that was answered, given what it was before. */
function stillHolds({ state }: Decision, was: ApprovalStatus | "absent"): boolean {
  if (was === "pending") return true;
  // After a reload, a host may play the whole turn again.
  if (was === "absent") return state === "restored" || state === "unconfirmed";
  // A host that showed the answer early takes it back when sending fails, which proves nothing.
  const isTakenBack = was === "allowed" || was === "denied";
  return isTakenBack && (state === "sending" || state === "refused" || state === "unconfirmed");
}

/** A host may ask again under the same id. The old answer must not be taken for the new one. */
export function forgetStaleAnswers(
  { state }: Context,
  sessionId: string,
  { before, after }: TurnChange,
): void {
  const at = { sessionId, turnId: after.id };
  const known = entriesOf(state.getState().decisions, at);
  if (!known) return;

  for (const item of after.items) {
    const decision = item.type === "approval" && item.status === "pending" && known.get(item.id);
    if (!decision) continue;

    const old = before?.items.find(({ id }) => id === item.id);
    const was = old?.type === "approval" ? old.status : before ? "absent" : "pending";
    if (!stillHolds(decision, was) || decision.subject !== subjectOf(item, callOf(item, after)))
      state.setState(({ decisions }) => ({
        decisions: withEntry(decisions, at, item.id, undefined),
      }));
  }
}
