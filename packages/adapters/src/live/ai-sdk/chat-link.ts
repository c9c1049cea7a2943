import type { ApprovalAnswer, ToolResult } from "@stepfold/core";
import { endedQuietly, notWaitingError } from "@stepfold/core/internal";
import type { Attempt } from "./attempts.ts";
import { withResult } from "./call-results.ts";
import { unansweredCalls, withAnswer } from "./chat-edits.ts";
import { ChatRequests, type Answered, type Edit, type Sending } from "./chat-requests.ts";
import type { ChatMessage } from "./chat.ts";

/** Writes an answer into the last message. With `isTaken` false, nothing waited for it. */
type Write = <Message extends ChatMessage>(
  attempt: Attempt,
  last: Message,
) => { readonly next: Message; readonly isTaken: boolean };

/** A chat that takes the user's answers, the page's results and Stop, and sends them when it can. */
export class ChatLink extends ChatRequests {
  /** A card or a call was answered, and that answer waits for the rest of its step. */
  private isHolding = false;

  /** A request takes the held answers with it. */
  override begin(messages: readonly ChatMessage[], rejoins?: boolean): void {
    super.begin(messages, rejoins);
    if (this.run) this.isHolding = false;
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
