import { reduceEvents, type Item, type Turn } from "@stepfold/core";
import { isEqual, isLive, isOpenCall } from "@stepfold/core/internal";
import type { Context } from "../state/state.ts";
import { checked, identifiable } from "../timelines/changes.ts";
import type { Timelines } from "../timelines/timelines.ts";

type History = {
  readonly turns: readonly Turn[];
  /** A turn has changed from one load to the next, so the host is following or replaying a run. */
  readonly isFollowed: boolean;
  /** What is shown in place of the last turn. */
  readonly halted?: Turn;
};

const isOpen = (item: Item) => item.type === "tool" && isOpenCall(item.status);
const isAsking = (item: Item) => item.type === "approval" && item.status === "pending";

/** A turn that ends in a call which nobody is there to finish, as interrupted. */
function halt(turn: Turn): Turn | undefined {
  if (!isLive(turn.status) || !turn.items.some(isOpen) || turn.items.some(isAsking))
    return undefined;
  return reduceEvents([turn], [{ type: "turn-end", reason: "interrupted" }])[0];
}

/**
 * History that ends in an open call would spin, and keep the chat busy, for good. It is shown as
 * interrupted until something says that its run is alive: the host, an event, or a load in which it has moved on.
 */
export function createHistories(context: Context, timelines: Timelines) {
  const histories = new Map<string, History>();

  return {
    load(sessionId: string, given: readonly Turn[], isAlive: boolean): void {
      const turns = identifiable(context, sessionId, given);
      const last = turns.length > 0 ? checked(context, sessionId, turns.at(-1)) : undefined;

      const known = histories.get(sessionId);
      const earlier = known?.turns.findLast(({ id }) => id === last?.id);
      const isFollowed = !!known?.isFollowed || (!!earlier && !isEqual(earlier, turns.at(-1)));

      const halted = last && !isAlive && !isFollowed ? halt(last) : undefined;
      histories.set(sessionId, { turns, isFollowed, halted });
      timelines.replace(sessionId, halted ? turns.with(-1, halted) : turns);
    },

    /** Events have come, which go on from the turn as it was loaded. */
    resume(sessionId: string): void {
      const { turns: loaded, halted } = histories.get(sessionId) ?? {};
      histories.delete(sessionId);

      const turns = halted && timelines.current(sessionId);
      const last = loaded?.at(-1);
      if (turns && last && turns.at(-1) === halted)
        timelines.replace(sessionId, turns.with(-1, last));
    },

    forget: (sessionId: string) => void histories.delete(sessionId),
  };
}
