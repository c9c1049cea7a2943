import { Chat } from "@ai-sdk/react";
import {
  ChatLink,
  recordOf,
  withRecord,
  type JournalStorage,
  type Outcome,
} from "@stepfold/adapters/internal";
import { asFields, endedQuietly } from "@stepfold/core/internal";
import {
  DefaultChatTransport,
  type ChatRequestOptions,
  type ChatTransport,
  type UIMessage,
} from "ai";
import { WatchedRequest } from "./watched-request.ts";

/** `@ai-sdk/react` may have a copy of `ai` to itself, whose types differ from the host's. */
type ChatInit<Message extends UIMessage> = ConstructorParameters<typeof Chat<Message>>[0];

export type SessionOptions<Message extends UIMessage> = ChatInit<Message> & {
  /**
   * Where this browser notes the answers that it has sent and the endings that it has seen, so that
   * a reload offers no Allow twice. `false` keeps them in memory. Default: `localStorage`.
   */
  readonly journal?: JournalStorage | false;
};

const questionIn = (messages: readonly UIMessage[]) =>
  messages.findLast(({ role }) => role === "user")?.id;

/** One chat of the SDK, with its transport and callbacks reporting to a link. */
export class Session<Message extends UIMessage> {
  readonly chat: Chat<Message>;
  readonly link: ChatLink;

  private options: SessionOptions<Message>;
  private readonly defaultTransport = new DefaultChatTransport<Message>();
  private request: WatchedRequest | undefined;
  /** What each user's message was sent with, by its id. Headers may hold secrets, so none is saved. */
  private readonly sentWith = new Map<string | undefined, ChatRequestOptions>();

  constructor(options: SessionOptions<Message>) {
    this.options = options;
    this.chat = new Chat<Message>({
      ...options,
      transport: this.watchedTransport(),
      onToolCall: (event) => this.options.onToolCall?.(event),
      onData: (part) => this.options.onData?.(part),
      onError: (error) => {
        if (this.request) this.request.error = error;
        this.options.onError?.(error);
      },
      onFinish: (event) => this.finish(event),
      sendAutomaticallyWhen: (event) => this.goesOn(event),
    });

    const { chat } = this;
    this.link = new ChatLink({
      id: chat.id,
      journal: options.journal,
      change: (edit) => void (chat.messages = [...edit(chat.messages)]),
      resume: () => void chat.sendMessage(),
      stop: () => chat.stop(),
      record: (message, ending) => withRecord(message, { ending }),
    });
  }

  /** Callbacks and the transport are those of the latest render. */
  takeOptions(options: SessionOptions<Message>): void {
    this.options = options;
  }

  private get transport(): ChatTransport<Message> {
    return this.options.transport ?? this.defaultTransport;
  }

  private watchedTransport(): ChatTransport<Message> {
    const current = () => this.transport;
    return {
      get resumeStreamIsReplay() {
        return current().resumeStreamIsReplay;
      },

      sendMessages: async (given) => {
        const messages = [...this.link.evidence.sendable(given.messages, false)];
        this.chat.messages = messages;
        const request = this.begin();

        const question = questionIn(messages);
        const earlier = this.sentWith.get(question);
        const {
          headers = earlier?.headers,
          body = earlier?.body,
          metadata = earlier?.metadata,
        } = given;
        this.sentWith.set(question, { headers, body, metadata });

        const chunks = await current().sendMessages({
          ...given,
          messages,
          headers,
          body,
          metadata,
        });
        if (this.link.arrive()) this.chat.messages = this.chat.messages.slice();
        return request.read(chunks);
      },

      reconnectToStream: async (given) => {
        const chunks = await current().reconnectToStream(given);
        if (!chunks || given.abortSignal?.aborted) return chunks;
        return this.begin(true).read(chunks);
      },
    };
  }

  private begin(rejoins = false): WatchedRequest {
    this.link.begin(this.chat.messages, rejoins);
    this.request = new WatchedRequest(rejoins);
    return this.request;
  }

  /** Settles the messages before the host's own `onFinish` gets them, since that is where it saves. */
  private finish(event: Parameters<NonNullable<ChatInit<Message>["onFinish"]>>[0]): void {
    const { chat, link, request } = this;
    this.request = undefined;

    if (request) {
      // A chat that unmounts aborts its request too, and that is not the user's Stop.
      const aborted: Outcome = {
        ending: { reason: link.isStopping ? "cancelled" : "interrupted" },
      };
      const outcome = event.isAbort ? aborted : request.outcome(event.isError);

      link.end(outcome, chat.messages);
      link.tidy(chat.messages, true);
      this.record(outcome.isRefused ? undefined : request);
    }

    const message = chat.messages.find(({ id }) => id === event.message.id) ?? event.message;
    this.options.onFinish?.({ ...event, message, messages: chat.messages });
  }

  /** Writes the ending into the last message, and the times that the server has not. */
  private record(request: WatchedRequest | undefined): void {
    const known = this.link.evidence.lastOf(this.chat.messages);
    if (!known) return;

    const { last, ending } = known;
    const earlier = recordOf(last)["responses"];
    const responses =
      request && request.isTimedHere && last.role === "assistant"
        ? {
            ...asFields(earlier),
            [request.watch.startedAt]: { ...request.watch.times(), endedAt: Date.now() },
          }
        : earlier;
    this.chat.messages = this.chat.messages.with(-1, withRecord(last, { ending, responses }));
  }

  /** A run that broke or was stopped never goes on by itself, whatever its messages look like. */
  private goesOn({ messages }: { messages: Message[] }): boolean | PromiseLike<boolean> {
    const reason = this.link.evidence.lastOf(messages)?.ending.reason ?? "unknown";
    if (this.link.isRunning || !(endedQuietly(reason) || reason === "max-iterations")) return false;
    return (
      this.link.isReadyToResume(messages) ||
      (this.options.sendAutomaticallyWhen?.({ messages }) ?? false)
    );
  }
}
