import type { ApprovalAnswer } from "@stepfold/core";
import { answerError, notWaitingError } from "@stepfold/core/internal";
import { asTime } from "../records/fields.ts";
import type { AgUiAgent, Interrupt } from "./agent.ts";
import { resumeEntry, type ResumeEntry } from "./interrupts.ts";

type Send = (entries: ResumeEntry[], cancels: boolean) => Promise<void>;

const LONGEST_TIMER = 2 ** 31 - 1;

function timeLeft({ expiresAt }: Interrupt): number {
  return (asTime(expiresAt) ?? Infinity) - Date.now();
}

/** Collects answers, since one resume must address every interrupt that is open. */
export class Answers {
  private readonly agent: AgUiAgent;
  private readonly send: Send;
  private readonly onLost: (error: unknown) => void;
  private readonly held = new Map<string, ResumeEntry>();
  private isSending = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `onLost` hears of a send that failed while no card was waiting for it. */
  constructor(agent: AgUiAgent, send: Send, onLost: (error: unknown) => void) {
    this.agent = agent;
    this.send = send;
    this.onLost = onLost;
  }

  async take(answer: ApprovalAnswer): Promise<void> {
    const { requestId, decision } = answer;
    const interrupt = this.agent.pendingInterrupts.find(({ id }) => id === requestId);

    if (!interrupt) throw notWaitingError();
    if (this.isSending) throw answerError("busy");
    if (decision === "cancel") return this.flush(true);
    if (timeLeft(interrupt) <= 0) throw notWaitingError();

    this.held.set(requestId, resumeEntry(requestId, interrupt, answer));
    try {
      await this.sendWhenComplete();
    } catch (error) {
      // The others stay, so that answering this one again sends them all.
      this.held.delete(requestId);
      throw error;
    }
  }

  /** What the entries that go as `cancelled` stand for, where the user did not cancel. */
  *meanings(): Iterable<[string, "expired" | "denied"]> {
    for (const interrupt of this.agent.pendingInterrupts) {
      const { id } = interrupt;
      if (this.held.get(id)?.status === "cancelled") yield [id, "denied"];
      else if (!this.held.has(id) && timeLeft(interrupt) <= 0) yield [id, "expired"];
    }
  }

  clear(): void {
    clearTimeout(this.timer);
    this.held.clear();
  }

  private async sendWhenComplete(): Promise<void> {
    const missing = this.agent.pendingInterrupts.filter(({ id }) => !this.held.has(id));
    const wait = Math.max(0, ...missing.map(timeLeft));
    clearTimeout(this.timer);
    if (wait === 0) return this.flush(false);

    // A request that expires can never be answered, and must not hold back those that were.
    if (wait < LONGEST_TIMER)
      this.timer = setTimeout(() => void this.sendWhenComplete().catch(this.onLost), wait);
  }

  private async flush(cancels: boolean): Promise<void> {
    const entries = this.agent.pendingInterrupts.map((interrupt): ResumeEntry => {
      const entry = cancels || timeLeft(interrupt) <= 0 ? undefined : this.held.get(interrupt.id);
      return entry ?? { interruptId: interrupt.id, status: "cancelled" };
    });

    clearTimeout(this.timer);
    this.isSending = true;
    try {
      await this.send(entries, cancels);
    } finally {
      this.isSending = false;
    }
  }
}
