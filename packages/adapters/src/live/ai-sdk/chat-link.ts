import type { ApprovalAnswer, Turn } from "@stepfold/core";
import { endedQuietly, notWaitingError } from "@stepfold/core/internal";
import { Attempts, type Attempt, type Exchange } from "./attempts.ts";
import { partsIn, requestIdOf, withAnswer, withoutAnswers } from "./chat-edits.ts";
import { ChatTurns, lastExchange, type TurnState } from "./chat-turns.ts";
import type { ChatMessage } from "./chat.ts";
import { endingOf, type Outcome } from "./endings.ts";
import { Evidence, type Recorder } from "./evidence.ts";
import { Journal, type JournalStorage } from "./journal.ts";

type Edit = <Message extends ChatMessage>(messages: readonly Message[]) => readonly Message[];

/** What a link does to its chat. */
export type ChatPort = {
  readonly id: string;
  /** Replaces the chat's messages, given those that it holds now. Every call leads to a render. */
  change(edit: Edit): void;
  /** Sends the chat's messages, which are these, and tells the link that the request has begun. */
  resume(messages: readonly ChatMessage[]): void;
  stop(): Promise<void> | void;
  readonly record?: Recorder;
  readonly journal?: JournalStorage | false;
};

/** The answer whose card says "Sending". */
type Sending = { readonly requestId: string; resolve(): void; reject(error: unknown): void };

/** A request, from the moment that it leaves until its response has ended. */
type Run = {
  readonly attempt: Attempt;
  /** The ids of the requests for approval whose answers it carries. */
  readonly carried: readonly string[];
};

/**
 * The state machine of one chat. It is told that a request has left (`begin`), that its response has
 * begun (`arrive`) and how it ended (`end`), and it takes the user's answers and Stop. From those and
 * the messages it derives the turns, and it keeps the messages fit to be sent again.
 */
export class ChatLink {
  readonly evidence: Evidence;
  /** The user has asked for the request that is under way to stop. */
  isStopping = false;

  private readonly port: ChatPort;
  private readonly attempts: Attempts;
  private readonly turns = new ChatTurns((exchange, isLast) => this.stateOf(exchange, isLast));
  private run: Run | undefined;
  private waiters: (() => void)[] = [];
  private sending: Sending | undefined;
  /** A request that carried answers was refused, and the messages are yet to say so. */
  private refused: { readonly requestIds: readonly string[]; readonly error: Error } | undefined;
  /** Why answers were refused that left by themselves, with no card to show it. */
  private refusal: string | undefined;
  /** A card was answered, and its answer waits for the rest of its step. */
  private isHolding = false;

  constructor(port: ChatPort) {
    this.port = port;
    this.attempts = new Attempts(new Journal(port.id, port.journal));
    this.evidence = new Evidence(this.attempts, port.record);
  }

  get isRunning(): boolean {
    return this.run !== undefined;
  }

  turnsOf(messages: readonly ChatMessage[]): readonly Turn[] {
    return this.turns.update(messages);
  }

  private stateOf(exchange: Exchange, isLast: boolean): TurnState {
    const attempt = this.attempts.of(exchange);
    const { turnId } = attempt;
    const last = exchange.at(-1) ?? exchange[0];
    if (!isLast) return { turnId, ending: endingOf(attempt, last) };

    const unconfirmed = this.sending ? [this.sending.requestId] : this.refused?.requestIds;
    if (this.run) return { turnId, unconfirmed };
    const ending = this.evidence.endingAt(attempt, last);
    return { turnId, unconfirmed, ending, refusal: this.refusal };
  }

  private restore(): boolean {
    const isNew = this.attempts.restore();
    if (isNew) this.turns.invalidate();
    return isNew;
  }

  /** A request has left with these messages. One that `rejoins` only listens to a run that is under way. */
  begin(messages: readonly ChatMessage[], rejoins = false): void {
    const exchange = lastExchange(messages);
    if (!exchange) return;
    this.restore();

    const attempt = this.attempts.of(exchange, !rejoins);
    this.run = {
      attempt,
      carried: this.evidence.noteRequest(attempt, exchange.at(-1) ?? exchange[0]),
    };
    this.isHolding = this.isStopping = false;
    this.refusal = undefined;
  }

  /** Whether these messages are from before the request that is under way took its answers. */
  predatesRun(messages: readonly ChatMessage[]): boolean {
    const requests = partsIn(messages.at(-1), "approval-requested").map(requestIdOf);
    return !!this.run?.carried.some((requestId) => requests.includes(requestId));
  }

  /** Whether these messages end in another turn than that of the request that is under way. */
  isOvertakenBy(messages: readonly ChatMessage[]): boolean {
    const exchange = this.run && lastExchange(messages);
    return !!exchange && this.attempts.of(exchange) !== this.run?.attempt;
  }

  /** The response has begun, so any answer has arrived. Says whether that changes what is shown. */
  arrive(): boolean {
    const { sending } = this;
    this.sending = undefined;
    sending?.resolve();
    return sending !== undefined;
  }

  /** The response is over, and has left these messages. Call `tidy` next. */
  end({ ending, isRefused, error }: Outcome, messages: readonly ChatMessage[]): void {
    const { run, sending } = this;
    const exchange = lastExchange(messages);
    // The host may have replaced the messages in the meantime.
    const last =
      exchange && this.attempts.of(exchange) === run?.attempt ? exchange.at(-1) : undefined;

    if (run && last && isRefused && run.carried.length > 0) {
      this.evidence.noteRefusal(run.attempt, last, run.carried);
      const requestIds = sending ? [sending.requestId] : run.carried;
      this.refused = { requestIds, error: new Error(ending.message, { cause: error }) };
      this.refusal = sending ? undefined : ending.message;
    } else {
      this.arrive();
      if (run && last) this.evidence.noteEnding(run.attempt, last, ending);
    }

    this.run = undefined;
    for (const waiter of this.waiters.splice(0)) waiter();
  }

  private async whenIdle(): Promise<void> {
    while (this.run) await new Promise<void>((resolve) => this.waiters.push(resolve));
  }

  /**
   * Writes what is known into the last message: the answers that have left or were refused, and with
   * `closes`, results for the calls that nobody will answer. Call it outside a render.
   */
  tidy(messages: readonly ChatMessage[], closes: boolean): void {
    const isRestored = this.restore();
    if (this.run) return;

    const { refused, sending } = this;
    const tidied: Edit = (all) => {
      const known = this.evidence.lastOf(all);
      if (!known) return all;
      const { attempt, last, ending } = known;
      const next =
        closes && !endedQuietly(ending.reason)
          ? this.evidence.closed(attempt, last, ending)
          : this.evidence.withSentAnswers(attempt, withoutAnswers(last, refused?.requestIds ?? []));
      return next === last ? all : all.with(-1, next);
    };

    this.refused = this.sending = undefined;
    if (isRestored || tidied(messages) !== messages) this.port.change(tidied);
    sending?.reject(refused?.error);
  }

  /** Whether answers from the cards are held, and nothing more is awaited before they can leave. */
  isReadyToResume(messages: readonly ChatMessage[]): boolean {
    if (!this.isHolding || this.run) return false;
    const known = this.evidence.lastOf(messages);
    return !!known && endedQuietly(known.ending.reason) && this.evidence.isReadyToSend(known.last);
  }

  /** Edits the messages, and sends them if that leaves the held answers ready. */
  resumeIfReady(edit: Edit = (same) => same, sending?: Sending): void {
    let ready: readonly ChatMessage[] | undefined;
    this.port.change((live) => {
      const messages = edit(live);
      if (!this.isReadyToResume(messages)) return messages;
      const sendable = this.evidence.sendable(messages, false);
      ready = sendable;
      return sendable;
    });

    if (!ready) return sending?.resolve();
    this.sending = sending;
    this.port.resume(ready);
  }

  /**
   * Takes a card's answer. It resolves once that is held for the rest of its step, or has or may have
   * arrived, and rejects only when it is known not to have.
   */
  readonly answer = async ({
    requestId,
    decision,
    approved,
    reason,
  }: ApprovalAnswer): Promise<void> => {
    if (decision === "cancel") return this.stop();
    // A response that is still streaming would write over the answer.
    while (this.run) await this.whenIdle();

    return new Promise((resolve, reject) => {
      const answered: Edit = (messages) => {
        const known = this.evidence.lastOf(messages);
        if (known) this.attempts.refresh(known.attempt);
        const last = known && this.evidence.withSentAnswers(known.attempt, known.last);
        if (!known || !last || !endedQuietly(known.ending.reason)) return refuse(messages);

        const next = withAnswer(last, requestId, { approved, reason });
        if (next === last) return refuse(messages.with(-1, last));
        this.isHolding = true;
        return messages.with(-1, next);
      };
      const refuse: Edit = (messages) => {
        this.isHolding = false;
        reject(notWaitingError());
        return messages;
      };
      this.resumeIfReady(answered, { requestId, resolve, reject });
    });
  };

  /** Stops the request that is under way, and cancels what the turn was waiting for. */
  readonly stop = async (): Promise<void> => {
    const stopped = this.run?.attempt;
    this.isStopping = true;
    this.isHolding = false;
    await this.port.stop();
    await this.whenIdle();

    this.port.change((messages) => {
      const known = this.evidence.lastOf(messages);
      // The next message may have been sent already.
      if (!known || this.run || (stopped && stopped !== known.attempt)) return messages;
      const { attempt, last, ending } = known;
      const isWaiting = endedQuietly(ending.reason);
      return messages.with(
        -1,
        this.evidence.closed(attempt, last, isWaiting ? { reason: "cancelled" } : ending),
      );
    });
  };
}
