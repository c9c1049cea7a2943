import type { ProseKind } from "./pieces.ts";

export type Part = {
  readonly type: ProseKind;
  readonly id: string;
  text: string;
  streaming: boolean;
};

/** Gives each piece of prose its item. Adjacent text is one item; each reasoning part is its own. */
export class Layout {
  readonly parts = new Map<string, Part>();
  private readonly bySlot = new Map<string, Part>();
  private readonly counts = new Map<string, number>();
  private adjacent: Part | undefined;
  private readonly key: string;

  constructor(key: string) {
    this.key = key;
  }

  nextId(kind: string): string {
    const count = (this.counts.get(kind) ?? 0) + 1;
    this.counts.set(kind, count);
    return `${this.key}:${kind}-${count}`;
  }

  append(type: ProseKind, slot: string, text: string): Part {
    let part = this.bySlot.get(type + slot) ?? (type === "text" ? this.adjacent : undefined);
    if (!part) {
      part = { type, id: this.nextId(type), text: "", streaming: false };
      this.parts.set(part.id, part);
      this.adjacent = type === "text" ? part : undefined;
    }
    this.bySlot.set(type + slot, part);
    part.text += text;
    return part;
  }

  interrupt(): void {
    this.adjacent = undefined;
  }
}
