import type { Turn } from "@stepfold/core";
import { isLive } from "@stepfold/core/internal";
import type { Sheet } from "../state/table.ts";

// A session keeps every version's turns in one list. Those that a Retry or an Edit began, and those
// that followed them, carry a `branch`; the others are the trunk. Order counts only within a branch,
// so a list that two tabs have merged still reads the same.

/** Among a turn's choices, whether it is the version that the user wants to see. */
export const SHOWN = "version";

/** One way through a session's versions. */
export type Path = {
  readonly turns: readonly Turn[];
  /** By the id of a turn on the path, all its versions, oldest first. Absent if there is no branch. */
  readonly forks?: ReadonlyMap<string, readonly Turn[]>;
};

const TRUNK = "";
const lineOf = ({ branch }: Turn) => branch?.id ?? TRUNK;

/** The branch of a run that is under way, and those that lead to it. */
function linesOfRun(last: Turn | undefined, lines: ReadonlyMap<string, readonly Turn[]>) {
  const found = new Set<string>();
  if (!last || !isLive(last.status)) return found;

  for (let line = lineOf(last); !found.has(line); line = lines.get(line)?.[0]?.branch?.on ?? TRUNK)
    found.add(line);
  return found;
}

/** At each fork, takes the version that holds a run, or else the user's choice, or else the newest. */
export function pathThrough(all: readonly Turn[], choices: Sheet<boolean> | undefined): Path {
  if (!all.some(({ branch }) => branch)) return { turns: all };

  const lines = new Map<string, Turn[]>();
  for (const turn of all) add(lines, lineOf(turn), turn);

  const ids = new Set(all.map(({ id }) => id));
  const rivals = new Map<string, Turn[]>();
  /** Branches whose first version has been removed. They go on from the end of the line it was in. */
  const orphans = new Map<string, Turn[]>();

  for (const [first] of lines.values()) {
    if (!first?.branch) continue;
    const { replaces, on = TRUNK } = first.branch;
    if (ids.has(replaces)) add(rivals, replaces, first);
    else add(orphans, lines.has(on) ? on : TRUNK, first);
  }

  const running = linesOfRun(all.at(-1), lines);
  const turns: Turn[] = [];
  const forks = new Map<string, readonly Turn[]>();

  function pick(firsts: readonly Turn[]): Turn | undefined {
    const found = new Set(firsts);
    for (const { id } of found) for (const rival of rivals.get(id) ?? []) found.add(rival);
    const versions = [...found].sort(byAge);

    const chosen =
      versions.findLast((turn) => running.has(lineOf(turn))) ??
      versions.findLast(({ id }) => choices?.get(id)?.get(SHOWN)) ??
      versions.at(-1);
    if (chosen) forks.set(chosen.id, versions);
    return chosen;
  }

  // Damaged data may lead round in a circle, and no path is longer than the list.
  for (let line = TRUNK, at = 0; turns.length < all.length; at++) {
    const next = lines.get(line)?.[at];
    const turn =
      next && !rivals.has(next.id) ? next : pick(next ? [next] : (orphans.get(line) ?? []));
    if (!turn) break;

    turns.push(turn);
    if (turn !== next) [line, at] = [lineOf(turn), 0];
  }
  return { turns, forks };
}

function byAge(a: Turn, b: Turn): number {
  return (a.branch?.order ?? 0) - (b.branch?.order ?? 0) || (lineOf(a) < lineOf(b) ? -1 : 1);
}

function add(lists: Map<string, Turn[]>, key: string, turn: Turn): void {
  const list = lists.get(key);
  if (list) list.push(turn);
  else lists.set(key, [turn]);
}
