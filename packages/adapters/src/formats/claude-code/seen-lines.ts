export type SeenLine = {
  readonly uuid: string;
  /** The call whose subagent wrote it. */
  parentId?: string;
  /** In the main conversation, the turn that a prompt below it would follow. */
  turnId?: string;
};

/** Each line that was read, by its uuid. */
export class SeenLines {
  private readonly byUuid = new Map<string | undefined, SeenLine>();

  get(uuid: string | undefined): SeenLine | undefined {
    return this.byUuid.get(uuid);
  }

  /** False where a line with its uuid is there already. */
  add(line: SeenLine): boolean {
    if (this.byUuid.has(line.uuid)) return false;
    this.byUuid.set(line.uuid, line);
    return true;
  }
}
