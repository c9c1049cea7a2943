import type { Turn } from "@stepfold/core";
import { endedQuietly, isLive, sameMembers, shareTurn } from "@stepfold/core/internal";
import { forgetStaleAnswers } from "../timelines/stale-answers.ts";
import { withoutTurn, type Context } from "../state/state.ts";
import { entriesOf, withEntries, type TurnAddress } from "../state/table.ts";
import { checked, diffTurns, identifiable, type TurnChange } from "../timelines/changes.ts";
import type { Listeners } from "../timelines/timelines.ts";
import { applyTimings, observeTimings } from "./timings.ts";

type Observed = {
  turns: readonly Turn[];
  /** False while the first turns come in: what is complete in those is history. */
  isMounted: boolean;
  overlaid: readonly Turn[];
  /** When the host last showed a live turn. */
  seenAt?: number;
  /** The turns that had ended when the host removed them, with no other version in their place. */
  readonly gone: Set<string>;
};

type Overlays = {
  /** Two views may be drawing two versions of one turn. */
  readonly byTurn: WeakMap<Turn, { readonly inputs: readonly unknown[]; readonly turn: Turn }>;
  /** By id, the version whose items the next one reuses. */
  readonly latest: Map<string, Turn>;
};

/** Watches turns that the host owns, to time and name what happens in them live. */
export function createObserver(
  context: Context,
  listeners?: Listeners,
  isDeleted?: (sessionId: string, turnId: string) => boolean,
) {
  const { state } = context;
  const sessions = new Map<string, Observed>();
  const overlays = new Map<string, Overlays>();

  function open(sessionId: string): Observed {
    const session = sessions.get(sessionId) ?? {
      turns: [],
      isMounted: false,
      overlaid: [],
      gone: new Set<string>(),
    };
    sessions.set(sessionId, session);
    return session;
  }

  /** A host may regenerate a turn under its old id. Nothing of the old one carries over. */
  function startsOver(sessionId: string, { before, after }: TurnChange): boolean {
    const wasGone = sessions.get(sessionId)?.gone.delete(after.id);
    const hasShrunk =
      before && endedQuietly(before.status) && after.items?.length < before.items?.length;
    const isBack = wasGone && !after.version;
    if (!isLive(after.status) || !(isBack || hasShrunk)) return false;

    listeners?.onTurnRemoved(sessionId, after.id);
    state.setState(withoutTurn(state.getState(), { sessionId, turnId: after.id }));
    return true;
  }

  function see(sessionId: string, given: TurnChange, isMounted: boolean): void {
    const change = startsOver(sessionId, given) ? { ...given, before: undefined } : given;
    const wasLive = change.before !== undefined && isLive(change.before.status);
    if ((!wasLive && !isLive(change.after.status)) || isDeleted?.(sessionId, change.after.id))
      return;

    const after = checked(context, sessionId, change.after);
    const before = change.before && checked(context, sessionId, change.before);
    if (!after) return;

    const at = { sessionId, turnId: after.id };
    const isNew = !before && isMounted && after.status === "running";

    forgetStaleAnswers(context, sessionId, { before, after });

    const old = state.getState();
    const session = open(sessionId);
    const look = {
      isNew,
      now: Date.now(),
      last: session.seenAt,
      decisions: entriesOf(old.decisions, at),
    };
    const entries = observeTimings(entriesOf(old.timings, at), { before, after }, look);
    const timings = withEntries(old.timings, at, entries);
    session.seenAt = look.now;
    if (timings !== old.timings) state.setState({ timings });

    if (before || isNew) listeners?.onLiveChange(sessionId, { before, after });
  }

  /** A checked turn with its decisions and timings. What has not changed keeps its identity. */
  function overlay(sessionId: string, given: Turn): Turn | undefined {
    const at = { sessionId, turnId: given.id };
    const decisions = entriesOf(state.getState().decisions, at);
    const timings = entriesOf(state.getState().timings, at);

    const known: Overlays = overlays.get(sessionId) ?? { byTurn: new WeakMap(), latest: new Map() };
    const cached = known.byTurn.get(given);
    const inputs = [decisions, timings];
    if (cached && sameMembers(cached.inputs, inputs)) return cached.turn;

    let turn = checked(context, sessionId, given, decisions);
    if (!turn) return undefined;
    if (timings) turn = applyTimings(turn, timings);

    turn = shareTurn(known.latest.get(given.id), turn);
    // A host may hand back what `turns` gave it, which needs nothing more.
    known.byTurn.set(given, { inputs, turn }).set(turn, { inputs, turn });
    known.latest.set(given.id, turn);
    overlays.set(sessionId, known);
    return turn;
  }

  function turnAt({ sessionId, turnId }: TurnAddress): Turn | undefined {
    const given = sessions.get(sessionId)?.turns.findLast(({ id }) => id === turnId);
    return given && overlay(sessionId, given);
  }

  function current(sessionId: string): readonly Turn[] | undefined {
    const session = sessions.get(sessionId);
    if (!session) return undefined;

    const turns = session.turns.flatMap((turn) => overlay(sessionId, turn) ?? []);
    if (!sameMembers(turns, session.overlaid)) session.overlaid = turns;
    return session.overlaid;
  }

  function observe(sessionId: string, given: readonly Turn[]): void {
    const turns = identifiable(context, sessionId, given);
    const session = open(sessionId);
    const { isMounted, turns: before } = session;
    session.turns = turns;
    session.isMounted = true;
    context.secrets.note(sessionId, turns);

    // At first sight only a live turn matters, which keeps a long history cheap to open.
    const { changed, removed } = diffTurns(
      before,
      isMounted ? turns : turns.filter(({ status }) => isLive(status)),
    );
    // Turns that give way to others are another version, to which the user may go back.
    const isSwitch = changed.some((change) => !change.before);
    for (const { id, status } of removed) {
      listeners?.onTurnRemoved(sessionId, id);
      if (!isLive(status) && !isSwitch) session.gone.add(id);
    }
    for (const change of changed) see(sessionId, change, isMounted);
  }

  /** For a host that draws each turn in its own list, where one that unmounts is not gone. */
  function observeTurn(sessionId: string, turn: Turn): void {
    const session = open(sessionId);
    const position = session.turns.findLastIndex(({ id }) => id === turn.id);
    const before = session.turns[position];
    if (before === turn) return;

    session.turns = before ? session.turns.with(position, turn) : [...session.turns, turn];
    see(sessionId, { before, after: turn }, session.isMounted);
    // The turns that mount together arrive one by one, within one task.
    if (!session.isMounted) queueMicrotask(() => (session.isMounted = true));
  }

  return {
    overlay,
    turnAt,
    current,
    observe,
    observeTurn,
    ids: () => sessions.keys(),
    given: (sessionId: string) => sessions.get(sessionId)?.turns,

    forget(sessionId: string): void {
      sessions.delete(sessionId);
      overlays.delete(sessionId);
    },
  };
}
