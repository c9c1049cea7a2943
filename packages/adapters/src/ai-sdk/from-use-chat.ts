import type { ApprovalAnswer, Turn } from "@stepfold/core";
import { thrownEnding } from "../stream/failures.ts";
import {
  isReadyToSend,
  isRequest,
  withAnswer,
  withCancellation,
  withoutAnswer,
  withStop,
} from "./chat-edits.ts";
import { ChatTurns } from "./chat-turns.ts";
import { isBusy, type ChatMessage, type UseChatResult } from "./chat.ts";
import { partsOf } from "./parts.ts";

/** The props that put a chat on screen. */
export type ChatProps = {
  readonly sessionId: string;
  readonly turns: readonly Turn[];
  /** Answers a request, and resumes the run once all of its step's requests are answered. */
  readonly onApproval: (answer: ApprovalAnswer) => Promise<void>;
};

/**
 * `useChat` shows no sign of a response until an approved tool has finished. A request that has
 * not failed after this long has arrived, as far as anyone can tell, and its call shows as running.
 */
const ARRIVAL_MS = 1000;

/** How long to wait for the render that carries a request's outcome. None comes after unmounting. */
const RENDER_MS = 1000;

/** An answer on its way, which shows as undecided while `isHidden`. */
type Sending = {
  readonly requestId: string;
  /** Whether the server has added anything to the last message. */
  readonly isAnswered: (last: unknown) => boolean;
  isHidden: boolean;
};

/** Joins one chat to the components. The chat's state reaches it only as `show` is called. */
class ChatLink {
  private chat: UseChatResult;
  private readonly timeline = new ChatTurns();
  private turns: readonly Turn[] = [];
  private readonly watchers = new Set<() => void>();
  private sending: Sending | undefined;

  constructor(chat: UseChatResult) {
    this.chat = chat;
  }

  get id(): string {
    return this.chat.id;
  }

  show(chat: UseChatResult): ChatProps {
    const { sending } = this;
    const last = chat.messages.at(-1);
    let { messages } = chat;

    if (sending?.isAnswered(last)) this.timeline.noteResume("answered");
    else if (sending?.isHidden && last)
      messages = messages.with(-1, withoutAnswer(last, sending.requestId));

    this.chat = chat;
    this.turns = this.timeline.update({ messages, status: chat.status, error: chat.error });
    for (const watcher of this.watchers) watcher();
    return { sessionId: chat.id, turns: this.turns, onApproval: this.onApproval };
  }

  /** Resolves after a render in which the condition holds, or when `otherwise` does. */
  private async until(holds: () => boolean, otherwise?: Promise<void>): Promise<void> {
    let watcher = () => {};
    const seen = new Promise<void>((resolve) => {
      watcher = () => {
        if (holds()) resolve();
      };
    });

    this.watchers.add(watcher);
    await Promise.race(otherwise ? [seen, otherwise] : [seen]);
    this.watchers.delete(watcher);
  }

  /** Changes the chat's live last message, which may be ahead of the last render, and returns it. */
  private changeLast(change: (message: ChatMessage) => ChatMessage): ChatMessage | undefined {
    let changed: ChatMessage | undefined;
    this.chat.setMessages((messages) => {
      const last = messages.at(-1);
      changed = last && change(last);
      return changed ? messages.with(-1, changed) : messages;
    });
    return changed;
  }

  private checkPending(requestId: string): void {
    const isPending = this.turns
      .at(-1)
      ?.items.some(
        (item) =>
          item.type === "approval" && item.requestId === requestId && item.status === "pending",
      );
    if (!isPending) throw new Error("The agent is no longer waiting for this answer.");
  }

  private readonly onApproval = async (answer: ApprovalAnswer): Promise<void> => {
    const { requestId, decision, approved, reason } = answer;
    this.checkPending(requestId);

    if (decision === "cancel") {
      await this.chat.stop();
      this.changeLast(withCancellation);
      return;
    }

    // A response that is still streaming would write over the answer.
    if (isBusy(this.chat)) {
      await this.until(() => !isBusy(this.chat));
      this.checkPending(requestId);
    }

    // Unlike `addToolApprovalResponse`, this never sets off `sendAutomaticallyWhen`, so the run
    // resumes exactly once, whether or not the host has that option.
    const message = this.changeLast((last) => withAnswer(last, requestId, { approved, reason }));
    if (message && isReadyToSend(message)) await this.resume(message, requestId);
  };

  private async resume(message: ChatMessage, requestId: string): Promise<void> {
    const isAnswered = (last: unknown) => {
      const parts = partsOf(last);
      const waits = (state: string) => parts.some((part) => isRequest(part, requestId, state));
      return (
        parts.length !== message.parts.length ||
        !(waits("approval-responded") || waits("approval-requested"))
      );
    };

    const sending: Sending = { isAnswered, requestId, isHidden: true };
    this.sending = sending;

    const arrival = setTimeout(() => {
      sending.isHidden = false;
      this.changeLast((last) => last);
    }, ARRIVAL_MS);
    this.timeline.noteResume("sent");

    try {
      const hasReply = () => isAnswered(this.chat.messages.at(-1));
      await this.until(hasReply, this.chat.sendMessage());
      if (hasReply()) return;

      await this.nextRender();
      if (hasReply()) return;
      if (this.chat.status === "error") {
        const { message: words } = thrownEnding(this.chat.error ?? "", false);
        throw new Error(words, { cause: this.chat.error });
      }
      this.timeline.noteResume("stopped");
      this.changeLast((last) => (isAnswered(last) ? last : withStop(last)));
    } catch (error) {
      this.timeline.noteResume("failed");
      this.changeLast((last) => withoutAnswer(last, requestId));
      throw error;
    } finally {
      clearTimeout(arrival);
      if (this.sending === sending) this.sending = undefined;
    }
  }

  /** Causes a render with the chat's state as it is now, and waits for it. */
  private async nextRender(): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<void>((resolve) => (timer = setTimeout(resolve, RENDER_MS)));
    const { messages } = this.chat;

    this.changeLast((last) => last);
    await this.until(() => this.chat.messages !== messages && !isBusy(this.chat), late);
    clearTimeout(timer);
  }
}

/** The hook's result is new on every render, but its `stop` belongs to the chat. */
const links = new WeakMap<object, ChatLink>();

/**
 * Turns the result of the AI SDK's `useChat` into props, approvals included:
 * `<Conversation {...fromUseChat(chat)} />`. Call it on every render. What has not changed keeps
 * its identity.
 */
export function fromUseChat<Message extends ChatMessage>(chat: UseChatResult<Message>): ChatProps {
  let link = links.get(chat.stop);
  if (link?.id !== chat.id) links.set(chat.stop, (link = new ChatLink(chat)));
  return link.show(chat);
}
