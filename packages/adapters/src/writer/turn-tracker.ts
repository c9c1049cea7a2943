import type { ActivityEvent, EndReason, NoticeItem } from "@stepfold/core";
import { endedQuietly } from "@stepfold/core/internal";
import { CallLedger } from "./call-ledger.ts";
import { OpenRequests } from "./open-requests.ts";

/** How a turn ends. An error's `message` goes on its card. */
export type Ending = { readonly reason: EndReason; readonly message?: string };

/** How a turn ends, where the writer's own reckoning is not wanted. */
export type EndFacts = {
  /** Default: the latest time that was seen, if the turn's start had one. */
  readonly at?: number;
  /** Default: whether the latest model call left a request open, or a tool for the host to run. */
  readonly waits?: boolean;
};

export type NoticeExtras = Partial<
  Pick<NoticeItem, "id" | "parentId" | "details" | "kind" | "resetsAt">
>;

export const COMPLETED: Ending = { reason: "completed" };
/** The turn stops at an answer, and the source does not say that this was its end. */
export const UNKNOWN: Ending = { reason: "unknown" };
export const CANCELLED: Ending = { reason: "cancelled" };
export const INTERRUPTED: Ending = { reason: "interrupted" };

/**
 * The life of a turn, with its calls and requests. All who write to the turn share it. A `Writer`
 * moves one tracker on from turn to turn, and each `TurnWriter` has its own.
 *
 *     unused ─ adopt → asked ─ step → working ─ end → waiting or closed ─ resume → working
 */
export class TurnTracker {
  /** `asked`: the turn holds only the request. `working`: something was done about it. */
  stage: "unused" | "asked" | "working" | "waiting" | "closed" = "unused";
  /** How the turn ends if nothing more comes, for a source that does not mark its endings. */
  ending: Ending = INTERRUPTED;
  /** What `end` was last given, until the turn goes on. */
  endedAs: EndReason | undefined;
  /** Known only where the source names its turns. */
  id: string | undefined;
  /** The time of the record that is being read. */
  at: number | undefined;
  readonly calls: CallLedger;
  readonly requests = new OpenRequests();
  readonly emit: (event: ActivityEvent) => void;
  private lastAt: number | undefined;
  /** A stream stamps only some of its lines, and then the last stamp is not the end. */
  private hasStart = false;

  constructor(emit: (event: ActivityEvent) => void) {
    this.emit = emit;
    this.calls = new CallLedger(emit);
  }

  get isOpen(): boolean {
    return this.stage === "asked" || this.stage === "working";
  }

  /** It is open, or it waits for the user or the host. */
  get isLive(): boolean {
    return this.isOpen || this.stage === "waiting";
  }

  /** Takes a turn of the timeline for the open one, whatever state it is in. */
  adopt(at?: number, id?: string): void {
    this.stage = "asked";
    this.ending = INTERRUPTED;
    this.endedAs = undefined;
    this.id = id;
    this.lastAt = at;
    this.hasStart = at !== undefined;
  }

  /** Notes a step of the open turn, and how the turn ends if that was its last. */
  step(ending: Ending): void {
    if (!this.isOpen) return;
    this.stage = "working";
    this.ending = ending;
    this.touch(this.at);
  }

  /** Notes that the turn was still going on. Saved timestamps sometimes run backwards. */
  touch(at: number | undefined): void {
    if (at !== undefined && at > (this.lastAt ?? -Infinity)) this.lastAt = at;
  }

  /** After a quiet ending the turn waits instead, if the user or the host has something to do. */
  end(ending: Ending, facts: EndFacts = {}): void {
    const { calls, requests } = this;
    const isQuiet = endedQuietly(ending.reason);
    const isAsking = requests.all().some(({ step }) => step === calls.step);
    const waits = isQuiet && (facts.waits ?? (isAsking || calls.awaitsHost));

    if (isQuiet) calls.settle(waits, requests);
    if (!waits) for (const open of [calls, requests]) open.clear();
    this.stage = waits ? "waiting" : "closed";
    this.endedAs = ending.reason;

    this.touch(this.at);
    const last = this.hasStart ? this.lastAt : undefined;
    this.emit({ type: "turn-end", ...ending, at: "at" in facts ? facts.at : last });
  }

  /** The turn goes on, under the same id and with the same start. */
  resume(): void {
    if (this.isOpen) return;
    if (this.stage === "waiting") this.calls.resume(this.requests);
    this.stage = "working";
    this.ending = INTERRUPTED;
    this.endedAs = undefined;
  }

  /** Lets go of the turn without ending it. */
  leave(): void {
    this.stage = "closed";
  }

  /** Takes a turn out of the timeline. */
  remove(turnId: string): void {
    if (turnId === this.id) this.leave();
    this.emit({ type: "turn-remove", turnId });
  }
}
