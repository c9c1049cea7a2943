import { asId, asList, neededId, type Fields } from "../../writer/fields.ts";
import { MessageWriter, type MessageKind } from "../../writer/message-writer.ts";
import type { TurnWriter } from "../../writer/turn-writer.ts";
import { attachmentOf, textOf } from "./content.ts";
import type { Session } from "./session.ts";

export type Message = MessageWriter & {
  /** It is shown as the client sent it, so its echo adds nothing. */
  isPrompt?: boolean;
  hasId?: boolean;
};

function create(session: Session, kind: MessageKind, id?: string): Message {
  const { root, parent } = session;
  const { turn, parentId } = kind === "user" && !parent ? { turn: root.asked() } : session.place();
  const itemId = id === undefined ? root.nextId(kind) : session.scoped(`${kind}:${id}`);
  return new MessageWriter(turn, kind, itemId, parentId);
}

function find(session: Session, kind: MessageKind, id: string | undefined): Message | undefined {
  const { current, root } = session;
  const unnamed = current?.kind === kind && !current.hasId ? current : undefined;
  const known = id === undefined ? unnamed : session.messages.get(`${kind}:${id}`);

  // Version 1 does not promise that ids differ between turns, and a late chunk may begin the next.
  if (!known || (session.wire.isV2 && id !== undefined)) return known;
  return known.turn === (kind === "user" ? root.live : root.working()) ? known : undefined;
}

function begin(session: Session, kind: MessageKind, id: string | undefined): Message {
  const { root, wire } = session;
  const echo = kind === "user" ? session.echoes.shift() : undefined;
  const isEcho = echo && (wire.isV2 || (echo.turn === root.live && !echo.turn.hasWork));

  const message = isEcho ? echo : create(session, kind, id);
  message.hasId = id !== undefined;
  if (id !== undefined) session.messages.set(`${kind}:${id}`, message);
  return message;
}

/** There is no end marker. The reducer ends prose when another kind follows, but not its own kind. */
function moveTo(session: Session, message: Message): void {
  const { current } = session;
  if (current === message) return;
  if (current && (current.kind === message.kind || !current.hasId)) current.end();
  message.reopen();
  session.current = message;
}

function append(message: Message, block: unknown): void {
  if (message.isPrompt) return;
  const text = textOf(block);
  const file = text ? undefined : attachmentOf(block);
  if (file) message.attach(file);
  else message.append(text);
}

function replace(message: Message, blocks: readonly unknown[], isStreaming = false): void {
  const texts = blocks.map(textOf).filter(Boolean);
  const files = blocks.flatMap((block) => attachmentOf(block) ?? []);
  message.isStreaming = true;
  message.replace(texts.join(message.kind === "user" ? "\n" : ""), files, isStreaming);
}

export function readChunk(session: Session, kind: MessageKind, update: Fields): void {
  const { content, messageId } = update;
  if (!content) return session.wire.writer.skip('a message chunk has no "content"');
  session.check(content);

  const message = find(session, kind, asId(messageId)) ?? begin(session, kind, asId(messageId));
  moveTo(session, message);
  append(message, content);
}

/** Version 2 sends a whole message, or replaces the content of one. */
export function readMessage(session: Session, kind: MessageKind, update: Fields): void {
  const id = neededId(session.wire.writer, update, "messageId", "a message");
  if (id === undefined) return;

  session.wire.isV2 = true;
  const known = find(session, kind, id);
  const message = known ?? begin(session, kind, id);
  const blocks = asList(update["content"]);
  for (const block of blocks) session.check(block);
  if (!known) moveTo(session, message);
  if (update["content"] === undefined) return;

  if (known || (kind === "user" && !message.isPrompt))
    replace(message, blocks, session.current === message && !message.turn.ending);
  else for (const block of blocks) append(message, block);
}

export function readPrompt(session: Session, blocks: readonly unknown[]): TurnWriter {
  const message = Object.assign(create(session, "user"), { isPrompt: true });
  for (const block of blocks) session.check(block);
  if (!session.wire.isV2) session.echoes = [];
  session.echoes.push(message);
  session.current = undefined;
  replace(message, blocks);
  return message.turn;
}
