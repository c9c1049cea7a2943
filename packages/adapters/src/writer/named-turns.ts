import type { ActivityEvent, Turn } from "@stepfold/core";
import type { AdapterOptions } from "./adapter.ts";
import type { CallStart } from "./agent-writer.ts";
import type { CallRecord } from "./call-ledger.ts";
import { TurnWriter } from "./turn-writer.ts";
import type { Writer } from "./writer.ts";

/**
 * Gives the turns that the events will be applied to. With `unseen` the turns get no ids, so that
 * they continue those which a host has begun, and only the latest can be revised.
 */
type Timeline = (() => readonly Turn[]) | "unseen";

/** The options of a format that names its turns. By default the timeline is empty, as for a file. */
export type TimelineOptions = AdapterOptions & { readonly timeline?: Timeline };

/** The ledger's record of a call, with the turn that it is in and the format's own notes on it. */
export type TurnCall<Notes> = CallRecord & Notes & { turn: TurnWriter };

/** Gives each turn a writer of its own, for a source that revises earlier turns. */
export class NamedTurns<Notes = unknown> {
  /** The calls that `openCall` began, in any turn: the latest for each key. */
  readonly calls = new Map<string, TurnCall<Notes>>();
  latest: TurnWriter | undefined;
  private previous: TurnWriter | undefined;
  /** The events of the latest turn, for as long as it may have to be written again. */
  private log: ActivityEvent[] | undefined;
  private readonly used = new Set<string>();
  private readonly writer: Writer;
  private readonly timeline: Timeline;

  constructor(writer: Writer, timeline: Timeline = () => []) {
    this.writer = writer;
    this.timeline = timeline;
  }

  get isBlind(): boolean {
    return this.timeline === "unseen";
  }

  /** Begins a turn, or joins the one that the host has begun. `mayMove` allows `writeBefore`. */
  open(wanted: string, { model, mayMove }: { model?: string; mayMove?: boolean } = {}): TurnWriter {
    const { latest } = this;
    // A start without an id would continue a turn that is still live.
    const needsId = !this.isBlind || latest?.isLive || !!latest?.requests.size;
    const turns = this.timeline === "unseen" ? [] : this.timeline();
    const hosted = turns.findLast((turn, index) => {
      if (this.used.has(turn.id)) return false;
      const isNew = turn.status === "running" && turn.items.every((item) => item.type === "user");
      return turn.items[0]?.id === wanted || (isNew && index === turns.length - 1);
    });

    const id = needsId ? (hosted?.id ?? this.freeId(wanted, turns)) : undefined;
    const said = hosted?.items.flatMap((item) => (item.type === "user" ? [item.text] : [])) ?? [];
    const turn: TurnWriter = new TurnWriter((event) => this.emit(turn, event), id);
    turn.said = said;
    if (id !== undefined) this.used.add(id);

    this.previous = latest;
    this.latest = turn;
    this.log = undefined;
    turn.send({ type: "turn-start", model: needsId ? model : undefined });
    if (mayMove && needsId && said.length === 0) this.log = [];
    return turn;
  }

  /** Starts a call that later turns may revise. A `key` is for an id that is not enough to find it. */
  openCall(turn: TurnWriter, start: CallStart, notes: Notes, key?: string): TurnCall<Notes> {
    const call = Object.assign(turn.openCall(start), notes, { turn });
    this.calls.set(key ?? call.id, call);
    return call;
  }

  /** A turn for history that the host shows itself. Nothing that is written to it goes anywhere. */
  unshown(): TurnWriter {
    const turn = new TurnWriter(() => {});
    turn.turn.leave();
    return turn;
  }

  /** Makes a turn run again, as the latest. One without an id does so with its next activity. */
  resume(turn: TurnWriter): void {
    this.latest = turn;
    turn.turn.resume();
    if (turn.id !== undefined) turn.send({ type: "turn-start" });
  }

  /** A turn without an id cannot be removed. */
  remove(turn: TurnWriter): void {
    if (turn.id === undefined) return;
    turn.turn.remove(turn.id);
    turn.isRemoved = true;
    if (this.latest === turn) this.latest = undefined;
    if (this.previous === turn) this.previous = undefined;
  }

  /**
   * For a source that tells what led to the latest turn only once that is under way. `history` writes
   * the turns before it, and `opening` its first items. False if the turn cannot be moved any more.
   */
  writeBefore(history: () => void, opening: () => void): boolean {
    const { latest: turn, log } = this;
    if (turn?.id === undefined || turn.hasUser || !log) return false;

    // Items cannot be inserted, so the turn is taken away and put back.
    this.log = undefined;
    turn.send({ type: "turn-remove", turnId: turn.id });
    this.latest = this.previous;
    history();

    this.latest = turn;
    turn.send({ type: "turn-start" });
    opening();
    for (const event of log) this.writer.emit(event);
    return true;
  }

  /** Sends what follows of the latest turn to this turn of the timeline, which is the same one. */
  redirect(id: string): void {
    this.used.add(id);
    if (this.latest) this.latest.turn.id = id;
  }

  private freeId(wanted: string, turns: readonly Turn[]): string {
    const isTaken = (id: string) => this.used.has(id) || turns.some((turn) => turn.id === id);
    let id = wanted;
    for (let count = this.used.size + turns.length; isTaken(id); count++) id = `${wanted}~${count}`;
    return id;
  }

  private emit(turn: TurnWriter, event: ActivityEvent): void {
    const isLatest = turn === this.latest;
    // The reducer finds the turn of these two by itself.
    const findsItsTurn = event.type === "tool-end" || event.type === "approval-end";
    if (turn.isRemoved || (turn.id === undefined && !isLatest && !findsItsTurn)) return;

    const { at } = this.writer;
    const addressed: ActivityEvent & { turnId?: string; at?: number } = event;
    if (turn.id !== undefined) addressed.turnId = turn.id;
    if (at !== undefined) addressed.at = at;
    this.writer.emit(addressed);
    if (isLatest && !turn.hasUser) this.log?.push(addressed);
  }
}
