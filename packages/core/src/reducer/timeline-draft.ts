import type { Item } from "../timeline/item.ts";
import type { Turn } from "../timeline/turn.ts";
import { withoutHoles } from "../timeline/values.ts";
import { TurnDraft } from "./turn-draft.ts";

function ownerKey(item: Item | undefined): string | undefined {
  if (item?.type === "tool") return `call:${item.callId}`;
  return item?.type === "approval" ? `request:${item.requestId}` : undefined;
}

/** A list of turns while one batch of events changes it. Its look-ups are built on first use. */
export class TimelineDraft {
  private readonly base: readonly Turn[];
  /** A removed turn leaves a hole until the batch ends. */
  private readonly turns: (Turn | undefined)[];
  private readonly drafts = new Map<number, TurnDraft>();
  private holes = 0;
  private isChanged = false;
  private searches = 0;
  private positions: Map<string, number> | undefined;
  private owners: Map<string, number[]> | undefined;

  constructor(turns: readonly Turn[]) {
    this.base = turns;
    this.turns = turns.slice();
  }

  get size(): number {
    return this.turns.length - this.holes;
  }

  private draftAt(position: number | undefined): TurnDraft | undefined {
    const turn = position === undefined ? undefined : this.turns[position];
    if (position === undefined || !turn) return undefined;

    let draft = this.drafts.get(position);
    if (!draft) {
      draft = new TurnDraft(turn, (item) => this.noteOwner(item, position));
      this.drafts.set(position, draft);
    }
    return draft;
  }

  private noteOwner(item: Item | undefined, position: number): void {
    const key = this.owners && ownerKey(item);
    if (key === undefined) return;

    const positions = this.owners?.get(key) ?? [];
    const place = positions.findLastIndex((each) => each <= position);
    if (positions[place] !== position) positions.splice(place + 1, 0, position);
    this.owners?.set(key, positions);
  }

  private positionOf(id: string): number | undefined {
    if (this.turns.at(-1)?.id === id) return this.turns.length - 1;

    // A live batch looks up a turn or two, and for that a search is cheaper than an index.
    if (!this.positions && this.searches++ < 8) {
      const position = this.turns.findLastIndex((turn) => turn?.id === id);
      return position === -1 ? undefined : position;
    }

    if (!this.positions) {
      const positions = (this.positions = new Map());
      this.turns.forEach((turn, position) => turn && positions.set(turn.id, position));
    }
    return this.positions.get(id);
  }

  latest(): TurnDraft | undefined {
    return this.draftAt(this.turns.length - 1);
  }

  byId(id: string): TurnDraft | undefined {
    return this.draftAt(this.positionOf(id));
  }

  /** The last turn to have used a call's or a request's id. */
  ownerOf(name: "call" | "request", id: string): TurnDraft | undefined {
    if (!this.owners) {
      this.owners = new Map();
      this.turns.forEach((turn, position) => {
        const items = this.drafts.get(position)?.slots ?? turn?.items ?? [];
        for (const item of items) this.noteOwner(item, position);
      });
    }
    // The item, or its turn, may have been removed since it was noted.
    const positions = this.owners.get(`${name}:${id}`);
    return this.draftAt(
      positions?.findLast((position) => this.draftAt(position)?.latest(name, id)),
    );
  }

  append(turn: Turn): TurnDraft {
    // A long file is one batch, and would otherwise hold the index of every turn to its end.
    this.settle(this.turns.length - 1);

    const position = this.turns.push(turn) - 1;
    this.positions?.set(turn.id, position);

    const draft = new TurnDraft(turn, (item) => this.noteOwner(item, position));
    this.drafts.set(position, draft);
    return draft;
  }

  remove(id: string): void {
    const position = this.positionOf(id);
    if (position === undefined) return;

    this.turns[position] = undefined;
    this.holes++;
    this.drafts.delete(position);
    this.positions?.delete(id);
    for (; this.turns.length > 0 && !this.turns.at(-1); this.holes--) this.turns.pop();
  }

  private settle(position: number): void {
    const draft = this.drafts.get(position);
    if (!draft) return;

    this.drafts.delete(position);
    this.turns[position] = draft.finish();
    this.isChanged ||= position < this.base.length && this.turns[position] !== this.base[position];
  }

  finish(): readonly Turn[] {
    for (const position of this.drafts.keys()) this.settle(position);
    const isChanged = this.isChanged || this.turns.length !== this.base.length || this.holes > 0;
    return isChanged ? withoutHoles(this.turns) : this.base;
  }
}
