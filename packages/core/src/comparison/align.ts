import { diffArrays } from "diff";

/** Two members that stand side by side, or one that has no partner. */
export type Pair<Member> = { readonly a?: Member; readonly b?: Member };

/** Aligning costs the square of the differences. Beyond this many, only the common start is paired. */
const MOST_DIFFERENCES = 3000;

/** The places of the keys that two lists share, in order. */
function matches(a: readonly string[], b: readonly string[]): [number, number][] {
  // A key that the other list lacks cannot match, and leaving it out makes long runs quick.
  const shared = (keys: readonly string[], others: Set<string>) =>
    keys.flatMap((key, at) => (others.has(key) ? { key, at } : []));
  const [left, right] = [shared(a, new Set(b)), shared(b, new Set(a))];
  const keysOf = (side: typeof left) => side.map(({ key }) => key);

  const changes = diffArrays(keysOf(left), keysOf(right), { maxEditLength: MOST_DIFFERENCES }) ?? [
    {
      count: left.findIndex(({ key }, at) => key !== right[at]?.key),
      added: false,
      removed: false,
    },
  ];

  const found: [number, number][] = [];
  let [inLeft, inRight] = [0, 0];
  for (const { count, added, removed } of changes) {
    for (let step = 0; step < count; step++) {
      const first = added ? undefined : left[inLeft++];
      const second = removed ? undefined : right[inRight++];
      if (first && second) found.push([first.at, second.at]);
    }
  }
  return found;
}

/**
 * Pairs two lists, keeping the order of each. A member's `keys` run from strict to loose: what the
 * first keys leave unpaired is paired by the second, and so on.
 */
export function align<Member extends { readonly keys: readonly string[] }>(
  a: readonly Member[],
  b: readonly Member[],
  level = 0,
): Pair<Member>[] {
  if (b.length === 0 || a[0]?.keys[level] === undefined) {
    return [...a.map((member) => ({ a: member })), ...b.map((member) => ({ b: member }))];
  }

  const keysOf = (members: readonly Member[]) => members.map(({ keys }) => keys[level] ?? "");
  const stretches: Pair<Member>[][] = [];
  let [fromA, fromB] = [0, 0];

  for (const [atA, atB] of matches(keysOf(a), keysOf(b))) {
    stretches.push(align(a.slice(fromA, atA), b.slice(fromB, atB), level + 1));
    stretches.push([{ a: a[atA], b: b[atB] }]);
    [fromA, fromB] = [atA + 1, atB + 1];
  }
  return [...stretches.flat(), ...align(a.slice(fromA), b.slice(fromB), level + 1)];
}
