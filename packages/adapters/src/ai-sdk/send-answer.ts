import type { ApprovalAnswer, Turn } from "@stepfold/core";
import { notWaitingError } from "@stepfold/core/internal";
import { thrownEnding } from "../stream/failures.ts";
import {
  isReadyToSend,
  isRequest,
  withAnswer,
  withCancellation,
  withoutAnswer,
  withStop,
} from "./chat-edits.ts";
import type { ChatTurns } from "./chat-turns.ts";
import { isBusy, type ChatMessage, type UseChatResult } from "./chat.ts";
import { partsOf } from "./parts.ts";

/** Joins one chat to the components. The chat's state reaches it only as they render. */
export type ChatLink = {
  chat: UseChatResult;
  turns: readonly Turn[];
  readonly timeline: ChatTurns;
  /** Called on each render. */
  readonly watchers: Set<() => void>;
  /** Gives the messages to show while an answer is on its way. */
  whileSending?: (messages: readonly ChatMessage[]) => readonly ChatMessage[];
};

/**
 * `useChat` shows no sign of a response until an approved tool has finished. A request that has
 * not failed after this long has arrived, as far as anyone can tell, and its call shows as running.
 */
const ARRIVAL_MS = 1000;

/** How long to wait for the render that carries a request's outcome. None comes after unmounting. */
const RENDER_MS = 1000;

/** Resolves after a render in which the condition holds, or when `otherwise` does. */
async function until(
  link: ChatLink,
  holds: () => boolean,
  otherwise?: Promise<void>,
): Promise<void> {
  let watcher = () => {};
  const seen = new Promise<void>((resolve) => {
    watcher = () => {
      if (holds()) resolve();
    };
  });

  link.watchers.add(watcher);
  await Promise.race(otherwise ? [seen, otherwise] : [seen]);
  link.watchers.delete(watcher);
}

/** Changes the chat's live last message, which may be ahead of the last render, and returns it. */
function changeLast(
  link: ChatLink,
  change: (message: ChatMessage) => ChatMessage,
): ChatMessage | undefined {
  let changed: ChatMessage | undefined;
  link.chat.setMessages((messages) => {
    const last = messages.at(-1);
    changed = last && change(last);
    return changed ? messages.with(-1, changed) : messages;
  });
  return changed;
}

function checkPending(link: ChatLink, requestId: string): void {
  const isPending = link.turns
    .at(-1)
    ?.items.some(
      (item) =>
        item.type === "approval" && item.requestId === requestId && item.status === "pending",
    );
  if (!isPending) throw notWaitingError();
}

/** Answers a request, and resumes the run once all of its step's requests are answered. */
export async function sendAnswer(link: ChatLink, answer: ApprovalAnswer): Promise<void> {
  const { requestId, decision, approved, reason } = answer;
  checkPending(link, requestId);

  if (decision === "cancel") {
    await link.chat.stop();
    changeLast(link, withCancellation);
    return;
  }

  // A response that is still streaming would write over the answer.
  if (isBusy(link.chat)) {
    await until(link, () => !isBusy(link.chat));
    checkPending(link, requestId);
  }

  // Unlike `addToolApprovalResponse`, this never sets off `sendAutomaticallyWhen`, so the run
  // resumes exactly once, whether or not the host has that option.
  const message = changeLast(link, (last) => withAnswer(last, requestId, { approved, reason }));
  if (message && isReadyToSend(message)) await resume(link, message, requestId);
}

async function resume(link: ChatLink, message: ChatMessage, requestId: string): Promise<void> {
  const isAnswered = (last: unknown) => {
    const parts = partsOf(last);
    const waits = (state: string) => parts.some((part) => isRequest(part, requestId, state));
    return (
      parts.length !== message.parts.length ||
      !(waits("approval-responded") || waits("approval-requested"))
    );
  };

  // The request shows as undecided until the answer has arrived.
  let isHidden = true;
  const whileSending = (messages: readonly ChatMessage[]) => {
    const last = messages.at(-1);
    if (isAnswered(last)) link.timeline.noteResume("answered");
    else if (isHidden && last) return messages.with(-1, withoutAnswer(last, requestId));
    return messages;
  };
  link.whileSending = whileSending;

  const arrival = setTimeout(() => {
    isHidden = false;
    changeLast(link, (last) => last);
  }, ARRIVAL_MS);
  link.timeline.noteResume("sent");

  try {
    const hasReply = () => isAnswered(link.chat.messages.at(-1));
    await until(link, hasReply, link.chat.sendMessage());
    if (hasReply()) return;

    await nextRender(link);
    if (hasReply()) return;
    if (link.chat.status === "error") {
      const { message: words } = thrownEnding(link.chat.error ?? "", false);
      throw new Error(words, { cause: link.chat.error });
    }
    link.timeline.noteResume("stopped");
    changeLast(link, (last) => (isAnswered(last) ? last : withStop(last)));
  } catch (error) {
    link.timeline.noteResume("failed");
    changeLast(link, (last) => withoutAnswer(last, requestId));
    throw error;
  } finally {
    clearTimeout(arrival);
    if (link.whileSending === whileSending) link.whileSending = undefined;
  }
}

/** Causes a render with the chat's state as it is now, and waits for it. */
async function nextRender(link: ChatLink): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<void>((resolve) => (timer = setTimeout(resolve, RENDER_MS)));
  const { messages } = link.chat;

  changeLast(link, (last) => last);
  await until(link, () => link.chat.messages !== messages && !isBusy(link.chat), late);
  clearTimeout(timer);
}
