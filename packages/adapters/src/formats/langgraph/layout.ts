import type { ProseKind } from "../../writer/prose-writer.ts";

/** Names a message's items. Adjacent text is one item; each reasoning part is its own. */
export class Layout {
  /** Each block of prose: its item, and how much of its text has come. */
  private readonly slots = new Map<string, { readonly id: string; length: number }>();
  private readonly counts = new Map<string, number>();
  /** The item that a new block of text joins. */
  adjacent: string | undefined;
  private readonly key: string;

  constructor(key: string) {
    this.key = key;
  }

  get proseIds(): Set<string> {
    return new Set([...this.slots.values()].map(({ id }) => id));
  }

  nextId(kind: string): string {
    const count = (this.counts.get(kind) ?? 0) + 1;
    this.counts.set(kind, count);
    return `${this.key}:${kind}-${count}`;
  }

  slotOf(kind: ProseKind, name: string) {
    let slot = this.slots.get(kind + name);
    if (!slot) {
      slot = { id: (kind === "text" && this.adjacent) || this.nextId(kind), length: 0 };
      this.slots.set(kind + name, slot);
      this.adjacent = kind === "text" ? slot.id : undefined;
    }
    return slot;
  }
}
