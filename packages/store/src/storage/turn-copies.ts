import type { Item, Turn } from "@stepfold/core";
import {
  checkTurn,
  isInProgress,
  isLive,
  isProse,
  patched,
  sameMembers,
} from "@stepfold/core/internal";

// Two tabs or devices may each hold a turn with one id. Either they watched the same run, and one
// has seen more of it, or each numbered a new turn of its own the same.

const isEndCard = (item: Item) => item.type === "notice" && !!item.reason;
const hasEnded = ({ status }: Turn) => !isLive(status) && status !== "interrupted";
const requestOf = ({ items }: Turn) => items.find((item) => item.type === "user");
const stepsOf = ({ items }: Turn) =>
  new Map(items.filter((item) => !isEndCard(item)).map((item) => [item.id, item]));

/** The id that a turn had before it made way for another tab's turn, or for a new version. */
export const baseId = (id: string) => id.replace(/(?:~copy\w+|@\w{8}){1,9}$/, "");

export const copyId = (id: string, mark: string | number) => `${baseId(id)}~copy${mark}`;

/** The turn under the ids that it, and the turn that it is a version of, have in this store. */
export function renamed(turn: Turn, id: string, replaces: string | undefined): Turn {
  const branch = turn.branch && replaces !== undefined ? { ...turn.branch, replaces } : turn.branch;
  return patched(turn, { id, branch });
}

/** Whether two turns with one id can be the same run. Masking and cutting make no difference. */
export function isSameRun(a: Turn, b: Turn): boolean {
  if (a.branch && b.branch && a.branch.id !== b.branch.id) return false;
  const [first, second] = [requestOf(a), requestOf(b)];
  if (first && second && (first.id !== second.id || first.text !== second.text)) return false;

  // A tab that joined in mid-answer has no request, and only the end of what was said.
  const joinedLate = !first !== !second;
  const areWhole = hasEnded(a) && hasEnded(b) && !joinedLate;
  const [ours, theirs] = [stepsOf(a), stepsOf(b)];
  let shared = 0;

  for (const [id, item] of ours) {
    const other = theirs.get(id);
    if (!other) continue;
    shared++;

    if (item.type !== other.type) return false;
    if (item.type === "tool" && other.type === "tool" && item.name !== other.name) return false;
    if (item.type === "text" && other.type === "text" && item.text !== other.text) {
      const overlaps = item.text.includes(other.text) || other.text.includes(item.text);
      if (areWhole || !overlaps) return false;
    }
  }

  const isNumbered = /^turn-\d+$/.test(baseId(a.id));
  return shared === Math.min(ours.size, theirs.size) || (joinedLate && !isNumbered);
}

/** Compares lists of figures, the first of which counts most. */
function exceeds(figures: readonly number[], others: readonly number[]): boolean {
  const at = figures.findIndex((figure, index) => figure !== others[index]);
  return (figures[at] ?? 0) > (others[at] ?? 0);
}

function itemProgress(item: Item): number[] {
  const isUnknown = "status" in item && ["interrupted", "expired"].includes(item.status);
  return [isProse(item) ? item.text.length : 0, isInProgress(item) ? 0 : isUnknown ? 1 : 2];
}

function turnProgress(turn: Turn): number[] {
  // A turn that the next one overtook has an ending that nobody saw, and so no time for it.
  const ending = hasEnded(turn) ? (turn.endedAt === undefined ? 1 : 2) : 0;
  const said = turn.items.reduce((sum, item) => sum + (isProse(item) ? item.text.length : 0), 0);
  return [ending, stepsOf(turn).size, said];
}

/** All that two copies of one run know, under the first one's id. If that is nothing new, the first. */
export function joined(own: Turn, other: Turn): Turn {
  const [ahead, behind] = exceeds(turnProgress(other), turnProgress(own))
    ? [other, own]
    : [own, other];

  const further = (item: Item, copy: Item | undefined) =>
    copy && exceeds(itemProgress(copy), itemProgress(item)) ? copy : item;
  const [ours, theirs] = [stepsOf(own), stepsOf(other)];
  const ids = (turn: Turn) => [...stepsOf(turn).keys()];

  const steps = woven(ids(ahead), ids(behind)).flatMap((id) => {
    const item = ours.get(id);
    return item ? further(item, theirs.get(id)) : (theirs.get(id) ?? []);
  });
  // A tab that only watched a Retry does not know that it made a version.
  const branch = own.branch ?? other.branch;
  if (ahead === own && branch === own.branch && sameMembers(steps, [...ours.values()])) return own;

  const items = [...steps, ...ahead.items.filter(isEndCard)];
  return checkTurn(patched(ahead, { id: own.id, items, branch })).turn ?? own;
}

/**
 * A list with the members that only another has. Each goes before the next member that both have,
 * or else at the end.
 */
export function woven<Member>(list: readonly Member[], other: readonly Member[]): Member[] {
  const known = new Set(list);
  const before = new Map<Member, Member[]>();
  let waiting: Member[] = [];

  for (const member of new Set(other)) {
    if (!known.has(member)) waiting.push(member);
    else if (waiting.length > 0) {
      before.set(member, waiting);
      waiting = [];
    }
  }
  return [...list.flatMap((member) => [...(before.get(member) ?? []), member]), ...waiting];
}
