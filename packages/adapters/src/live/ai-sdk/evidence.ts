import { digest, endedQuietly } from "@stepfold/core/internal";
import type { Fields } from "../../writer/fields.ts";
import type { Ending } from "../../writer/turn-tracker.ts";
import type { Attempt, Attempts } from "./attempts.ts";
import { parked, resultKey, resultsIn, unparked } from "./call-results.ts";
import {
  callIdOf,
  isApproved,
  partsIn,
  progressOf,
  requestIdOf,
  settled,
  unansweredCalls,
  withAnswer,
} from "./chat-edits.ts";
import { lastExchange } from "./chat-turns.ts";
import type { ChatMessage } from "./chat.ts";
import { endingOf, hasOpenCall, isWitnessed } from "./endings.ts";

/** Keeps an ending in the message that it is about. */
export type Recorder = <Message extends ChatMessage>(message: Message, ending: Ending) => Message;

const INTERRUPTED: Ending = { reason: "interrupted" };

const answersIn = (message: unknown) => partsIn(message, "approval-responded");
const requestsIn = (message: unknown) => partsIn(message, "approval-requested");
const hasLeft = ({ sent }: Attempt, part: Fields) => Object.hasOwn(sent, digest(requestIdOf(part)));

/** The calls from before a reload that the page could still answer, and how sure it is that they are the page's. */
export type Unclaimed = { readonly callIds: readonly string[]; readonly mark: "left" | "unsure" };

/** What is known of a chat's calls and endings, and the messages that follow from it. */
export class Evidence {
  private readonly attempts: Attempts;
  private readonly record: Recorder | undefined;
  /** The calls that a response left to this page. An open call that is not here has been abandoned. */
  private readonly awaited = new Set<string>();
  private readonly isAwaited = (part: Fields) => this.awaited.has(callIdOf(part));

  constructor(attempts: Attempts, record: Recorder | undefined) {
    this.attempts = attempts;
    this.record = record;
  }

  /** The attempt that the messages end with, and how it stands while no request is under way. */
  lastOf<Message extends ChatMessage>(messages: readonly Message[]) {
    const exchange = lastExchange(messages);
    const last = messages.at(-1);
    if (!exchange || !last) return undefined;
    const attempt = this.attempts.of(exchange);
    return { attempt, last, ending: this.endingAt(attempt, last) };
  }

  /** The ending of the last turn, which is quiet for as long as someone can still answer its calls. */
  endingAt(attempt: Attempt, last: ChatMessage): Ending {
    const ending = endingOf(attempt, last);
    if (!endedQuietly(ending.reason)) return ending;

    const requests = requestsIn(last);
    if (requests.length > 0) {
      if (requests.every((part) => hasLeft(attempt, part))) return INTERRUPTED;
      this.await([...requests, ...answersIn(last)]);
      return ending;
    }
    const isAwaited = [...answersIn(last), ...unansweredCalls(last)].some(this.isAwaited);
    // A provider's own call may be left open by a response that says it has completed.
    const isCut = ending.reason === "unknown" && partsIn(last, "input-available").length > 0;
    return isAwaited || !(isCut || hasOpenCall(last)) ? ending : INTERRUPTED;
  }

  unclaimedIn(attempt: Attempt, message: ChatMessage): Unclaimed | undefined {
    const last = unparked(message);
    const callIds = unansweredCalls(last)
      .filter((part) => !this.isAwaited(part))
      .map(callIdOf);
    const isAnswered =
      callIds.some((callId) => Object.hasOwn(attempt.sent, resultKey(last, callId))) ||
      [...requestsIn(last), ...answersIn(last)].some((part) => hasLeft(attempt, part));

    if (callIds.length === 0 || isAnswered || !endedQuietly(endingOf(attempt, last).reason))
      return undefined;
    return { callIds, mark: isWitnessed(attempt, last) ? "left" : "unsure" };
  }

  /** Something on the page will answer this call, so the turn waits for it. */
  claimed<Message extends ChatMessage>(
    attempt: Attempt,
    message: Message,
    callId: string,
  ): Message {
    if (!this.unclaimedIn(attempt, message)?.callIds.includes(callId)) return message;
    this.awaited.add(callId);
    const last = unparked(message);
    // Answers leave together with the step's results, so these have not left.
    this.await(answersIn(last));
    return last;
  }

  /** Whether the page may give this call its result. Another tab may have sent one already. */
  takesResult(attempt: Attempt, last: ChatMessage, callId: string): boolean {
    return (
      this.awaited.has(callId) &&
      !Object.hasOwn(attempt.sent, resultKey(last, callId)) &&
      endedQuietly(this.endingAt(attempt, last).reason)
    );
  }

  /** The page has changed a waiting message, and what was seen of its ending still holds. */
  noteHeld(attempt: Attempt, last: ChatMessage): void {
    this.note(attempt, { reason: "unknown" }, last);
  }

  private await(parts: readonly Fields[]): void {
    for (const part of parts) this.awaited.add(callIdOf(part));
  }

  private note(attempt: Attempt, ending: Ending, last: ChatMessage): void {
    attempt.ending = ending;
    attempt.progress = progressOf(last);
    this.attempts.save(attempt);
  }

  /** A request is leaving with this last message. Gives the ids of the requests that it answers. */
  noteRequest(attempt: Attempt, last: ChatMessage): string[] {
    const answers = answersIn(last);
    const sent = answers.map((part) => [digest(requestIdOf(part)), isApproved(part)] as const);
    const results = resultsIn(last)
      .filter(this.isAwaited)
      .map((part) => [resultKey(last, callIdOf(part)), false] as const);
    attempt.sent = { ...attempt.sent, ...Object.fromEntries([...sent, ...results]) };
    this.awaited.clear();
    this.note(attempt, INTERRUPTED, last);
    return answers.map(requestIdOf);
  }

  /** The server refused the request that carried these answers, so they have not left after all. */
  noteRefusal(attempt: Attempt, last: ChatMessage, carried: readonly string[]): void {
    const calls = [...resultsIn(last), ...unansweredCalls(last)];
    const withdrawn = [
      ...carried.map(digest),
      ...calls.map((part) => resultKey(last, callIdOf(part))),
    ];
    const sent = Object.entries(attempt.sent).filter(([request]) => !withdrawn.includes(request));
    attempt.sent = Object.fromEntries(sent);
    this.await([...answersIn(last), ...unansweredCalls(last)]);
    this.noteHeld(attempt, last);
  }

  noteEnding(attempt: Attempt, last: ChatMessage, ending: Ending): void {
    const isQuiet = endedQuietly(ending.reason);
    // An answer that got neither a result nor a refusal is lost, however calmly its response ended.
    if (isQuiet && answersIn(last).some((part) => hasLeft(attempt, part)))
      return this.note(attempt, INTERRUPTED, last);

    // Where a response broke, its answers that have not left are still known not to have.
    this.await([...answersIn(last), ...(isQuiet ? unansweredCalls(last) : [])]);
    this.note(attempt, ending, last);
  }

  /** Whether the last message has answers or results to send, and awaits nothing more. */
  isReadyToSend(last: unknown): boolean {
    return (
      [...answersIn(last), ...resultsIn(last)].some(this.isAwaited) &&
      requestsIn(last).length === 0 &&
      !unansweredCalls(last).some(this.isAwaited)
    );
  }

  /** The message with the answers that have left, which a copy that was saved earlier lacks. */
  withSentAnswers<Message extends ChatMessage>(attempt: Attempt, message: Message): Message {
    return requestsIn(message).reduce<Message>((answered, part) => {
      const requestId = requestIdOf(part);
      const approved = attempt.sent[digest(requestId)];
      return approved === undefined ? answered : withAnswer(answered, requestId, { approved });
    }, message);
  }

  /** The last message of a turn that is over, with a result for every call. */
  closed<Message extends ChatMessage>(attempt: Attempt, message: Message, ending: Ending): Message {
    const isUnsent = (part: Fields) => this.isAwaited(part) && !hasLeft(attempt, part);
    const last = settled(this.withSentAnswers(attempt, message), ending.reason, { isUnsent });
    if (last === message) return message;

    this.note(attempt, ending, last);
    return this.record?.(last, ending) ?? last;
  }

  /** Likewise, but calls that something on the page may yet claim are closed only for the time being. */
  closedForNow<Message extends ChatMessage>(
    attempt: Attempt,
    message: Message,
    ending: Ending,
  ): Message {
    const unclaimed = this.unclaimedIn(attempt, message);
    return this.closed(attempt, unclaimed ? parked(message, unclaimed.callIds) : message, ending);
  }

  /**
   * Messages that a provider accepts. Every turn that another follows is closed, and with `isLeft`
   * the last one too. Otherwise the last one keeps what is still awaited, so that it can go on.
   */
  sendable<Message extends ChatMessage>(
    messages: readonly Message[],
    isLeft: boolean,
  ): readonly Message[] {
    const fit = messages.map((message, at) => {
      const next = messages[at + 1];
      if (!next && !isLeft) return settled(message, "interrupted", { keeps: this.isAwaited });
      if (next?.role === "assistant" || settled(message, "interrupted") === message) return message;

      const known = this.lastOf(messages.slice(0, at + 1));
      if (!known) return message;
      const { attempt, ending } = known;
      return this.closed(attempt, message, endedQuietly(ending.reason) ? INTERRUPTED : ending);
    });
    return fit.every((message, at) => message === messages[at]) ? messages : fit;
  }
}
