import type { RedactOptions, Turn } from "@stepfold/core";
import { createSecretReader, maskedLine, sharedTurn, weakly } from "@stepfold/core/internal";
import type { Reading } from "../sources/reading.ts";
import type { Thread } from "../sources/threads.ts";

function titleOf([first]: readonly Turn[]): string {
  const request = first?.items.find((item) => item.type === "user");
  return maskedLine(request?.text ?? "", undefined);
}

/** The ids of the turns that belong only to earlier versions. */
function earlierIds({ turns, allTurns }: Reading): string[] {
  const live = new Set(turns.map(({ id }) => id));
  return allTurns.flatMap(({ id }) => (live.has(id) ? [] : id));
}

/** What the page is told of the threads. After its first look, it gets only the turns that changed. */
export function createFeed(reasoning: boolean) {
  let clock = 0;

  const title = weakly(titleOf);
  const readerOf = weakly((_thread: Thread) => createSecretReader({}));

  /** A new secret makes a new masking, and with it a new version of every turn. */
  const sharingWith = weakly((redact: RedactOptions) => ({
    /** A turn that changes is a new object, so the order in which they are first seen is a version. */
    versionOf: weakly((_turn: Turn) => ++clock),
    shared: weakly((turn: Turn) => sharedTurn(turn, { reasoning, redact })),
  }));

  return {
    list: (threads: readonly Thread[]) => ({
      hideReasoning: !reasoning,
      sessions: threads.map((thread) => {
        const { id, isLive, error } = thread;
        const { turns, skipped } = thread.reading;
        return {
          id,
          isLive,
          error,
          title: title(turns),
          count: turns.length,
          skipped,
        };
      }),
    }),

    /** Every turn's id, with the turn itself where it is newer than `since`. */
    changes(thread: Thread, since: number) {
      const turns = thread.reading.allTurns;
      const reader = readerOf(thread);
      reader.add(turns);
      reader.work(Infinity);
      const { versionOf, shared } = sharingWith(reader.masking() ?? {});

      return {
        isLive: thread.isLive,
        earlier: earlierIds(thread.reading),
        version: turns.reduce((most, turn) => Math.max(most, versionOf(turn)), 0),
        turns: turns.map((turn) => (versionOf(turn) > since ? shared(turn) : turn.id)),
      };
    },
  };
}
