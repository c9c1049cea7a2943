import type { ActivityEvent, Turn, UserItem } from "@stepfold/core";
import { isLive, isRecord, patched, sameMembers } from "@stepfold/core/internal";
import type { Listeners, Timelines } from "../timelines/timelines.ts";
import type { Context } from "../state/state.ts";
import { createForks, freshId, type Fork } from "./forks.ts";
import type { Views } from "../timelines/shown.ts";

/** The message that a new version answers: one of the old version's, and for an edit its new text. */
export type VersionRequest = { readonly messageId: string; readonly text: string };

/** A version that has been asked for. Nothing changes until its run begins, since none may. */
type Awaited = Fork & {
  readonly request: UserItem | undefined;
  /** Its turn, once that has begun. Its first content tells whether the host sends the message. */
  turnId?: string;
};

export type Versions = ReturnType<typeof createVersions>;

/** Keeps the versions that Retry and Edit make of the store's own turns. */
export function createVersions(
  context: Context,
  timelines: Timelines,
  views: Views,
  listeners: Listeners,
) {
  const { viewOf } = views;
  const { allOf, select, freeIds, fork } = createForks(context, timelines, views, listeners);
  const awaited = new Map<string, Awaited>();
  const cuts = new WeakMap<readonly Turn[], readonly Turn[]>();

  function shown(sessionId: string, all: readonly Turn[]): readonly Turn[] {
    const turns = viewOf(sessionId, all).shown;
    const { removed, turnId } = awaited.get(sessionId) ?? {};
    if (!removed?.size || turnId !== undefined) return turns;

    const left = cuts.get(all) ?? turns.filter(({ id }) => !removed.has(id));
    cuts.set(all, left);
    return left;
  }

  /** A fork is published at once, so this need not wait for the events that are queued. */
  function has(sessionId: string): boolean {
    const published = context.state.getState().timelines.get(sessionId);
    return !!published && !!viewOf(sessionId, published).forks;
  }

  /** Tells the components that `shown` has changed, though no turn has. */
  const republish = (sessionId: string) => timelines.replace(sessionId, [...allOf(sessionId)]);

  /** What to dispatch for an event that comes while a version is awaited. */
  function admitAwaited(sessionId: string, version: Awaited, event: ActivityEvent) {
    const { type, turnId, at } = event;
    const isReplaced = turnId !== undefined && version.replaced.includes(turnId);

    if (version.turnId === undefined) {
      if (type === "turn-remove") {
        if (!isReplaced) return [event];
        version.removed.add(turnId);
        republish(sessionId);
        return [];
      }

      const isKnown = allOf(sessionId).some(({ id }) => id === turnId);
      const begins = type === "turn-start" || type === "user" || version.removed.has(turnId ?? "");
      const isEarlier = turnId !== undefined && version.earlier.includes(turnId);
      if (isEarlier || (isKnown && !begins)) return [event];

      const turn: Turn = { id: turnId ?? `turn-${freshId()}`, status: "running", items: [] };
      version.turnId = turn.id;
      fork(sessionId, version, [patched(turn, { startedAt: at })]);
    }

    const isContent = type !== "turn-start" && type !== "turn-remove" && type !== "iteration";
    if (!isContent || (turnId ?? version.turnId) !== version.turnId) return [event];

    awaited.delete(sessionId);
    const item =
      type === "user" || (type === "upsert" && event.item?.type === "user")
        ? undefined
        : version.request;
    return item ? [{ type: "upsert", turnId: version.turnId, item, at } as const, event] : [event];
  }

  /** A host that counts the turns on screen to make an id may well name one that is kept off it. */
  function admitOne(sessionId: string, event: ActivityEvent): readonly ActivityEvent[] {
    if (!isRecord(event)) return [event];
    const version = awaited.get(sessionId);
    const events = version ? admitAwaited(sessionId, version, event) : [event];

    const { type, turnId } = event;
    const bearsOnIds = type === "turn-start" || type === "user" || type === "turn-remove";
    if (!bearsOnIds || turnId === undefined) return events;

    const all = allOf(sessionId);
    const { turns, forks } = viewOf(sessionId, all);
    const kept = forks && all.find(({ id }) => id === turnId);
    if (!kept || turns.includes(kept)) return events;

    if (type === "turn-remove") return [];
    if (!isLive(kept.status)) freeIds(sessionId, [turnId]);
    return events;
  }

  return {
    shown,
    forget: (sessionId: string) => void awaited.delete(sessionId),

    has,

    /** The events to dispatch in place of these. Without versions, they are the same. */
    admit: (sessionId: string, events: readonly ActivityEvent[]) =>
      awaited.has(sessionId) || has(sessionId)
        ? events.flatMap((event) => admitOne(sessionId, event))
        : events,

    start(sessionId: string, turnId: string, request?: VersionRequest): void {
      const { turns } = viewOf(sessionId, allOf(sessionId));
      const at = turns.findIndex(({ id }) => id === turnId);
      const message = turns[at]?.items.find(({ id }) => id === request?.messageId);
      if (at === -1) return;

      const ids = turns.map(({ id }) => id);
      awaited.set(sessionId, {
        earlier: ids.slice(0, at),
        replaced: ids.slice(at),
        removed: new Set(),
        request:
          request && message?.type === "user" ? { ...message, text: request.text } : undefined,
      });
    },

    /** No run came of it, so what the host removed for it comes back. */
    abandon(sessionId: string): void {
      const version = awaited.get(sessionId);
      if (!version || version.turnId !== undefined) return;
      awaited.delete(sessionId);
      if (version.removed.size > 0) republish(sessionId);
    },

    /** A host may cut its history short with `load`. Says whether that was taken as a version. */
    load(sessionId: string, turns: readonly Turn[]): boolean {
      const version = awaited.get(sessionId);
      if (!version || !Array.isArray(turns)) return false;

      const ids = turns.slice(0, version.earlier.length).map((turn) => turn?.id);
      const added: readonly Turn[] = turns.slice(version.earlier.length);
      // A host that numbers the versions itself keeps them itself.
      const isCut =
        version.turnId === undefined &&
        sameMembers(ids, version.earlier) &&
        added.every((turn) => typeof turn?.id === "string" && !turn.version);

      if (!isCut || added.length > 0) awaited.delete(sessionId);
      if (!isCut) return false;

      for (const id of version.replaced) version.removed.add(id);
      if (added.length > 0) fork(sessionId, version, added);
      else republish(sessionId);
      return true;
    },

    show(sessionId: string, turnId: string, index: number): boolean {
      const { turns, forks } = viewOf(sessionId, allOf(sessionId));
      const versions = forks?.get(turnId);
      const chosen = versions?.[index];
      if (!versions || !chosen || turns.some(({ status }) => isLive(status))) return false;

      select(sessionId, versions, chosen.id);
      return true;
    },
  };
}
