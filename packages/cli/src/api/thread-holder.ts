import { reduceEvents, type ActivityEvent, type Item, type Turn } from "@stepfold/core";
import { jsonText, weakly } from "@stepfold/core/internal";

/** The options of `createThreadHolder`. Each may be `Infinity`. */
export type ThreadHolderOptions = {
  /** How long a thread is kept after its last change. Default: one hour. */
  readonly ttlMs?: number;
  /** Default: 1,000. */
  readonly maxThreads?: number;
  /** The most that all threads may hold together, in characters of JSON. Default: 100 million. */
  readonly maxSize?: number;
};

/** Threads in memory. Its `getTurns` and `listThreads` fit `createReasoningHandler`. */
export type ThreadHolder = {
  /** Sets a thread's turns. It throws, and changes nothing, if they alone exceed `maxSize`. */
  readonly set: (threadId: string, turns: readonly Turn[]) => void;
  /** Adds live activity to a thread, stamping `at` where it is missing. It throws as `set` does. */
  readonly dispatch: (threadId: string, events: readonly ActivityEvent[]) => void;
  readonly delete: (threadId: string) => void;
  readonly getTurns: (threadId: string) => readonly Turn[] | undefined;
  /** From the one that changed longest ago. */
  readonly listThreads: () => string[];
};

type Held = { readonly turns: readonly Turn[]; readonly size: number; readonly until: number };

const itemSize = weakly((item: Item) => jsonText(item).length);
const turnSize = weakly((turn: Turn) => turn.items.reduce((sum, item) => sum + itemSize(item), 0));

/** Holds threads in memory, with no timer. Past a cap, those that changed longest ago go first. */
export function createThreadHolder({
  ttlMs = 3_600_000,
  maxThreads = 1000,
  maxSize = 100_000_000,
}: ThreadHolderOptions = {}): ThreadHolder {
  for (const [name, value] of Object.entries({ ttlMs, maxThreads, maxSize })) {
    if (!(value >= 1)) throw new RangeError(`${name} must be at least 1, and is ${value}.`);
  }

  /** In the order of their last change, which is also that of their expiry. */
  const threads = new Map<string, Held>();
  let total = 0;

  function remove(threadId: string): void {
    total -= threads.get(threadId)?.size ?? 0;
    threads.delete(threadId);
  }

  function trimmed(): ReadonlyMap<string, Held> {
    for (const [threadId, { until }] of threads) {
      if (until > Date.now() && threads.size <= maxThreads && total <= maxSize) break;
      remove(threadId);
    }
    return threads;
  }

  function set(threadId: string, turns: readonly Turn[]): void {
    const size = turns.reduce((sum, turn) => sum + turnSize(turn), 0);
    if (size > maxSize) {
      throw new RangeError(`Thread "${threadId}" has size ${size}, and maxSize is ${maxSize}.`);
    }

    remove(threadId);
    threads.set(threadId, { turns, size, until: Date.now() + ttlMs });
    total += size;
    trimmed();
  }

  const getTurns = (threadId: string) => trimmed().get(threadId)?.turns;

  return {
    set,
    getTurns,
    delete: remove,
    listThreads: () => [...trimmed().keys()],

    dispatch(threadId, events) {
      const stamped = events.map((event) => ({ ...event, at: event.at ?? Date.now() }));
      set(threadId, reduceEvents(getTurns(threadId) ?? [], stamped));
    },
  };
}
