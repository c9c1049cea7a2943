import type { Turn } from "stepfold/core";

/** A replay advances one item at a time. */
export function countSteps(turns: readonly Turn[]): number {
  return turns.reduce((sum, { items }) => sum + items.length, 0);
}

/** The conversation after so many steps. The turn that is cut runs, and has no totals yet. */
export function turnsAt(turns: readonly Turn[], step: number): readonly Turn[] {
  const shown: Turn[] = [];
  let left = step;

  for (const turn of turns) {
    if (left <= 0) break;

    const { id, items } = turn;
    shown.push(
      left >= items.length ? turn : { id, status: "running", items: items.slice(0, left) },
    );
    left -= items.length;
  }
  return shown;
}
