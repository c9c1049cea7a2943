import { selectionProblems, selectTurns } from "@stepfold/core/internal";
import { choose, type ViewStore } from "@stepfold/store/internal";
import { useEffect, useState, type RefObject } from "react";
import type { Revealed } from "../../headless/scrolling/revealed.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { keeperAround } from "../../headless/scrolling/scroll-keeper.ts";
import { SUMMARY_KEY } from "./summary-key.ts";

/**
 * Opens the decision log of turn N, of `all` turns, or with no argument of the latest turn with
 * tool calls. Where the argument picks no turn, it returns one of `problems`, which says why.
 */
export function showDecisions(
  store: ViewStore,
  sessionId: string,
  argument: string,
  problems = selectionProblems,
  onShown?: (turnId: string) => void,
): string | undefined {
  const turns = store.turns(sessionId);
  const wanted = argument.trim();
  const selection = selectTurns(turns, wanted);
  if ("problem" in selection) return problems[selection.problem](wanted, turns.length);

  for (const { turn } of selection.picked) {
    choose(store, { sessionId, turnId: turn.id }, [[SUMMARY_KEY, true]]);
  }
  const first = selection.picked[0];
  if (first) onShown?.(first.turn.id);
  return undefined;
}

/** `showDecisions`, which also scrolls the conversation inside `frame` to the first log. */
export function useShowDecisions(
  store: ViewStore,
  sessionId: string,
  frame: RefObject<HTMLElement | null>,
) {
  const problems = useKit().labels.summary?.problems;
  const [revealed, setRevealed] = useState<Revealed>();

  useEffect(() => {
    const turn =
      revealed && frame.current?.querySelector(`[data-member="${CSS.escape(revealed.turnId)}"]`);
    const footer = turn?.querySelector('[data-sf="footer"]');
    if (footer) keeperAround(footer)?.reveal(footer);
  }, [revealed, frame]);

  // Revealing a turn mounts it, however far out of view it is.
  const onShown = (turnId: string) => setRevealed({ turnId, path: [], keys: [] });
  return {
    revealed,
    show: (argument: string) => showDecisions(store, sessionId, argument, problems, onShown),
  };
}
