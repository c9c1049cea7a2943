import type { ApprovalAnswer, ToolResult, Turn } from "@stepfold/core";
import { ChatLink } from "./chat-link.ts";
import { isBusy, type ChatMessage, type UseChatResult } from "./chat.ts";
import { failure, type Outcome } from "./endings.ts";
import { takeReport } from "./track-chat-end.ts";

/** The props that put a chat on screen. */
export type UseChatProps = {
  readonly sessionId: string;
  readonly turns: readonly Turn[];
  /** Answers a request, and resumes the run once all of its step's requests are answered. */
  readonly onApproval: (answer: ApprovalAnswer) => Promise<void>;
  /** Sends the result that a tool's `Inline` gives, and resumes the run once its step has every answer. */
  readonly onToolResult: (result: ToolResult) => Promise<void>;
  /** Keeps a call from before a reload open, for its `Inline` to answer. */
  readonly onToolWait: (call: { readonly callId: string }) => void;
};

/** Tells a link what successive results of `useChat` show of the chat's requests. */
class Snapshots {
  readonly link: ChatLink;
  chat: UseChatResult;
  private hasArrived = false;
  /** Held answers were ready a task ago, and the host has had its chance to send them. */
  private resumes: "no" | "soon" | "now" = "no";

  constructor(chat: UseChatResult) {
    this.chat = chat;
    this.link = new ChatLink({
      id: chat.id,
      change: (edit) => this.chat.setMessages((messages) => [...edit(messages)]),
      resume: (messages) => {
        this.begin(messages);
        void this.chat.sendMessage();
      },
      stop: () => this.chat.stop(),
    });
    if (chat.status === "error") this.chat = { ...chat, error: undefined };
  }

  private begin(messages: readonly ChatMessage[]): void {
    this.hasArrived = false;
    this.link.begin(messages);
  }

  private outcomeOf({ status, error, messages }: UseChatResult): Outcome {
    if (status === "error") return failure(error, this.hasArrived);
    if (this.link.isStopping) return { ending: { reason: "cancelled" } };
    return {
      ending: { reason: messages.at(-1)?.role === "assistant" ? "unknown" : "interrupted" },
    };
  }

  /** It is called during a render, so it leaves changing the messages until after that. */
  see(chat: UseChatResult): void {
    const { link } = this;
    const { messages, status, error } = chat;
    const hasNewError = status === "error" && error !== this.chat.error;
    this.chat = chat;
    if (link.predatesRun(messages)) return;

    // React may draw none of the states between a request and its end, or its end and the next one.
    const report = takeReport(messages);
    if (!report && link.isOvertakenBy(messages)) {
      link.end({ ending: { reason: "interrupted" } }, messages);
      this.begin(messages);
    }
    if (report || (!isBusy(chat) && (link.isRunning || hasNewError))) {
      const left = report?.messages ?? messages;
      if (!link.isRunning) this.begin(left);
      const isStated = report && !(report.reason === "error" && status === "error");
      link.end(isStated ? { ending: { reason: report.reason } } : this.outcomeOf(chat), left);
    }

    if (isBusy(chat) && !link.isRunning) this.begin(messages);
    if (status === "streaming") {
      this.hasArrived = true;
      link.arrive();
    }
    if (!isBusy(chat)) queueMicrotask(() => this.afterRender());
  }

  private afterRender(): void {
    const { link } = this;
    // The host sends the next message itself, so the messages have to be fit for that at all times.
    link.tidy(this.chat.messages, true);

    // A client tool's result may be the last thing that held answers were waiting for. The host's
    // `sendAutomaticallyWhen` may send them too, which only a later render can show.
    if (!link.isReadyToResume(this.chat.messages)) {
      this.resumes = "no";
    } else if (this.resumes === "now") {
      link.resumeIfReady();
    } else if (this.resumes === "no") {
      this.resumes = "soon";
      setTimeout(() => {
        this.resumes = "now";
        this.chat.setMessages((messages) => [...messages]);
      });
    }
  }
}

/** The hook's result is new on every render, but its `stop` belongs to the chat, and lasts as long. */
const byChat = new WeakMap<object, Snapshots>();

/** The link of a chat whose transport is out of reach, brought up to date with this result. */
export function linkOf<Message extends ChatMessage>(chat: UseChatResult<Message>): ChatLink {
  let snapshots = byChat.get(chat.stop);
  if (snapshots?.chat.id !== chat.id) byChat.set(chat.stop, (snapshots = new Snapshots(chat)));
  snapshots.see(chat);
  return snapshots.link;
}

/**
 * Turns the result of the AI SDK's `useChat` into props, approvals included:
 * `<Conversation {...fromUseChat(chat)} />`. Call it on every render. What has not changed keeps
 * its identity.
 */
export function fromUseChat<Message extends ChatMessage>(
  chat: UseChatResult<Message>,
): UseChatProps {
  const link = linkOf(chat);
  return {
    sessionId: chat.id,
    turns: link.turnsOf(chat.messages),
    onApproval: link.answer,
    onToolResult: link.respond,
    onToolWait: link.claim,
  };
}
