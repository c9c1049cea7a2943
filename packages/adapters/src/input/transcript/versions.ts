import type { Turn } from "@stepfold/core";

/** By a turn's id, the turn that it follows, where that is not the one before it in the file. */
export type Forks = ReadonlyMap<string, string | undefined>;

/**
 * Parts a file's turns into the conversation as it last stood, and the list with every version, in
 * the form that a store keeps. Versions are in the order of their last use, so the live one is last.
 */
export function sortVersions(inFile: readonly Turn[], forks: Forks) {
  if (forks.size === 0) return { turns: inFile, allTurns: inFile };

  const ids = new Set(inFile.map(({ id }) => id));
  const parents = new Map<string, string | undefined>();
  inFile.forEach(({ id }, at) => {
    const after = forks.get(id);
    const isFork = forks.has(id) && (after === undefined || ids.has(after));
    parents.set(id, isFork ? after : inFile[at - 1]?.id);
  });

  // Walking up from the newest turn meets each fork's versions from the latest to the earliest.
  const followers = new Map<string | undefined, string[]>();
  const met = new Set<string>();
  for (const turn of inFile.toReversed()) {
    for (let id: string | undefined = turn.id; id && !met.has(id); id = parents.get(id)) {
      met.add(id);
      const parent = parents.get(id);
      followers.set(parent, [id, ...(followers.get(parent) ?? [])]);
    }
  }

  const live = new Set<string>();
  for (let id = inFile.at(-1)?.id; id && !live.has(id); id = parents.get(id)) live.add(id);

  const branches = new Map<string | undefined, Turn["branch"]>();
  const turns: Turn[] = [];
  const allTurns = inFile.map((turn) => {
    const { id } = turn;
    const versions = followers.get(parents.get(id)) ?? [];
    const [replaces = id] = versions;
    const index = versions.indexOf(id);
    const version = { index, count: versions.length };
    if (live.has(id)) turns.push(version.count > 1 ? { ...turn, version } : turn);

    const inherited = branches.get(parents.get(id));
    const on = inherited && { on: inherited.id };
    const branch = index > 0 ? { id, replaces, ...on, order: index } : inherited;
    branches.set(id, branch);
    return branch ? { ...turn, branch } : turn;
  });
  return { turns, allTurns };
}
