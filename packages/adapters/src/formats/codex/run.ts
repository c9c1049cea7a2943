import type { NoticeLevel } from "@stepfold/core";
import { isBlank } from "@stepfold/core/internal";
import { asFields, asText, quotedType } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import { tagContent } from "../common/tagged-text.ts";
import { TurnTracker, type NoticeExtras, type Ending } from "../../writer/turn-tracker.ts";
import { UnreadRecords } from "../../writer/unread-records.ts";
import { Processes } from "./processes.ts";
import { RunningUsage } from "./usage.ts";

const RATE_LIMITED = /\b429\b|rate.?limit|usage.?limit/i;

/** What the three shapes of Codex's output share. */
export class Run {
  readonly turn = new TurnTracker();
  readonly emit = this.turn.emit;
  readonly processes = new Processes();
  readonly unread = new UnreadRecords();
  readonly usage = new RunningUsage();
  /** The calls without a result, each with what events have already said about its outcome. */
  readonly openCalls = new Map<string, Outcome>();

  /** The time of the current record. */
  at: number | undefined;
  model: string | undefined;
  /** The source began this turn itself, and will say when it ends. */
  isMarked = false;
  commandCount = 0;
  /** The open calls that start a subagent. */
  readonly spawns = new Set<string>();
  private readonly skip: (cause: string) => void;
  private threadId: unknown;
  private itemCount = 0;

  constructor(skip: (cause: string) => void) {
    this.skip = skip;
  }

  skipUnknown(what: string, type: unknown): void {
    this.skip(`${what} has the unknown type ${quotedType(type)}`);
  }

  startThread(threadId: unknown): void {
    this.settle();
    if (threadId !== this.threadId) this.usage.reset();
    this.threadId = threadId;
  }

  nextId(): string {
    return `item-${++this.itemCount}`;
  }

  enter(): void {
    this.turn.open(this.at);
  }

  step(ending: Ending): void {
    this.turn.step(ending, this.at);
  }

  /** Settles a turn in which something was done. One that holds only its request goes on. */
  settle(): void {
    if (this.turn.stage === "working") this.close();
  }

  close(ending?: Ending): void {
    this.turn.close(ending);
    this.isMarked = false;
    // The next run may use their ids again.
    this.openCalls.clear();
  }

  /** A notice between two turns joins the earlier one. */
  notice(level: NoticeLevel, text: string, more: NoticeExtras = {}): void {
    if (this.turn.stage === "unused") this.enter();
    this.emit({ type: "notice", id: this.nextId(), level, text, ...more, at: this.at });
  }

  /** Reasoning arrives whole, stamped with its end. When it began is unknown. */
  reason(id: string, text: string | undefined): void {
    if (!text) return;
    this.emit({ type: "reasoning-delta", id, delta: text });
    this.emit({ type: "reasoning-end", id, at: this.at });
  }

  /** In plan mode, a message carries its plan between tags. */
  say(id: string, text: string): void {
    const start = text.search(/^<proposed_plan>/m);
    const plan = start === -1 ? undefined : tagContent(text.slice(start), "proposed_plan");
    if (plan === undefined) return this.write(id, text);

    this.write(id, text.slice(0, start));
    const item = { type: "plan", id: `${id}:plan`, entries: [], markdown: plan.trim() } as const;
    this.emit({ type: "upsert", item });
    this.write(`${id}:rest`, text.slice(start + `<proposed_plan>${plan}</proposed_plan>`.length));
  }

  /** An error need not end its turn, so it is shown at once, and ends it only if it comes last. */
  fail(error: unknown): void {
    const ending = failureOf(error);
    this.notice("error", ending.message ?? "");
    this.step(ending);
  }

  private write(id: string, text: string): void {
    if (isBlank(text)) return;
    this.emit({ type: "text-delta", id, delta: text, at: this.at });
    this.emit({ type: "text-end", id, at: this.at });
  }
}

export function failureOf(error: unknown): Ending {
  const { message, codex_error_info: code } = asFields(error);
  const isLimited = [message, code].some((text) => RATE_LIMITED.test(asText(text) ?? ""));
  return { reason: isLimited ? "rate-limited" : "error", message: asText(message) };
}
