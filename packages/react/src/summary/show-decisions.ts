import { selectionProblems, selectTurns } from "@stepfold/core/internal";
import type { ActivityStore } from "@stepfold/store";
import { choose, internalsOf } from "@stepfold/store/internal";
import { SUMMARY_KEY } from "./summary-key.ts";

/**
 * Opens the decision log of turn N, of `all` turns, or with no argument of the latest turn with
 * tool calls. Where the argument picks no turn, it returns one of `problems`, which says why.
 */
export function showDecisions(
  store: ActivityStore,
  sessionId: string,
  argument: string,
  problems = selectionProblems,
): string | undefined {
  const turns = store.turns(sessionId);
  const wanted = argument.trim();
  const selection = selectTurns(turns, wanted);
  if ("problem" in selection) return problems[selection.problem](wanted, turns.length);

  for (const { turn } of selection.picked) {
    choose(internalsOf(store), { sessionId, turnId: turn.id }, [[SUMMARY_KEY, true]]);
  }
  return undefined;
}
