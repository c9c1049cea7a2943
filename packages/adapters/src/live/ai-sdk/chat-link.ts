import type { ApprovalAnswer, ToolResult, Turn } from "@stepfold/core";
import { endedQuietly, notWaitingError } from "@stepfold/core/internal";
import { Attempts, type Attempt, type Exchange } from "./attempts.ts";
import { withoutResult, withResult } from "./call-results.ts";
import {
  callIdOf,
  partsIn,
  requestIdOf,
  unansweredCalls,
  withAnswer,
  withoutAnswers,
} from "./chat-edits.ts";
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

/** What is answered: requests for approval, or the call that the page gives a result. */
type Answered = { readonly requestIds: readonly string[]; readonly callId?: string };

/** The answer that shows as "Sending". */
type Sending = Answered & { resolve(): void; reject(error: unknown): void };

/** Writes an answer into the last message. With `isTaken` false, nothing waited for it. */
type Write = <Message extends ChatMessage>(
  attempt: Attempt,
  last: Message,
) => { readonly next: Message; readonly isTaken: boolean };

/** A request, from the moment that it leaves until its response has ended. */
type Run = {
  readonly attempt: Attempt;
  /** The ids of the requests for approval whose answers it carries. */
  readonly carried: readonly string[];
  /** The call whose result set it off. */
  readonly callId: string | undefined;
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
  private refused: (Answered & { readonly error: Error }) | undefined;
  /** Why answers were refused that left by themselves, with no card to show it. */
  private refusal: string | undefined;
  /** A card or a call was answered, and that answer waits for the rest of its step. */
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

    const { requestIds: unconfirmed, callId: unconfirmedCall } = this.sending ?? this.refused ?? {};
    if (this.run) return { turnId, unconfirmed, unconfirmedCall };
    const ending = this.evidence.endingAt(attempt, last);
    const unclaimed = this.evidence.unclaimedIn(attempt, last);
    return { turnId, unconfirmed, unconfirmedCall, unclaimed, ending, refusal: this.refusal };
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
      callId: this.sending?.callId,
    };
    this.isHolding = this.isStopping = false;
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
   * Takes an answer. It resolves once that is held for the rest of its step, or has or may have
   * arrived, and rejects only when it is known not to have.
   */
  private async take(answered: Answered, write: Write): Promise<void> {
    // A response that is still streaming would write over the answer.
    while (this.run) await this.whenIdle();

    return new Promise((resolve, reject) => {
      const edit: Edit = (messages) => {
        const known = this.evidence.lastOf(messages);
        if (known) this.attempts.refresh(known.attempt);
        const written = known && write(known.attempt, known.last);

        if (written?.isTaken) this.isHolding = true;
        else reject(notWaitingError());
        return written ? messages.with(-1, written.next) : messages;
      };
      this.resumeIfReady(edit, { ...answered, resolve, reject });
    });
  }

  /** Takes a card's answer. */
  readonly answer = ({ requestId, decision, approved, reason }: ApprovalAnswer): Promise<void> => {
    if (decision === "cancel") return this.stop();

    return this.take({ requestIds: [requestId] }, (attempt, given) => {
      const isWaiting = endedQuietly(this.evidence.endingAt(attempt, given).reason);
      const last = isWaiting ? this.evidence.withSentAnswers(attempt, given) : given;
      const next = isWaiting ? withAnswer(last, requestId, { approved, reason }) : last;
      if (next === last) this.isHolding = false;
      else if (unansweredCalls(next).length > 0) this.evidence.noteHeld(attempt, next);
      return { next, isTaken: next !== last };
    });
  };

  /** Takes the result of a tool that the page runs. */
  readonly respond = (result: ToolResult): Promise<void> =>
    this.take({ requestIds: [], callId: result.callId }, (attempt, given) => {
      const { evidence } = this;
      const isOwn = attempt.turnId === result.turnId;
      const last = isOwn ? evidence.claimed(attempt, given, result.callId) : given;
      const takes = isOwn && evidence.takesResult(attempt, last, result.callId);
      const next = takes ? withResult(last, result) : last;
      if (next !== last) evidence.noteHeld(attempt, next);
      return { next, isTaken: next !== last };
    });

  /** Something on the page will answer this call from before a reload. */
  readonly claim = ({ callId }: { readonly callId: string }): void => {
    this.restore();
    this.port.change((messages) => {
      const known = this.run ? undefined : this.evidence.lastOf(messages);
      if (!known) return messages;
      return messages.with(-1, this.evidence.claimed(known.attempt, known.last, callId));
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
