import { reduceEvents, type Turn, type TurnVersion } from "@stepfold/core";
import { isEqual, isLive, patched, sameMembers } from "@stepfold/core/internal";
import type { Context } from "../state/state.ts";
import type { Sheet } from "../state/table.ts";
import { pathThrough, type Path } from "./path.ts";

/** A path, and its turns as they are handed out: each at a fork says which version it is. */
type View = Path & {
  readonly shown: readonly Turn[];
  readonly choices: Sheet<boolean> | undefined;
};

export type Views = ReturnType<typeof createViews>;

/** Derives what is on screen from a session's whole list, and lets events act on that. */
export function createViews({ state }: Context) {
  const views = new WeakMap<readonly Turn[], View>();
  const numbered = new WeakMap<Turn, Turn>();

  function withVersion(turn: Turn, forks: Path["forks"]): Turn {
    const versions = forks?.get(turn.id);
    if (!versions) return turn;

    const index = versions.findIndex(({ id }) => id === turn.id);
    const version: TurnVersion | undefined =
      versions.length > 1 ? { index, count: versions.length } : undefined;
    const known = numbered.get(turn) ?? turn;
    if (isEqual(known.version, version)) return known;

    const made = patched(turn, { version });
    numbered.set(turn, made);
    return made;
  }

  function viewOf(sessionId: string, all: readonly Turn[]): View {
    const choices = state.getState().choices.get(sessionId);
    const known = views.get(all);
    if (known && (!known.forks || known.choices === choices)) return known;

    const path = pathThrough(all, choices);
    const shown = path.forks ? path.turns.map((turn) => withVersion(turn, path.forks)) : all;
    const isSame = known && sameMembers(known.shown, shown);
    const view = { ...path, choices, shown: isSame ? known.shown : shown };
    views.set(all, view);
    return view;
  }

  /**
   * `reduceEvents` on a whole list. An event that names no turn goes to the last one, so the end of
   * the path is put there, and a turn that begins after it joins its branch.
   */
  function reduce(sessionId: string, ...[all, events, options]: Parameters<typeof reduceEvents>) {
    const view = viewOf(sessionId, all);
    if (!view.forks) {
      const after = reduceEvents(all, events, options);
      views.set(after, { turns: after, shown: after, choices: undefined });
      return after;
    }

    const end = view.turns.at(-1);
    const before = !end || end === all.at(-1) ? all : [...all.filter((turn) => turn !== end), end];
    const after = reduceEvents(before, events, options);
    const last = after.at(-1);

    // A delta changes only the last turn, and then the path need not be found again.
    const isDelta =
      before === all &&
      last &&
      last.id === end?.id &&
      last.status === end.status &&
      last.branch === end.branch &&
      after.length === before.length &&
      after.every((turn, at) => turn === before[at] || turn === last);
    if (isDelta) {
      const shown = view.shown.with(-1, withVersion(last, view.forks));
      views.set(after, { ...view, turns: view.turns.with(-1, last), shown });
      return after;
    }

    // Storage merges lists by their order, so the end goes back to its place, unless it now runs.
    const places = new Map(all.map(({ id }, at) => [id, at]));
    const placeOf = (turn: Turn) =>
      turn === last && isLive(turn.status) ? all.length : (places.get(turn.id) ?? all.length);

    return after
      .toSorted((a, b) => placeOf(a) - placeOf(b))
      .map((turn) => (places.has(turn.id) ? turn : patched(turn, { branch: end?.branch })));
  }

  return { viewOf, reduce };
}
