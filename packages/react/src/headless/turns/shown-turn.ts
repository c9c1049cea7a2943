import type { Turn } from "@stepfold/core";
import { shareTurn, weakly, withoutReasoning } from "@stepfold/core/internal";

/** By first item, which is the same from one version of a turn to the next. */
const lastVersions = new WeakMap<object, Turn>();

/**
 * A turn without the reasoning that has strayed into its texts and calls. Its reasoning items stay,
 * since topics and names come from them, and the rows leave them out.
 */
export const withoutStrayReasoning = weakly((turn: Turn): Turn => {
  const items = withoutReasoning(turn.items).map((item, position) =>
    item.type === "reasoning" ? (turn.items[position] ?? item) : item,
  );

  const key = turn.items[0] ?? turn;
  const shown = shareTurn(lastVersions.get(key), { ...turn, items });
  lastVersions.set(key, shown);
  return shown;
});
