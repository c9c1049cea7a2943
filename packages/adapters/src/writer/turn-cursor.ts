import type { ActivityEvent, Turn } from "@stepfold/core";

/** A turn as an adapter knows it. */
export type TurnHandle = {
  /** Unknown where the turn may be one that the host began. */
  id: string | undefined;
  /** What the host has already shown as the user's words. */
  readonly said: readonly string[];
  /** While this is a list, it collects the turn's events. */
  log?: ActivityEvent[];
};

/** Gives the turns that the events will be applied to. */
export type Timeline = () => readonly Turn[];

/**
 * Addresses events to turns, for the protocols that can revise an earlier one. Without a view of
 * the timeline it leaves the choice of turn to the reducer, and can then revise only the latest.
 */
export class TurnCursor {
  /** The time of the record that is being read. */
  at: number | undefined;
  latest: TurnHandle | undefined;
  private events: ActivityEvent[] = [];
  private readonly used = new Set<string>();
  private readonly timeline: Timeline | undefined;

  constructor(timeline?: Timeline) {
    this.timeline = timeline;
  }

  get isBlind(): boolean {
    return !this.timeline;
  }

  /** Begins a turn, or joins the one that the host has begun. `overtakes` says that ours is live. */
  open(wanted: string, overtakes: boolean, model?: string): TurnHandle {
    if (this.isBlind && !overtakes) {
      this.events.push({ type: "turn-start", at: this.at });
      return (this.latest = { id: undefined, said: [] });
    }

    const turns = this.timeline?.() ?? [];
    const hosted = turns.findLast((turn, index) => {
      if (this.used.has(turn.id)) return false;
      const isNew = turn.status === "running" && turn.items.every((item) => item.type === "user");
      return turn.items[0]?.id === wanted || (isNew && index === turns.length - 1);
    });

    const id = hosted?.id ?? this.freeId(wanted, turns);
    const said = hosted?.items.flatMap((item) => (item.type === "user" ? [item.text] : [])) ?? [];
    const turn = (this.latest = { id, said });
    this.used.add(id);
    this.emit(turn, { type: "turn-start", turnId: id, model });
    return turn;
  }

  private freeId(wanted: string, turns: readonly Turn[]): string {
    const isTaken = (id: string) => this.used.has(id) || turns.some((turn) => turn.id === id);
    let id = wanted;
    for (let count = this.used.size + turns.length; isTaken(id); count++) id = `${wanted}~${count}`;
    return id;
  }

  /** Sends what follows of the latest turn to this turn of the timeline, which is the same one. */
  redirect(id: string): void {
    this.used.add(id);
    if (this.latest) this.latest.id = id;
  }

  /** Makes a turn run again. One without an id does so with its next activity. */
  resume(turn: TurnHandle): void {
    this.latest = turn;
    if (turn.id !== undefined) this.emit(turn, { type: "turn-start", turnId: turn.id });
  }

  emit(turn: TurnHandle, event: ActivityEvent): void {
    // The reducer finds the turn of these two by itself.
    const findsItsTurn = event.type === "tool-end" || event.type === "approval-end";
    if (turn.id === undefined && turn !== this.latest && !findsItsTurn) return;

    const addressed: ActivityEvent & { turnId?: string; at?: number } = event;
    if (turn.id !== undefined) addressed.turnId = turn.id;
    if (this.at !== undefined) addressed.at = this.at;
    this.events.push(addressed);
    turn.log?.push(addressed);
  }

  /** Sends events again as they were. */
  replay(events: readonly ActivityEvent[]): void {
    for (const event of events) this.events.push(event);
  }

  take(): ActivityEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }
}
