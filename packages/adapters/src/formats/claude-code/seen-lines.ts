export type SeenLine = {
  readonly uuid: string;
  /** The call whose subagent wrote it. */
  parentId?: string;
  /** In the main conversation, the turn that a prompt below it would follow. */
  turnId?: string;
};

/** Random ids and counted ones both differ at their end. The result is a small integer. */
function hashOf(id: string): number {
  let hash = 0;
  for (let at = Math.max(0, id.length - 7); at < id.length; at++)
    hash = (Math.imul(hash, 31) + id.charCodeAt(at)) & 0x3fffffff;
  return hash;
}

/**
 * Each line that was read, by its uuid. A large `Map` of strings reads every string that a look-up
 * passes, which took a tenth of the time for a long session. So this one compares numbers.
 */
export class SeenLines {
  private readonly byHash = new Map<number, SeenLine>();
  /** The few whose hash another line had first. */
  private readonly others = new Map<string, SeenLine>();
  /** Most look-ups are for it, since it is the next line's parent. */
  private last: SeenLine | undefined;

  get(uuid: string | undefined): SeenLine | undefined {
    if (uuid === undefined) return undefined;
    const line = uuid === this.last?.uuid ? this.last : this.byHash.get(hashOf(uuid));
    return !line || line.uuid === uuid ? line : this.others.get(uuid);
  }

  /** False where a line with its uuid is there already. */
  add(line: SeenLine): boolean {
    const hash = hashOf(line.uuid);
    const first = this.byHash.get(hash);
    if (first && this.get(line.uuid)) return false;

    if (first) this.others.set(line.uuid, line);
    else this.byHash.set(hash, line);
    this.last = line;
    return true;
  }
}
