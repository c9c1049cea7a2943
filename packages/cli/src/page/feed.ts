import type { Turn } from "@stepfold/core";
import { maskedLine, sharedTurn, weakly } from "@stepfold/core/internal";
import type { Thread } from "../sources/threads.ts";

function titleOf([first]: readonly Turn[]): string {
  const request = first?.items.find((item) => item.type === "user");
  return maskedLine(request?.text ?? "", undefined);
}

/** What the page is told of the threads. After its first look, it gets only the turns that changed. */
export function createFeed(reasoning: boolean) {
  let clock = 0;

  /** A turn that changes is a new object, so the order in which they are first seen is a version. */
  const versionOf = weakly((_turn: Turn) => ++clock);
  const shared = weakly((turn: Turn) => sharedTurn(turn, { reasoning }));
  const title = weakly(titleOf);

  const latest = (turns: readonly Turn[]) =>
    turns.reduce((most, turn) => Math.max(most, versionOf(turn)), 0);

  return {
    list: (threads: readonly Thread[]) => ({
      hideReasoning: !reasoning,
      sessions: threads.map((thread) => {
        const { id, isLive, error } = thread;
        const turns = thread.turns();
        return { id, isLive, error, title: title(turns), count: turns.length };
      }),
    }),

    /** Every turn's id, with the turn itself where it is newer than `since`. */
    changes(thread: Thread, since: number) {
      const turns = thread.turns();
      return {
        isLive: thread.isLive,
        version: latest(turns),
        turns: turns.map((turn) => (versionOf(turn) > since ? shared(turn) : turn.id)),
      };
    },
  };
}
