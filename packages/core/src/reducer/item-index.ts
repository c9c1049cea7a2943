import type { Item } from "../timeline/item.ts";
import { endsWithTurn, isProse } from "../timeline/progress.ts";

/** The names by which events refer to items. A source may use any of them twice. */
export type Name = "reasoning" | "text" | "call" | "request" | "request-for-call";

/** The groups of items in progress that an event may have to settle. */
export type Group = "reasoning" | "text" | "tool" | "approval";

function namesOf(item: Item): [Name, string][] {
  if (isProse(item)) return [[item.type, item.streamId ?? item.id]];
  if (item.type === "tool") return [["call", item.callId]];
  if (item.type !== "approval") return [];

  const names: [Name, string][] = [["request", item.requestId]];
  if (item.callId !== undefined) names.push(["request-for-call", item.callId]);
  return names;
}

/** Prose is grouped by its agent, calls by their tool, and approvals by their batch. */
function groupOf(item: Item): string | undefined {
  if (!endsWithTurn(item)) return undefined;
  if (item.type === "tool") return groupKey("tool", item.name);
  if (item.type === "approval") return groupKey("approval", item.batchId);
  return isProse(item) ? groupKey(item.type, item.parentId) : undefined;
}

function groupKey(group: Group, key: string | undefined): string {
  return key === undefined ? group : `${group}:${key}`;
}

const NONE: ReadonlySet<number> = new Set();

/** Finds the positions of a turn's items without a search. */
export class ItemIndex {
  readonly ids = new Map<string, number>();
  private readonly named: Partial<Record<Name, Map<string, number[]>>> = {};
  private readonly groups = new Map<string, Set<number>>();
  private newest = -1;

  constructor(items: readonly Item[]) {
    items.forEach((item, position) => this.replace(undefined, item, position));
  }

  latest(name: Name, key: string): number | undefined {
    return this.named[name]?.get(key)?.at(-1);
  }

  /** Oldest first. */
  inProgress(group: Group, key: string | undefined): ReadonlySet<number> {
    return this.groups.get(groupKey(group, key)) ?? NONE;
  }

  allInProgress(): number[] {
    return [...this.groups.values()].flatMap((positions) => [...positions]).sort((a, b) => a - b);
  }

  /** Notes that a position's item has been added, replaced or removed. */
  replace(before: Item | undefined, after: Item | undefined, position: number): void {
    if (before) this.ids.delete(before.id);
    for (const [name, key] of before ? namesOf(before) : []) {
      const positions = this.named[name]?.get(key);
      positions?.splice(positions.lastIndexOf(position), 1);
    }

    if (after) this.ids.set(after.id, position);
    for (const [name, key] of after ? namesOf(after) : []) {
      const byKey = (this.named[name] ??= new Map<string, number[]>());
      const positions = byKey.get(key);
      if (!positions) byKey.set(key, [position]);
      else positions.splice(positions.findLastIndex((each) => each < position) + 1, 0, position);
    }

    this.newest = Math.max(this.newest, position);
    this.regroup(before, after, position);
  }

  /** Notes a change of state that leaves an item's names as they are. */
  regroup(before: Item | undefined, after: Item | undefined, position: number): void {
    const from = before && groupOf(before);
    const to = after && groupOf(after);
    if (from === to) return;

    if (from !== undefined) {
      const members = this.groups.get(from);
      members?.delete(position);
      if (members?.size === 0) this.groups.delete(from);
    }
    if (to === undefined) return;

    const members = (this.groups.get(to) ?? new Set<number>()).add(position);
    const isInOrder = position === this.newest || members.size === 1;
    this.groups.set(to, isInOrder ? members : new Set([...members].sort((a, b) => a - b)));
  }
}
