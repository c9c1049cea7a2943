import type { ApprovalItem, Item, ToolItem } from "../timeline/item.ts";
import { isLive } from "../timeline/progress.ts";
import type { Turn } from "../timeline/turn.ts";
import { patched, withoutHoles } from "../timeline/values.ts";
import { ItemIndex, type Group, type Name } from "./item-index.ts";

/**
 * A live turn's index passes from each list of items to the next, so a delta does not rebuild it.
 * It is taken, not shared: a caller who reduces an old state again gets a fresh one.
 */
const indexes = new WeakMap<readonly Item[], ItemIndex>();

/** A turn while one batch of events changes it. Its items are copied at most once. */
export class TurnDraft {
  /** The turn's own fields, kept current. Its `items` are those from before the batch. */
  head: Turn;
  private copy: (Item | undefined)[] | undefined;
  private builtIndex: ItemIndex | undefined;
  private readonly onAdd: ((item: Item) => void) | undefined;

  constructor(turn: Turn, onAdd?: (item: Item) => void) {
    this.head = turn;
    this.onAdd = onAdd;
  }

  private get index(): ItemIndex {
    if (!this.builtIndex) {
      this.builtIndex = indexes.get(this.head.items) ?? new ItemIndex(this.head.items);
      indexes.delete(this.head.items);
    }
    return this.builtIndex;
  }

  private get writable(): (Item | undefined)[] {
    return (this.copy ??= [...this.head.items]);
  }

  /** A removed item leaves a hole until the batch ends. */
  get slots(): readonly (Item | undefined)[] {
    return this.copy ?? this.head.items;
  }

  private at(position: number | undefined): Item | undefined {
    return position === undefined ? undefined : this.slots[position];
  }

  byId(id: string): Item | undefined {
    return this.at(this.index.ids.get(id));
  }

  latest(name: Name, key: string): Item | undefined {
    return this.at(this.index.latest(name, key));
  }

  call(callId: string | undefined): ToolItem | undefined {
    const item = callId === undefined ? undefined : this.latest("call", callId);
    return item?.type === "tool" ? item : undefined;
  }

  request(name: "request" | "request-for-call", key: string): ApprovalItem | undefined {
    const item = this.latest(name, key);
    return item?.type === "approval" ? item : undefined;
  }

  inProgress(group: Group, key: string | undefined): Item[] {
    return [...this.index.inProgress(group, key)].flatMap((position) => this.at(position) ?? []);
  }

  oldestInProgress(group: Group, key: string | undefined): Item | undefined {
    const positions = this.index.inProgress(group, key);
    return positions.size === 0 ? undefined : this.at(positions.values().next().value);
  }

  allInProgress(): Item[] {
    return this.index.allInProgress().flatMap((position) => this.at(position) ?? []);
  }

  isBefore(first: Item, second: Item): boolean {
    return Number(this.index.ids.get(first.id)) < Number(this.index.ids.get(second.id));
  }

  /** The wanted id if it is free. Otherwise one that depends only on the events so far. */
  freeId(wanted: string): string {
    const { ids } = this.index;
    let id = wanted;
    for (let count = ids.size; ids.has(id); count++) id = `${wanted}~${count}`;
    return id;
  }

  /** Events name a subagent's parent by its call; items name it by its item. */
  parentId(callId: string | undefined): string | undefined {
    return this.call(callId)?.id ?? callId;
  }

  update(changes: Partial<Turn>): void {
    if (differs(this.head, changes)) this.head = patched(this.head, changes);
  }

  /** Appends the item, or replaces the one with its id. */
  put<Kind extends Item>(item: Kind): Kind {
    const position = this.index.ids.get(item.id) ?? this.slots.length;
    this.index.replace(this.slots[position], item, position);
    this.writable[position] = item;
    this.onAdd?.(item);
    return item;
  }

  /** Changes an item's state. Its ids must stay as they are. */
  change<Kind extends Item>(item: Kind, changes: Partial<Kind>): Kind {
    const position = this.index.ids.get(item.id);
    if (position === undefined || !differs(item, changes)) return item;

    const next = patched(item, changes);
    this.index.regroup(item, next, position);
    this.writable[position] = next;
    return next;
  }

  remove(id: string): void {
    const position = this.index.ids.get(id);
    const item = this.at(position);
    if (position === undefined || !item) return;

    this.index.replace(item, undefined, position);
    this.writable[position] = undefined;
  }

  finish(): Turn {
    const { copy, builtIndex } = this;
    const turn = copy ? { ...this.head, items: withoutHoles(copy) } : this.head;

    const positionsHold = !copy || turn.items === copy;
    if (builtIndex && positionsHold && isLive(turn.status)) indexes.set(turn.items, builtIndex);
    return turn;
  }
}

function differs<Value extends object>(value: Value, changes: Partial<Value>): boolean {
  for (const key in changes) if (changes[key] !== value[key]) return true;
  return false;
}
