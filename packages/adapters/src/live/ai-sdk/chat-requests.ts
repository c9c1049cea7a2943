import type { Turn } from "@stepfold/core";
import { endedQuietly } from "@stepfold/core/internal";
import { Attempts, type Attempt, type Exchange } from "./attempts.ts";
import { withoutResult } from "./call-results.ts";
import { callIdOf, partsIn, requestIdOf, withoutAnswers } from "./chat-edits.ts";
import { ChatTurns, lastExchange, type TurnState } from "./chat-turns.ts";
import type { ChatMessage } from "./chat.ts";
import { endingOf, type Outcome } from "./endings.ts";
import { Evidence, type Recorder } from "./evidence.ts";
import { Journal, type JournalStorage } from "./journal.ts";

export type Edit = <Message extends ChatMessage>(
  messages: readonly Message[],
) => readonly Message[];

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

/** What is answered: requests for approval, or the call that the page gives a result. */
export type Answered = { readonly requestIds: readonly string[]; readonly callId?: string };

/** The answer that shows as "Sending". */
export type Sending = Answered & { resolve(): void; reject(error: unknown): void };

/** A request, from the moment that it leaves until its response has ended. */
type Run = {
  readonly attempt: Attempt;
  /** The ids of the requests for approval whose answers it carries. */
  readonly carried: readonly string[];
  /** The call whose result set it off. */
  readonly callId: string | undefined;
};

/**
 * The life of one chat's requests. It is told that a request has left (`begin`), that its response
 * has begun (`arrive`) and how it ended (`end`). From that and the messages it derives the turns, and
 * it keeps the messages fit to be sent again.
 */
export class ChatRequests {
  readonly evidence: Evidence;
  /** The user has asked for the request that is under way to stop. */
  isStopping = false;

  protected readonly port: ChatPort;
  protected readonly attempts: Attempts;
  private waiters: (() => void)[] = [];
  private readonly turns = new ChatTurns((exchange, isLast) => this.stateOf(exchange, isLast));
  protected run: Run | undefined;
  protected sending: Sending | undefined;
  /** A request that carried answers was refused, and the messages are yet to say so. */
  private refused: (Answered & { readonly error: Error }) | undefined;
  /** Why answers were refused that left by themselves, with no card to show it. */
  private refusal: string | undefined;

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

    const { requestIds: unconfirmed, callId: unconfirmedCall } = this.sending ?? this.refused ?? {};
    if (this.run) return { turnId, unconfirmed, unconfirmedCall };
    const ending = this.evidence.endingAt(attempt, last);
    const unclaimed = this.evidence.unclaimedIn(attempt, last);
    return { turnId, unconfirmed, unconfirmedCall, unclaimed, ending, refusal: this.refusal };
  }

  protected restore(): boolean {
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
      callId: this.sending?.callId,
    };
    this.isStopping = false;
    this.refusal = undefined;
  }

  /** Whether these messages are from before the request that is under way took its answers. */
  predatesRun(messages: readonly ChatMessage[]): boolean {
    const { run } = this;
    if (!run) return false;
    const last = messages.at(-1);
    const requests = partsIn(last, "approval-requested").map(requestIdOf);
    // Once the response has begun, it may use the call's id again.
    const calls = this.sending ? partsIn(last, "input-available").map(callIdOf) : [];
    return run.carried.some((id) => requests.includes(id)) || calls.some((id) => id === run.callId);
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

    if (run && last && isRefused && (sending || run.carried.length > 0)) {
      const { requestIds = run.carried, callId } = sending ?? {};
      this.evidence.noteRefusal(run.attempt, withoutResult(last, callId), run.carried);
      this.refused = { requestIds, callId, error: new Error(ending.message, { cause: error }) };
      this.refusal = sending ? undefined : ending.message;
    } else {
      this.arrive();
      if (run && last) this.evidence.noteEnding(run.attempt, last, ending);
    }

    this.run = undefined;
    for (const waiter of this.waiters.splice(0)) waiter();
  }

  protected async whenIdle(): Promise<void> {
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
      const unsent = withoutAnswers(
        withoutResult(last, refused?.callId),
        refused?.requestIds ?? [],
      );
      const next =
        closes && !endedQuietly(ending.reason)
          ? this.evidence.closedForNow(attempt, last, ending)
          : this.evidence.withSentAnswers(attempt, unsent);
      return next === last ? all : all.with(-1, next);
    };

    this.refused = this.sending = undefined;
    if (isRestored || tidied(messages) !== messages) this.port.change(tidied);
    sending?.reject(refused?.error);
  }
}
