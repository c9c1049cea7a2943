"use client";

import { useChat, type UseChatHelpers, type UseChatOptions } from "@ai-sdk/react";
import { linkOf } from "@stepfold/adapters/internal";
import { useBeforePaint } from "@stepfold/react/internal";
import type { UIMessage } from "ai";
import { useEffect, useMemo } from "react";
import { createActions } from "./actions.ts";
import { bind, type AgentChatBindings } from "./bindings.ts";
import { Session, type SessionOptions } from "./session.ts";
import { usePace } from "./use-pace.ts";

/** The options of `useChat`, and where this browser keeps its journal. */
export type AgentChatOptions<Message extends UIMessage = UIMessage> = UseChatOptions<Message> &
  Pick<SessionOptions<Message>, "journal">;

/** What `useAgentChat` returns. */
export type AgentChatResult<Message extends UIMessage = UIMessage> = {
  /** Spread them on `AgentChat`. */
  readonly props: AgentChatBindings;
  /** What `useChat` returns. Its `regenerate`, and an edit by `sendMessage`, keep the old version. */
  readonly chat: UseChatHelpers<Message>;
};

/**
 * The AI SDK's `useChat`, with all that `AgentChat` needs: `<AgentChat {...props} />` sends, stops,
 * retries, edits and answers approvals. It watches each request, so what it shows is what it saw.
 */
export function useAgentChat<Message extends UIMessage = UIMessage>(
  options: AgentChatOptions<Message> = {},
): AgentChatResult<Message> {
  const pace = usePace();
  const isGiven = "chat" in options;

  // As in `useChat`, only a new id makes a new chat. A chat that the host made keeps its own transport.
  const { instance, session } = useMemo(() => {
    if ("chat" in options) return { instance: options.chat, session: undefined };
    const own = new Session(options);
    return { instance: own.chat, session: own };
    // oxlint-disable-next-line react/exhaustive-deps -- the session is handed later options below
  }, [isGiven ? options.chat : options.id]);

  useBeforePaint(() => {
    if (!("chat" in options)) session?.takeOptions(options);
  });
  useEffect(() => () => void session?.chat.stop(), [session]);

  // Only a stream's chunks wait. An ending, an answer or another version must show, and be saved, at once.
  const wait = options.throttle ?? options.experimental_throttle ?? pace;
  const { resume } = options;
  const throttle = instance.status === "streaming" ? wait : undefined;
  const helpers = useChat({ chat: instance, throttle, experimental_throttle: throttle, resume });
  const link = session?.link ?? linkOf(helpers);
  // What `useChat` gives may be a wait behind, and the link already knows what came since.
  const { messages } = instance;

  // Saved messages may be older than what this browser knows. Their open calls are left as they are
  // until the next request, since a resumed stream or the host may yet give them a result.
  useBeforePaint(() => session?.link.tidy(instance.messages, false), [session, instance, messages]);

  const queues = !isGiven && options.experimental_queue === true;
  const { actions, bound } = useMemo(() => {
    const made = createActions(instance, link, queues);
    return { actions: made, bound: bind(instance, link, made) };
  }, [instance, link, queues]);

  const turns = link.turnsOf(messages);
  const props = useMemo(() => ({ ...bound, turns }), [bound, turns]);
  const { sendMessage, regenerate } = actions;
  return { props, chat: { ...helpers, messages, sendMessage, regenerate, stop: link.stop } };
}
