import type { Turn } from "@stepfold/core";
import { withoutSession, type Context } from "../state/state.ts";
import { createDeletions } from "./deletions.ts";
import { createObserver } from "./observer.ts";
import { createTimelines, type Listeners } from "./timelines.ts";

const NO_TURNS: readonly Turn[] = [];

/** A session's turns are the store's own or the host's. This decides which count. */
export function createSessions(context: Context, listeners: Listeners) {
  const deletions = createDeletions();
  const timelines = createTimelines(context, listeners);
  const observer = createObserver(context, listeners, deletions.has);
  const fedByHost = new Set<string>();

  return {
    deletions,
    timelines,
    observer,
    ids: () => [...timelines.ids(), ...observer.ids()],

    /** Events or history have come, so the store's own turns count. */
    claim: (sessionId: string) => void fedByHost.delete(sessionId),

    /** The host shows turns that end with this one. Says whether they are its own, and so count. */
    cede(sessionId: string, last: Turn | undefined): boolean {
      const isHandedBack = timelines.made(sessionId, last);
      if (isHandedBack) observer.forget(sessionId);
      else if (last) fedByHost.add(sessionId);
      return !isHandedBack;
    },

    turns: (sessionId: string): readonly Turn[] => {
      const observed = fedByHost.has(sessionId) ? observer.current(sessionId) : undefined;
      return observed ?? timelines.current(sessionId) ?? NO_TURNS;
    },

    /** Notes the runs that may still send events, which must not bring the session back. */
    condemn(sessionId: string): void {
      deletions.note(sessionId, [
        ...(observer.given(sessionId) ?? []),
        ...(timelines.current(sessionId) ?? []),
      ]);
    },

    forget(sessionId: string): void {
      fedByHost.delete(sessionId);
      timelines.forget(sessionId);
      observer.forget(sessionId);
      context.state.setState((state) => withoutSession(state, sessionId));
    },
  };
}
