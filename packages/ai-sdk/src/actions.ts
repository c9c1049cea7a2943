import type { Chat } from "@ai-sdk/react";
import { withoutBrokenStep, withRecord, type ChatLink } from "@stepfold/adapters/internal";
import type { EndReason } from "@stepfold/core";
import { digest } from "@stepfold/core/internal";
import {
  convertFileListToFileUIParts,
  type ChatRequestOptions,
  type FileUIPart,
  type UIMessage,
} from "ai";
import { forked, switched, tailAt } from "./versions.ts";

/** The endings of a run that nobody meant to end. */
const BROKEN = new Set<EndReason>(["error", "rate-limited", "timeout", "interrupted"]);

type Content = { readonly parts: UIMessage["parts"]; readonly metadata: unknown };

/** The parts that `sendMessage` makes of what it is given. */
async function partsOf(message: {
  readonly parts?: UIMessage["parts"];
  readonly text?: string;
  readonly files?: FileList | FileUIPart[];
}): Promise<UIMessage["parts"]> {
  const { parts, text, files } = message;
  if (parts) return parts;
  const attached = Array.isArray(files) ? files : await convertFileListToFileUIParts(files);
  return text === undefined ? attached : [...attached, { type: "text", text }];
}

export type Actions<Message extends UIMessage> = Pick<
  Chat<Message>,
  "sendMessage" | "regenerate"
> & {
  isBusy(): boolean;
  retry(messageId: string): Promise<void>;
  edit(messageId: string, text: string): Promise<void>;
  showVersion(turnId: string, index: number): void;
};

/** The chat's own actions, made to lose no version of a turn and to repeat no call. */
export function createActions<Message extends UIMessage>(
  chat: Chat<Message>,
  link: ChatLink,
  queues: boolean,
): Actions<Message> {
  const { evidence } = link;
  const isBusy = () => chat.status === "submitted" || chat.status === "streaming";

  function questionAt(messageId: string | undefined): number {
    const { messages } = chat;
    const at =
      messageId === undefined
        ? messages.length - 1
        : messages.findIndex(({ id }) => id === messageId);
    return messages.slice(0, at + 1).findLastIndex(({ role }) => role === "user");
  }

  /** The turn at `at` and all after it, closed, with its attempt named so that it keeps its id. */
  function leave(at: number) {
    const messages = evidence.sendable(chat.messages, true);
    const tail = tailAt(messages, at);
    if (!tail) return undefined;

    const next = messages.findIndex(({ role }, position) => position > at && role === "user");
    const { suffix } =
      evidence.lastOf(next < 0 ? messages : messages.slice(0, next))?.attempt ?? {};
    const [head, ...rest] = tail;
    return [withRecord(head, { attempt: suffix }), ...rest] as const;
  }

  /** Puts a new version in place of the turn at `at`, and gives its user's message. */
  function fork(at: number, change?: Content, keep: readonly Message[] = []) {
    const tail = leave(at);
    if (!tail) return undefined;

    const attempt = digest(`${chat.generateId()} ${Date.now()}`);
    const head = withRecord(
      { ...tail[0], ...change },
      { attempt, ending: undefined, versions: undefined },
    );
    const version = forked(tail, [head, ...keep]);
    chat.messages = [...chat.messages.slice(0, at), ...version];
    return version[0];
  }

  /** Sends other content in place of a user's message. */
  function replace(
    messageId: string,
    content: Content,
    options?: ChatRequestOptions,
  ): Promise<void> {
    const at = chat.messages.findIndex(({ id, role }) => id === messageId && role === "user");
    const head = fork(at, content);
    if (!head) throw new Error(`The chat has no message of the user's with the id "${messageId}".`);
    return chat.sendMessage({ ...head, messageId }, options);
  }

  const sendMessage: Chat<Message>["sendMessage"] = async (message, options) => {
    if (!message) {
      // The run may have been resumed already, and its answers must not leave twice.
      if (isBusy()) return;
      chat.messages = [...evidence.sendable(chat.messages, false)];
      return chat.sendMessage(undefined, options);
    }

    // Two responses at once would write over each other.
    const { messageId, metadata } = message;
    if (isBusy() && (messageId !== undefined || !queues)) await link.stop();
    if (messageId === undefined) return chat.sendMessage(message, options);
    return replace(messageId, { parts: await partsOf(message), metadata }, options);
  };

  const regenerate: Chat<Message>["regenerate"] = async (options) => {
    if (isBusy()) await link.stop();
    const head = fork(questionAt(options?.messageId));
    return chat.regenerate({ ...options, messageId: head ? head.id : options?.messageId });
  };

  /** A run that broke after it had made calls goes on from there, so that none is made again. */
  async function retry(messageId: string): Promise<void> {
    const at = questionAt(messageId);
    const isBroken = BROKEN.has(evidence.lastOf(chat.messages)?.ending.reason ?? "unknown");
    if (at !== questionAt(undefined) || !isBroken) return regenerate({ messageId });

    const messages = evidence.sendable(chat.messages, true);
    const last = messages.at(-1);
    const sound = last?.role === "assistant" ? withoutBrokenStep(last) : undefined;
    if (!last || !sound) return regenerate({ messageId });

    chat.messages = [...messages];
    const resumed = withRecord(sound, { ending: undefined });
    // What the broken step had begun to say stays, in a version of its own.
    if (last.parts.slice(sound.parts.length).some(({ type }) => type === "text"))
      fork(at, undefined, [...messages.slice(at + 1, -1), resumed]);
    else chat.messages = messages.with(-1, resumed);
    return chat.sendMessage();
  }

  /** Changes a message's words, and keeps its files and metadata. */
  function edit(messageId: string, text: string): Promise<void> {
    const { parts = [], metadata } = chat.messages.find(({ id }) => id === messageId) ?? {};
    const others = parts.filter(({ type }) => type !== "text");
    return replace(messageId, { parts: [...others, { type: "text", text }], metadata });
  }

  function showVersion(turnId: string, index: number): void {
    const turn = link.turnsOf(chat.messages).find(({ id }) => id === turnId);
    const at = chat.messages.findIndex(({ id }) => id === turn?.items[0]?.id);
    const tail = leave(at);
    if (tail) chat.messages = [...chat.messages.slice(0, at), ...switched(tail, index)];
  }

  return { isBusy, sendMessage, regenerate, retry, edit, showVersion };
}
