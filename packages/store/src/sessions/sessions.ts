import type { Turn } from "@stepfold/core";
import { sameMembers } from "@stepfold/core/internal";
import { withoutSession, type Context } from "../state/state.ts";
import type { TurnAddress } from "../state/table.ts";
import { createViews } from "../timelines/shown.ts";
import { createVersions } from "../versions/versions.ts";
import { createDeletions } from "./deletions.ts";
import { createHistories } from "./histories.ts";
import { createObserver } from "./observer.ts";
import { createTimelines, type Listeners } from "../timelines/timelines.ts";

const NO_TURNS: readonly Turn[] = [];

/**
 * Every session, and who owns it. `dispatch` makes a session the store's, and it stays so whatever
 * is drawn. One that gets no events is the host's once the host gives it turns. `load` starts afresh.
 */
export function createSessions(context: Context, listeners: Listeners) {
  const deletions = createDeletions();
  const views = createViews(context);
  const timelines = createTimelines(context, listeners, views);
  const versions = createVersions(context, timelines, views, listeners);
  const observer = createObserver(context, listeners, deletions.has);
  const histories = createHistories(context, timelines);
  const owners = new Map<string, "store" | "host">();
  /** The last list that `turns` gave for a session of the store's own that has answers. */
  const answered = new Map<string, readonly Turn[]>();

  function ownTurns(sessionId: string): readonly Turn[] | undefined {
    const all = owners.get(sessionId) === "host" ? undefined : timelines.current(sessionId);
    return all && views.viewOf(sessionId, all).turns;
  }

  function withAnswers(sessionId: string, own: readonly Turn[]): readonly Turn[] {
    const sheet = context.state.getState().decisions.get(sessionId);
    if (!sheet?.size) return own;

    const turns = own.map(
      (turn) => (sheet.has(turn.id) && observer.overlay(sessionId, turn)) || turn,
    );
    const known = answered.get(sessionId);
    if (known && sameMembers(known, turns)) return known;
    answered.set(sessionId, turns);
    return turns;
  }

  /** Whether turns that end with this one are the host's, rather than the store's own handed back. */
  function areHosts(sessionId: string, last: Turn | undefined): boolean {
    if (owners.get(sessionId) === "store") return !last || !timelines.has(sessionId, last.id);
    if (last) owners.set(sessionId, "host");
    return true;
  }

  return {
    deletions,
    timelines,
    versions,
    observer,
    ownTurns,
    ids: () => [...timelines.ids(), ...observer.ids()],

    /** Events are about to be dispatched. */
    own(sessionId: string): void {
      owners.set(sessionId, "store");
      histories.resume(sessionId);
    },

    load(sessionId: string, turns: readonly Turn[], isLive: boolean): void {
      owners.delete(sessionId);
      histories.load(sessionId, turns, isLive);
    },

    observe(sessionId: string, turns: readonly Turn[]): void {
      if (areHosts(sessionId, turns.at(-1))) observer.observe(sessionId, turns);
    },

    observeTurn(sessionId: string, turn: Turn): void {
      if (areHosts(sessionId, turn)) observer.observeTurn(sessionId, turn);
    },

    turns: (sessionId: string): readonly Turn[] => {
      if (owners.get(sessionId) === "host") return observer.current(sessionId) ?? NO_TURNS;
      return withAnswers(
        sessionId,
        versions.shown(sessionId, timelines.current(sessionId) ?? NO_TURNS),
      );
    },

    /** A page may draw turns of both kinds in one session, so each side is looked at, the owner's first. */
    find: (at: TurnAddress): Turn | undefined => {
      const hosted = observer.turnAt(at);
      if (hosted && owners.get(at.sessionId) === "host") return hosted;

      const own = timelines.current(at.sessionId)?.findLast(({ id }) => id === at.turnId);
      return own ? observer.overlay(at.sessionId, own) : hosted;
    },

    /** Notes the runs that may still send events, which must not bring the session back. */
    condemn(sessionId: string): void {
      deletions.note(sessionId, [
        ...(observer.given(sessionId) ?? []),
        ...(timelines.current(sessionId) ?? []),
      ]);
    },

    forget(sessionId: string): void {
      owners.delete(sessionId);
      answered.delete(sessionId);
      histories.forget(sessionId);
      timelines.forget(sessionId);
      versions.forget(sessionId);
      observer.forget(sessionId);
      context.secrets.forget(sessionId);
      context.state.setState((state) => withoutSession(state, sessionId));
    },
  };
}
