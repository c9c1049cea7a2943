import { callOf, subjectOf } from "@stepfold/core/internal";
import type { TurnChange } from "../sessions/changes.ts";
import type { ActivityState } from "../state/state.ts";
import { entriesOf, withEntry, type TurnAddress } from "../state/table.ts";

/** A host may ask again under the same id. The old answer must not be taken for the new one. */
export function forgetStaleAnswers(
  state: ActivityState,
  at: TurnAddress,
  { before, after }: TurnChange,
): Partial<ActivityState> {
  let { decisions, sends } = state;
  if (!entriesOf(decisions, at) && !entriesOf(sends, at)) return {};

  for (const item of after.items) {
    if (item.type !== "approval" || item.status !== "pending") continue;

    const old = before?.items.find(({ id }) => id === item.id);
    const was = old?.type === "approval" ? old.status : before ? "cancelled" : "pending";
    const decision = entriesOf(decisions, at)?.get(item.id);
    const hasChanged = decision && decision.subject !== subjectOf(item, callOf(item, after));

    if (was !== "pending" || hasChanged) decisions = withEntry(decisions, at, item.id, undefined);
    // A request that was answered and is pending again may be one whose send failed.
    if (was === "cancelled" || was === "expired") sends = withEntry(sends, at, item.id, undefined);
  }
  return decisions === state.decisions && sends === state.sends ? {} : { decisions, sends };
}
