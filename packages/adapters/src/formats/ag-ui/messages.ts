import { isEqual } from "@stepfold/core/internal";
import { attachmentsOf, textOf } from "./content.ts";
import type { Message, Thread, ThreadTurn } from "./thread.ts";

type Kind = Message["kind"];

/** System and developer messages have no kind: they are context, not conversation. */
export const KINDS: Record<string, Kind> = {
  user: "user",
  assistant: "text",
  reasoning: "reasoning",
  activity: "activity",
};

export function keyOf(kind: Kind, id: string): string {
  return `${kind}:${id}`;
}

export function addMessage(
  thread: Thread,
  kind: Kind,
  id: string,
  turn: ThreadTurn | undefined,
  agent: string | undefined,
): Message {
  const key = keyOf(kind, id);
  // A user message keeps its own id, so that it replaces a copy which the host dispatched.
  const itemIds = [kind === "user" ? id : key];
  const message = { kind, itemIds, turn, agent, text: "", streaming: false };
  thread.messages.set(key, message);
  return message;
}

export function startMessage(thread: Thread, kind: Kind, id: string, agent?: string): Message {
  let message = thread.messages.get(keyOf(kind, id));
  // The echo of a message that is already shown goes nowhere.
  if (message?.kind === "user") return { ...message, turn: undefined };

  const live = thread.turn?.state === "ended" ? undefined : thread.turn;
  const turn = kind === "user" && !agent ? (live ?? thread.open(id)) : thread.working(id);

  if (kind === "user") {
    message = addMessage(thread, kind, id, turn, agent);
    if (!agent) markAsked(turn);
  } else if (message?.turn !== turn) {
    message = addMessage(thread, kind, id, turn, agent);
  } else if (!message.streaming) {
    message.itemIds.push(`${keyOf(kind, id)}#${message.itemIds.length}`);
  }
  message.streaming = true;
  return message;
}

export function markAsked(turn: ThreadTurn): void {
  turn.hasUser = true;
  turn.handle.log = undefined;
}

export function extendMessage(thread: Thread, message: Message, delta: string): void {
  if (delta === "") return;
  if (message.kind === "user") return showUser(thread, message, message.text + delta);

  message.text += delta;
  thread.emit(message.turn, {
    type: message.kind === "text" ? "text-delta" : "reasoning-delta",
    id: message.itemIds.at(-1),
    delta,
    parentId: thread.parentOf(message.agent),
  });
}

export function endMessage(thread: Thread, message: Message): void {
  const { kind, streaming, text, turn, itemIds } = message;
  message.streaming = false;
  if (streaming && text !== "" && (kind === "text" || kind === "reasoning"))
    thread.emit(turn, { type: `${kind}-end`, id: itemIds.at(-1) });
}

export function showUser(thread: Thread, message: Message, content: unknown): void {
  const { turn, agent, itemIds } = message;
  const attachments = attachmentsOf(content);
  const text = (message.text = textOf(content));
  if (!attachments.length && turn?.handle.said.includes(text)) return;

  // Outside a subagent's row, its instructions would read as the user's own words.
  const parentId = thread.parentOf(agent);
  if (agent && parentId === undefined) return;

  thread.emit(turn, {
    type: "user",
    id: itemIds[0] ?? "",
    text,
    attachments: attachments.length > 0 ? attachments : undefined,
    parentId,
  });
}

/** Replaces what a message says, in its place. */
export function rewriteMessage(thread: Thread, message: Message, content: unknown): void {
  const { kind, turn, streaming } = message;
  const text = textOf(content);
  if (text === message.text || kind === "activity") return;
  if (kind === "user") return showUser(thread, message, content);

  const [id = "", ...others] = message.itemIds;
  message.text = text;
  message.itemIds = [id];

  const parentId = thread.parentOf(message.agent);
  thread.emit(turn, { type: "upsert", item: { type: kind, id, text, streaming, parentId } });
  for (const other of others) thread.emit(turn, { type: "remove", id: other });
}

export function showActivity(thread: Thread, message: Message, name: string, data: unknown): void {
  const activity = { name, data };
  if (isEqual(activity, message.activity)) return;

  message.activity = activity;
  const [id = ""] = message.itemIds;
  const parentId = thread.parentOf(message.agent);
  thread.emit(message.turn, {
    type: "upsert",
    item: { type: "custom", id, parentId, ...activity },
  });
}
