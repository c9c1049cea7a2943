import type { ActivityEvent, Diagnostic, Turn } from "@stepfold/core";
import { isRecord } from "@stepfold/core/internal";
import { forgetStaleAnswers } from "./stale-answers.ts";
import { withoutTurn, type Context } from "../state/state.ts";
import type { Views } from "./shown.ts";
import { checked, diffTurns, identifiable, type TurnChange } from "./changes.ts";
import { oncePerFrame } from "./frame.ts";

type Timeline = {
  turns: readonly Turn[];
  /** History is checked when it is first read, so that loading a long one costs nothing. */
  isChecked: boolean;
  queue: ActivityEvent[];
  seq: number | undefined;
};

export type Listeners = {
  readonly onLiveChange: (sessionId: string, change: TurnChange) => void;
  readonly onTurnRemoved: (sessionId: string, turnId: string) => void;
  readonly onTurnRenamed: (sessionId: string, turnId: string, newId: string) => void;
};

/** The user is waiting on these, so they do not wait for a frame. */
const URGENT = new Set<unknown>(["approval-request", "approval-end", "turn-end"]);

/** Gives each event a time. What is not even an object goes on as it is, for the reducer to report. */
export function stamped(events: readonly ActivityEvent[]): ActivityEvent[] {
  const at = Date.now();
  return events.map((event) => (isRecord(event) ? { ...event, at: event.at ?? at } : event));
}

export type Timelines = ReturnType<typeof createTimelines>;

/** The turns that the store owns: events are queued here, and reduced once a frame. */
export function createTimelines(context: Context, listeners: Listeners, views: Views) {
  const { state, report } = context;
  const timelines = new Map<string, Timeline>();
  const unpublished = new Set<string>();
  const publishSoon = oncePerFrame(publish);

  function open(sessionId: string): Timeline {
    const timeline = timelines.get(sessionId) ?? {
      turns: [],
      isChecked: true,
      queue: [],
      seq: undefined,
    };
    timelines.set(sessionId, timeline);
    unpublished.add(sessionId);
    return timeline;
  }

  function current(sessionId: string): readonly Turn[] | undefined {
    const timeline = timelines.get(sessionId);
    if (!timeline) return undefined;

    if (!timeline.isChecked) {
      timeline.turns = timeline.turns.flatMap((turn) => checked(context, sessionId, turn) ?? []);
      timeline.isChecked = true;
    }
    if (timeline.queue.length > 0) drain(sessionId, timeline);
    return timeline.turns;
  }

  function drain(sessionId: string, timeline: Timeline): void {
    const before = timeline.turns;
    const events = timeline.queue;
    timeline.queue = [];

    // Told afterwards, since a host's handler may well dispatch.
    const diagnostics: Diagnostic[] = [];
    timeline.turns = views.reduce(sessionId, before, events, {
      onDiagnostic: (each) => diagnostics.push(each),
    });

    for (const change of diffTurns(before, timeline.turns).changed) {
      forgetStaleAnswers(context, sessionId, change);
      listeners.onLiveChange(sessionId, change);
    }
    for (const diagnostic of diagnostics) report({ ...diagnostic, sessionId });
  }

  /** Done at once, so that a turn made again under the same id inherits nothing. */
  function dropTurn(sessionId: string, turnId: string): void {
    current(sessionId);
    listeners.onTurnRemoved(sessionId, turnId);
    state.setState(withoutTurn(state.getState(), { sessionId, turnId }));
  }

  function publish(): void {
    if (unpublished.size === 0) return;

    const sessions = [...unpublished];
    unpublished.clear();
    for (const sessionId of sessions)
      if (timelines.get(sessionId)?.queue.length) current(sessionId);

    const published = new Map(state.getState().timelines);
    for (const sessionId of sessions) {
      const timeline = timelines.get(sessionId);
      if (timeline) published.set(sessionId, timeline.turns);
    }
    state.setState({ timelines: published });
  }

  return {
    current,
    ids: () => timelines.keys(),
    seq: (sessionId: string) => timelines.get(sessionId)?.seq,

    isReplay: (sessionId: string, seq: number | undefined) =>
      seq !== undefined && seq <= (timelines.get(sessionId)?.seq ?? -Infinity),

    /** Whether the session has this turn, not counting events that are still queued. */
    has: (sessionId: string, turnId: string) =>
      !!timelines.get(sessionId)?.turns.findLast(({ id }) => id === turnId),

    /** Drops a session's turns and what was set off by them, so that its events can be played again. */
    rewind(sessionId: string): void {
      for (const { id } of current(sessionId) ?? []) listeners.onTurnRemoved(sessionId, id);
      timelines.delete(sessionId);
    },

    dispatch(sessionId: string, events: readonly ActivityEvent[], seq: number | undefined): void {
      const timeline = open(sessionId);
      timeline.seq = seq ?? timeline.seq;

      let isUrgent = false;
      for (const event of events) {
        timeline.queue.push(event);
        isUrgent ||= URGENT.has(event?.type);
        if (event?.type === "turn-remove") dropTurn(sessionId, event.turnId);
      }

      if (isUrgent) publish();
      else publishSoon();
    },

    /** Puts history in place of the session's turns. */
    replace(sessionId: string, turns: readonly Turn[], seq?: number): void {
      const usable = identifiable(context, sessionId, turns);
      const timeline = open(sessionId);
      const { changed, removed } =
        timeline.turns.length > 0
          ? diffTurns(timeline.turns, usable)
          : { changed: [], removed: [] };

      timeline.turns = usable;
      timeline.isChecked = false;
      timeline.queue = [];
      if (seq !== undefined) timeline.seq = Math.max(seq, timeline.seq ?? seq);

      for (const { id } of removed) listeners.onTurnRemoved(sessionId, id);
      for (const change of changed) {
        if (!state.getState().decisions.get(sessionId)?.has(change.after.id)) continue;
        const before = change.before && checked(context, sessionId, change.before);
        const after = checked(context, sessionId, change.after);
        if (after) forgetStaleAnswers(context, sessionId, { before, after });
      }
      publish();
    },

    forget(sessionId: string): void {
      timelines.delete(sessionId);
      unpublished.delete(sessionId);
    },
  };
}
