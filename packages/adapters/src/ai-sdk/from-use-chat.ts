import type { ApprovalAnswer, Turn } from "@stepfold/core";
import { ChatTurns } from "./chat-turns.ts";
import type { ChatMessage, UseChatResult } from "./chat.ts";
import type { ChatLink } from "./send-answer.ts";

/** The props that put a chat on screen. */
export type UseChatProps = {
  readonly sessionId: string;
  readonly turns: readonly Turn[];
  /** Answers a request, and resumes the run once all of its step's requests are answered. */
  readonly onApproval: (answer: ApprovalAnswer) => Promise<void>;
};

type Link = ChatLink & Pick<UseChatProps, "onApproval">;

/** The hook's result is new on every render, but its `stop` belongs to the chat. */
const links = new WeakMap<object, Link>();

function createLink(chat: UseChatResult): Link {
  const link: Link = {
    chat,
    timeline: new ChatTurns(),
    turns: [],
    watchers: new Set(),

    // Most chats never ask for an approval. A load that fails is a failed send, and can be retried.
    async onApproval(answer) {
      const { sendAnswer } = await import("./send-answer.ts");
      await sendAnswer(link, answer);
    },
  };
  return link;
}

/**
 * Turns the result of the AI SDK's `useChat` into props, approvals included:
 * `<Conversation {...fromUseChat(chat)} />`. Call it on every render. What has not changed keeps
 * its identity.
 */
export function fromUseChat<Message extends ChatMessage>(
  chat: UseChatResult<Message>,
): UseChatProps {
  let link = links.get(chat.stop);
  if (link?.chat.id !== chat.id) links.set(chat.stop, (link = createLink(chat)));

  const messages = link.whileSending?.(chat.messages) ?? chat.messages;
  link.chat = chat;
  link.turns = link.timeline.update({ messages, status: chat.status, error: chat.error });
  for (const watcher of link.watchers) watcher();
  return { sessionId: chat.id, turns: link.turns, onApproval: link.onApproval };
}
