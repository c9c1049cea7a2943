export type SeenLine = {
  readonly uuid: string;
  /** The call whose subagent wrote it. */
  parentId?: string;
  /** In the main conversation, the turn that a prompt below it would follow. */
  turnId?: string;
};

/** Random ids and counted ones both differ at their end. It is never 0, which marks a free slot. */
function hashOf(id: string): number {
  let hash = 0;
  for (let at = Math.max(0, id.length - 7); at < id.length; at++)
    hash = Math.imul(hash ^ id.charCodeAt(at), 0x9e3779b1);
  return hash ^ (hash >>> 15) || 1;
}

/**
 * Each line that was read, by its uuid. A large `Map` reads scattered memory for every new key,
 * which took a tenth of the time for a long session. Here a new line touches one slot of a table.
 */
export class SeenLines {
  private readonly lines: SeenLine[] = [];
  /** Pairs of a hash and its line's position. At most half are in use. */
  private slots = new Int32Array(64);
  /** The few whose hash another line had first. */
  private readonly others = new Map<string, SeenLine>();

  get(uuid: string | undefined): SeenLine | undefined {
    if (uuid === undefined) return undefined;
    // Most look-ups are for the last line, which is the next one's parent.
    const last = this.lines.at(-1);
    if (uuid === last?.uuid) return last;

    const slot = this.slotOf(hashOf(uuid));
    const line = this.slots[slot] ? this.lines[this.slots[slot + 1] ?? 0] : undefined;
    return !line || line.uuid === uuid ? line : this.others.get(uuid);
  }

  /** False where a line with its uuid is there already. */
  add(line: SeenLine): boolean {
    const hash = hashOf(line.uuid);
    if (!this.slots[this.slotOf(hash)]) this.place(hash, this.lines.push(line) - 1);
    else if (this.get(line.uuid)) return false;
    else this.others.set(line.uuid, line);

    if (this.lines.length * 4 > this.slots.length) this.grow();
    return true;
  }

  /** The slot that has this hash, or else the free one that it would take. */
  private slotOf(hash: number): number {
    const mask = this.slots.length - 1;
    let slot = (hash << 1) & mask;
    while (this.slots[slot] && this.slots[slot] !== hash) slot = (slot + 2) & mask;
    return slot;
  }

  private place(hash: number, position: number): void {
    const slot = this.slotOf(hash);
    this.slots[slot] = hash;
    this.slots[slot + 1] = position;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += 2)
      if (old[slot]) this.place(old[slot] ?? 0, old[slot + 1] ?? 0);
  }
}
