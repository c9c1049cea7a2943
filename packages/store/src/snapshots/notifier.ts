import type { ActivityEvent } from "@stepfold/core";
import { sameMembers } from "@stepfold/core/internal";
import type { OnSessionChange } from "../options/options.ts";
import type { TurnChange } from "../timelines/changes.ts";
import { messageOf, type ActivityState } from "../state/state.ts";
import { mapNoteKinds } from "../storage/note-kinds.ts";
import { watchLeaving } from "../storage/page-leaving.ts";
import type { Saving } from "../storage/saving.ts";
import { snapshotOf, sourcesOf } from "./snapshot.ts";

/** How long changes gather: between turns, and while a turn runs, whose end will bring a call. */
const IDLE_MS = 1000;
const RUNNING_MS = 15_000;

type Session = {
  /** What the last snapshot that the host took was made from. */
  told?: readonly unknown[];
  hasNews?: boolean;
  isRunning?: boolean;
  /** The host has a snapshot that could not be read, and a new one would take its place. */
  isHeld?: boolean;
  timer?: ReturnType<typeof setTimeout>;
  calls: Promise<void>;
};

const tablesOf = (state: ActivityState): ReadonlyMap<string, unknown>[] => [
  state.timelines,
  ...mapNoteKinds<ReadonlyMap<string, unknown>>((kind) => kind.get(state)),
];

/** Decides when the host is given a session's snapshot. One call ends before the next begins. */
export function createNotifier(saving: Saving, onSessionChange: OnSessionChange) {
  const { context } = saving;
  const sessions = new Map<string, Session>();
  let quiet: string | undefined;

  const watchPage = watchLeaving(() => {
    // There is no time to wait for a call that is under way.
    for (const [sessionId, session] of sessions) void tell(sessionId, session);
  });

  function open(sessionId: string): Session {
    const session = sessions.get(sessionId) ?? { calls: Promise.resolve() };
    sessions.set(sessionId, session);
    return session;
  }

  function setNews(session: Session, hasNews: boolean): void {
    if (!!session.hasNews === hasNews) return;
    session.hasNews = hasNews;
    watchPage([...sessions.values()].some((each) => each.hasNews));
  }

  async function tell(sessionId: string, session: Session): Promise<void> {
    clearTimeout(session.timer);
    session.timer = undefined;
    if (!session.hasNews || sessions.get(sessionId) !== session) return;
    if (session.isHeld) return saving.setUnsaved(sessionId, "host", "failed");

    const sources = sourcesOf(saving, sessionId);
    setNews(session, false);
    if (session.told && sameMembers(sources, session.told)) return;

    try {
      session.told = sources;
      await onSessionChange({ sessionId, snapshot: snapshotOf(saving, sessionId) });
      saving.setUnsaved(sessionId, "host", undefined);
    } catch (error) {
      if (sessions.get(sessionId) !== session) return;
      session.told = undefined;
      setNews(session, true);
      saving.setUnsaved(sessionId, "host", "failed");
      const message = `onSessionChange failed: ${messageOf(error)}`;
      context.report({ code: "storage-failed", message, sessionId });
    }
  }

  function tellNext(sessionId: string, session: Session): Promise<void> {
    session.calls = session.calls.then(async () => {
      if (session.hasNews) await saving.prepare(sessionId, true);
      await tell(sessionId, session);
    });
    return session.calls;
  }

  function note(sessionId: string, isUrgent: boolean): void {
    const session = open(sessionId);
    setNews(session, true);
    if (isUrgent) return void tellNext(sessionId, session);

    const tellNow = () => void tellNext(sessionId, session);
    session.timer ??= setTimeout(() => {
      if (session.isRunning) session.timer = setTimeout(tellNow, RUNNING_MS - IDLE_MS);
      else tellNow();
    }, IDLE_MS);
  }

  context.state.subscribe((now, before) => {
    const old = tablesOf(before);

    tablesOf(now).forEach((table, at) => {
      if (table === old[at]) return;
      for (const [sessionId, value] of table)
        if (value !== old[at]?.get(sessionId) && sessionId !== quiet)
          note(sessionId, table === now.decisions);
    });
  });

  return {
    see(sessionId: string, { before, after }: TurnChange): void {
      const isRunning = after.status === "running";
      const hasStopped = !isRunning && after.status !== before?.status;
      if (isRunning || hasStopped) open(sessionId).isRunning = isRunning;
      note(sessionId, hasStopped);
    },

    /** Events have been dispatched. They may wait for a frame, and the page may not have another. */
    dispatched(sessionId: string, events: readonly ActivityEvent[]): void {
      note(
        sessionId,
        events.some((event) => event?.type === "approval-end"),
      );
    },

    /** Makes a change that the host need not hear of. */
    quietly(sessionId: string, change: () => void): void {
      quiet = sessionId;
      try {
        change();
      } finally {
        quiet = undefined;
      }
    },

    hold(sessionId: string, isHeld: boolean): void {
      const session = open(sessionId);
      const isReleased = session.isHeld && !isHeld;
      session.isHeld = isHeld;
      if (isReleased && session.hasNews) note(sessionId, false);
    },

    async flush(): Promise<void> {
      await Promise.all([...sessions].map(([sessionId, session]) => tellNext(sessionId, session)));
    },

    forget(sessionId: string): void {
      const session = open(sessionId);
      clearTimeout(session.timer);
      setNews(session, false);
      sessions.delete(sessionId);
    },
  };
}
