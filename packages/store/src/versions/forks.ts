import type { Turn } from "@stepfold/core";
import { patched } from "@stepfold/core/internal";
import type { Listeners, Timelines } from "../timelines/timelines.ts";
import { choose } from "../state/choices.ts";
import { withTurnRenamed, type Context } from "../state/state.ts";
import { SHOWN } from "../timelines/path.ts";
import type { Views } from "../timelines/shown.ts";

/** Where a new version parts from the turns that are on screen. */
export type Fork = {
  /** The turn that it is a version of, and those that followed it. */
  readonly replaced: readonly string[];
  /** The turns before those. */
  readonly earlier: readonly string[];
  /** The replaced turns that the host has since removed. They only leave the screen. */
  readonly removed: Set<string>;
};

/** It is unique among tabs and devices too. */
export const freshId = () => Math.random().toString(36).slice(2, 10).padEnd(8, "0");

/** The changes that versions make to a session's list and to the user's choices. */
export function createForks(
  context: Context,
  timelines: Timelines,
  { viewOf }: Views,
  listeners: Listeners,
) {
  const { state } = context;
  const allOf = (sessionId: string) => timelines.current(sessionId) ?? [];

  function select(sessionId: string, versions: readonly Turn[], chosenId: string | undefined) {
    for (const { id } of versions)
      choose(context, { sessionId, turnId: id }, [[SHOWN, id === chosenId]]);
  }

  /** Gives kept turns other ids, since the host is about to use theirs for new ones. */
  function freeIds(sessionId: string, ids: Iterable<string>): Map<string, string> {
    const renamed = new Map([...ids].map((id) => [id, `${id}@${freshId()}`]));
    if (renamed.size === 0) return renamed;

    for (const [turnId, to] of renamed) {
      listeners.onTurnRenamed(sessionId, turnId, to);
      state.setState(withTurnRenamed(state.getState(), { sessionId, turnId }, to));
    }

    const turns = allOf(sessionId).map((turn) => {
      const replaces = turn.branch && renamed.get(turn.branch.replaces);
      const branch = turn.branch && replaces ? { ...turn.branch, replaces } : turn.branch;
      return patched(turn, { id: renamed.get(turn.id) ?? turn.id, branch });
    });
    timelines.replace(sessionId, turns);
    return renamed;
  }

  /** Puts these turns on a new branch, in place of the ones that the fork replaces. */
  function fork(sessionId: string, { replaced, earlier, removed }: Fork, turns: readonly Turn[]) {
    // The user may have switched versions since they asked for this one.
    for (const id of [...earlier, ...replaced.slice(0, 1)]) {
      const { forks } = viewOf(sessionId, allOf(sessionId));
      const versions = [...(forks?.values() ?? [])].find((each) => each.some((v) => v.id === id));
      if (versions) select(sessionId, versions, id);
    }

    const taken = new Set(allOf(sessionId).map(({ id }) => id));
    const reused = [...removed, ...turns.map(({ id }) => id)].filter((id) => taken.has(id));
    const [oldId = ""] = replaced;
    const turnId = freeIds(sessionId, reused).get(oldId) ?? oldId;

    const all = allOf(sessionId);
    const versions =
      viewOf(sessionId, all).forks?.get(turnId) ?? all.filter(({ id }) => id === turnId);
    const [first] = versions;
    const order = Math.max(0, ...versions.map(({ branch }) => branch?.order ?? 0)) + 1;
    const on = first?.branch && { on: first.branch.id };
    const branch = { id: freshId(), replaces: first?.id ?? turnId, order, ...on };

    select(sessionId, [...versions, ...turns.slice(0, 1)], turns[0]?.id);
    timelines.replace(sessionId, [...all, ...turns.map((turn) => ({ ...turn, branch }))]);
  }

  return { allOf, select, freeIds, fork };
}
