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
function keyOf(item: Item): string | undefined {
  if (item.type === "tool") return item.name;
  return item.type === "approval" ? item.batchId : item.parentId;
}

const NONE: ReadonlySet<number> = new Set();

/** Finds the positions of a turn's items without a search. */
export class ItemIndex {
  readonly ids = new Map<string, number>();
  private readonly named: Partial<Record<Name, Map<string, number[]>>> = {};
  private readonly groups: Partial<Record<Item["type"], Map<string | undefined, Set<number>>>> = {};
  private newest = -1;

  constructor(items: readonly Item[]) {
    items.forEach((item, position) => this.replace(undefined, item, position));
  }

  latest(name: Name, key: string): number | undefined {
    return this.named[name]?.get(key)?.at(-1);
  }

  /** Oldest first. */
  inProgress(group: Group, key: string | undefined): ReadonlySet<number> {
    return this.groups[group]?.get(key) ?? NONE;
  }

  allInProgress(): number[] {
    const all: number[] = [];
    for (const byKey of Object.values(this.groups))
      for (const members of byKey.values()) for (const position of members) all.push(position);
    return all.sort((a, b) => a - b);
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
    const from = before && endsWithTurn(before) ? before : undefined;
    const to = after && endsWithTurn(after) ? after : undefined;
    if (from && to && from.type === to.type && keyOf(from) === keyOf(to)) return;

    if (from) {
      const byKey = this.groups[from.type];
      const members = byKey?.get(keyOf(from));
      if (members?.size === 1) byKey?.delete(keyOf(from));
      else members?.delete(position);
    }
    if (!to) return;

    const byKey = (this.groups[to.type] ??= new Map<string | undefined, Set<number>>());
    const members = (byKey.get(keyOf(to)) ?? new Set<number>()).add(position);
    const isInOrder = position === this.newest || members.size === 1;
    byKey.set(keyOf(to), isInOrder ? members : new Set([...members].sort((a, b) => a - b)));
  }
}
