import type { ActivityEvent, EndReason, NoticeItem } from "@stepfold/core";

/** How a turn ends. An error's `message` goes on its card. */
export type Ending = { readonly reason: EndReason; readonly message?: string };

export type NoticeExtras = Partial<
  Pick<NoticeItem, "id" | "parentId" | "details" | "kind" | "resetsAt">
>;

export const COMPLETED: Ending = { reason: "completed" };
/** The turn stops at an answer, and the source does not say that this was its end. */
export const UNKNOWN: Ending = { reason: "unknown" };
export const CANCELLED: Ending = { reason: "cancelled" };
export const INTERRUPTED: Ending = { reason: "interrupted" };

/**
 * Collects an adapter's events, and knows how and when the turn would end if nothing more came.
 * That is all there is to go by in a source that does not mark the ends of its turns.
 */
export class TurnTracker {
  /** `asked`: the turn holds only the request. `working`: something was done about it. */
  stage: "unused" | "asked" | "working" | "waiting" | "closed" = "unused";
  ending: Ending = INTERRUPTED;
  /** Known only where the source names its turns. */
  id: string | undefined;
  /** Where it is set, every event names this turn, which need not be the timeline's latest. */
  address: string | undefined;
  private lastAt: number | undefined;
  /** A stream stamps only some of its lines, and then the last stamp is not the end. */
  private hasStart = false;
  private readonly usedIds = new Set<string>();
  private events: ActivityEvent[] = [];

  get isOpen(): boolean {
    return this.stage === "asked" || this.stage === "working";
  }

  readonly emit = (event: ActivityEvent): void => {
    if (this.address !== undefined) Object.assign(event, { turnId: event.turnId ?? this.address });
    this.events.push(event);
  };

  take(): ActivityEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  /** Without an `id`, it continues a turn that the host began, and otherwise begins the next. */
  open(at?: number, id?: string): void {
    if (this.isOpen) return;

    // An id that is used again would reopen its old turn.
    this.adopt(at, id !== undefined && this.usedIds.has(id) ? undefined : id);
    if (this.id !== undefined) this.usedIds.add(this.id);
    this.emit({ type: "turn-start", turnId: this.id, at });
  }

  /** Takes the latest turn for the open one, whatever state it is in. */
  adopt(at?: number, id?: string): void {
    this.stage = "asked";
    this.ending = INTERRUPTED;
    this.id = id;
    this.lastAt = at;
    this.hasStart = at !== undefined;
  }

  /** The turn goes on, under the same id and with the same start. */
  resume(): void {
    if (this.isOpen) return;
    this.stage = "working";
    this.ending = INTERRUPTED;
  }

  /** Takes a turn out of the timeline. Its id may then be used again. */
  remove(turnId: string): void {
    this.usedIds.delete(turnId);
    if (turnId === this.id) this.leave();
    this.emit({ type: "turn-remove", turnId });
  }

  /** Lets go of the turn without ending it. */
  leave(): void {
    this.stage = "closed";
  }

  /** Notes a step of the open turn, and how the turn ends if that was its last. */
  step(ending: Ending, at?: number): void {
    if (!this.isOpen) return;
    this.stage = "working";
    this.ending = ending;
    this.touch(at);
  }

  /** Notes that the turn was still going on. Saved timestamps sometimes run backwards. */
  touch(at: number | undefined): void {
    if (at !== undefined && at > (this.lastAt ?? -Infinity)) this.lastAt = at;
  }

  close(ending: Ending = this.ending, time: { at?: number } = {}): void {
    if (!this.isOpen) return;
    this.stage = "closed";
    const at = this.hasStart ? this.lastAt : undefined;
    this.emit({ type: "turn-end", ...ending, at, ...time });
  }
}
