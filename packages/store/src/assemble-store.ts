import type { ActivityEvent, Turn } from "@stepfold/core";
import type { historyName } from "./names/history-name.ts";
import type { createNaming } from "./names/naming.ts";
import type { StoreOptions } from "./options.ts";
import { createDeletions } from "./sessions/deletions.ts";
import { createObserver } from "./sessions/observer.ts";
import { createTimelines, stamped, type Listeners } from "./sessions/timelines.ts";
import { createContext, withoutSession, type Context } from "./state/state.ts";
import type { TurnAddress } from "./state/table.ts";
import type { createPersistence } from "./storage/persistence.ts";

/** Holds sessions, and beside them what the user opened, generated names and approvals in flight. */
export type ActivityStore = {
  /**
   * Adds live activity, stamping `at` where it is missing. With `seq`, a dispatch that is not above
   * the session's highest is dropped, so a reconnect can replay.
   */
  dispatch(
    sessionId: string,
    events: ActivityEvent | readonly ActivityEvent[],
    options?: { readonly seq?: number },
  ): void;
  /** Shows the store turns that the host owns. Components do so for those on screen. */
  observe(sessionId: string, turns: readonly Turn[]): void;
  /** Sets a session's history, which is never sent for naming. */
  load(sessionId: string, turns: readonly Turn[]): void;
  /** A session's turns with decisions and timings: current, even before React has been told. */
  turns(sessionId: string): readonly Turn[];
  /** Calls the listener when turns, choices, names or approvals change. Returns how to stop. */
  subscribe(listener: () => void): () => void;
  /** Resolves once all that is pending has been written. A failure goes to `onDiagnostic`. */
  flush(): Promise<void>;
  /** Reads a session back from storage. Its first use does that too, without waiting. */
  restore(sessionId: string): Promise<void>;
  /** The ids of the sessions in memory and in storage. */
  listSessions(): Promise<string[]>;
  /** Removes a session from memory and storage. Late events of its run are dropped. */
  deleteSession(sessionId: string): Promise<void>;
  /** Removes every session. */
  deleteAllSessions(): Promise<void>;
};

/** What the components need beyond the public methods. */
export type Internals = Context & {
  readonly observeTurn: (sessionId: string, turn: Turn) => void;
  readonly overlay: (sessionId: string, turn: Turn) => Turn | undefined;
  readonly turn: (at: TurnAddress) => Turn | undefined;
  readonly historyName: (reasoning: string) => string | undefined;
  readonly isHostOwned: (at: TurnAddress) => boolean;
  /** Says that a session is on screen, so that what is stored for it is read. */
  readonly touch: (sessionId: string) => void;
};

const NO_TURNS: readonly Turn[] = [];
const internals = new WeakMap<ActivityStore, Internals>();

export function internalsOf(store: ActivityStore): Internals {
  const found = internals.get(store);
  if (!found)
    throw new TypeError("This is not a Stepfold store. Pass what createActivityStore() returned.");
  return found;
}

function isList(
  events: ActivityEvent | readonly ActivityEvent[],
): events is readonly ActivityEvent[] {
  return Array.isArray(events);
}

/** Naming and saving are handed in, so that a page whose store does neither carries neither. */
type Extras = {
  readonly createNaming: typeof createNaming;
  readonly createPersistence: typeof createPersistence;
  readonly historyName: typeof historyName;
};

export function assembleStore(options: StoreOptions = {}, extras?: Extras): ActivityStore {
  const context = createContext(options);
  const { state } = context;

  const deletions = createDeletions();
  /** The sessions that the host's own turns fed last, rather than events or history. */
  const observedLast = new Set<string>();

  const naming = extras?.createNaming(context, (sessionId) => persistence?.whenRestored(sessionId));
  const listeners: Listeners = {
    onLiveChange: (sessionId, change) => naming?.see(sessionId, change),
    onTurnRemoved: (sessionId, turnId) => naming?.abort(sessionId, turnId),
  };
  const timelines = createTimelines(context, listeners);
  const observer = createObserver(context, listeners, deletions.has);
  const persistence =
    options.storage &&
    extras?.createPersistence(
      context,
      options.storage,
      timelines,
      (sessionId) => void store.deleteSession(sessionId),
    );

  const hostTurn = ({ sessionId, turnId }: TurnAddress) =>
    observer.given(sessionId)?.findLast(({ id }) => id === turnId);
  const touch = (sessionId: string) => void persistence?.touch(sessionId);

  async function deleteSession(sessionId: string): Promise<void> {
    deletions.note(sessionId, [
      ...(observer.given(sessionId) ?? []),
      ...(timelines.current(sessionId) ?? []),
    ]);
    observedLast.delete(sessionId);

    const removal = persistence?.remove(sessionId);
    naming?.abort(sessionId);
    timelines.forget(sessionId);
    observer.forget(sessionId);
    state.setState(withoutSession(state.getState(), sessionId));
    await removal;
  }

  const store: ActivityStore = {
    dispatch(sessionId, given, { seq } = {}) {
      const events = stamped(deletions.admit(sessionId, isList(given) ? given : [given]));
      if (events.length === 0 || timelines.isReplay(sessionId, seq)) return;

      observedLast.delete(sessionId);
      if (persistence) persistence.touch(sessionId).dispatch({ events, seq });
      else timelines.dispatch(sessionId, events, seq);
      persistence?.saveSoon();
    },

    observe(sessionId, turns) {
      touch(sessionId);
      if (timelines.made(sessionId, turns.at(-1))) return observer.forget(sessionId);

      if (turns.length > 0) observedLast.add(sessionId);
      observer.observe(sessionId, turns);
    },

    load(sessionId, turns) {
      observedLast.delete(sessionId);
      timelines.replace(sessionId, turns);
      deletions.clear(sessionId);
      persistence?.touch(sessionId).noteReplaced();
      persistence?.saveSoon();
    },

    turns(sessionId) {
      const observed = observedLast.has(sessionId) ? observer.current(sessionId) : undefined;
      return observed ?? timelines.current(sessionId) ?? NO_TURNS;
    },

    subscribe: (listener) => state.subscribe(() => listener()),
    flush: async () => persistence?.flush(),
    restore: async (sessionId) => persistence?.restore(sessionId),

    async listSessions() {
      const stored = (await persistence?.storedIds()) ?? [];
      return [...new Set([...stored, ...timelines.ids(), ...observer.ids()])];
    },

    deleteSession,

    async deleteAllSessions() {
      // Those in memory go at once, so that nothing of them is written while the rest are listed.
      await Promise.all([...timelines.ids(), ...observer.ids()].map(deleteSession));
      const stored = new Set(await persistence?.storedIds());
      await Promise.all([...stored].map(deleteSession));
    },
  };

  internals.set(store, {
    ...context,
    isHostOwned: (at) => hostTurn(at) !== undefined,
    touch,
    overlay: observer.overlay,
    historyName: (reasoning) => extras?.historyName(options, reasoning),

    observeTurn(sessionId, turn) {
      touch(sessionId);
      if (timelines.made(sessionId, turn)) return observer.forget(sessionId);

      observedLast.add(sessionId);
      observer.observeTurn(sessionId, turn);
    },

    turn(at) {
      const given = hostTurn(at);
      if (given) return observer.overlay(at.sessionId, given);
      return timelines.current(at.sessionId)?.findLast(({ id }) => id === at.turnId);
    },
  });
  return store;
}
