import type { Attachment } from "@stepfold/core";
import { asId, asList, type Fields } from "../../writer/fields.ts";
import { attachmentOf, checkBlock, textOf } from "./content.ts";
import type { Session, SessionTurn } from "./session.ts";

type Kind = "user" | "text" | "reasoning";

export type Message = {
  readonly kind: Kind;
  readonly turn: SessionTurn;
  readonly parentId: string | undefined;
  /** A message that goes on after another of its kind is drawn as several items. */
  itemIds: string[];
  fileIds: string[];
  /** A user's content so far, since that is always sent whole. */
  text: string;
  attachments: Attachment[];
  isEnded?: boolean;
  /** It is shown as the client sent it, so its echo adds nothing. */
  isPrompt?: boolean;
  hasId?: boolean;
};

function create(session: Session, kind: Kind, id: string | undefined): Message {
  const { root } = session;
  const { turn, parentId } =
    kind === "user" && !session.parent
      ? { turn: turnForUser(session), parentId: undefined }
      : session.place();
  const itemId = id === undefined ? root.nextId(kind) : session.scoped(`${kind}:${id}`);
  return { kind, turn, parentId, itemIds: [itemId], fileIds: [], text: "", attachments: [] };
}

/** A message that reaches a working agent steers its turn. In history, it begins the next. */
function turnForUser({ root }: Session): SessionTurn {
  const { live } = root;
  if (live && (!live.hasWork || live.isConfirmed || root.prompts > 0)) return live;
  root.closeUnrecorded();
  return root.open();
}

function find(session: Session, kind: Kind, id: string | undefined): Message | undefined {
  const { current, root } = session;
  const known =
    id !== undefined
      ? session.messages.get(`${kind}:${id}`)
      : current?.kind === kind && !current.hasId
        ? current
        : undefined;

  // Version 1 does not promise that ids differ between turns, and a late chunk may begin the next.
  if (!known || (root.link.isV2 && id !== undefined)) return known;
  return known.turn === (kind === "user" ? root.live : root.working()) ? known : undefined;
}

function begin(session: Session, kind: Kind, id: string | undefined): Message {
  const { root } = session;
  const echo = kind === "user" ? session.echoes.shift() : undefined;
  const isEcho = echo && (root.link.isV2 || (echo.turn === root.live && !echo.turn.hasWork));

  const message = isEcho ? echo : create(session, kind, id);
  message.hasId = id !== undefined;
  if (id !== undefined) session.messages.set(`${kind}:${id}`, message);
  return message;
}

/** There is no end marker. The reducer ends prose when another kind follows, but not its own kind. */
function moveTo(session: Session, message: Message): void {
  const { current, root } = session;
  if (current === message) return;

  if (current && current.kind !== "user" && (current.kind === message.kind || !current.hasId)) {
    current.isEnded = true;
    root.emit(current.turn, { type: `${current.kind}-end`, id: current.itemIds.at(-1) });
  }
  if (message.isEnded) message.itemIds.push(`${message.itemIds[0]}#${message.itemIds.length}`);
  message.isEnded = false;
  session.current = message;
}

function showUser({ root }: Session, { turn, itemIds, text, attachments, parentId }: Message) {
  if (attachments.length === 0 && turn.handle.said.includes(text)) return;
  const files = attachments.length > 0 ? [...attachments] : undefined;
  root.emit(turn, { type: "user", id: itemIds[0] ?? "", text, attachments: files, parentId });
}

function setUser(session: Session, message: Message, blocks: readonly unknown[]): void {
  message.text = blocks.map(textOf).filter(Boolean).join("\n");
  message.attachments = blocks.flatMap((block) => attachmentOf(block) ?? []);
  showUser(session, message);
}

function showFile(session: Session, message: Message, block: unknown): void {
  const file = attachmentOf(block);
  if (!file) return;

  const id = `${message.itemIds[0]}:file-${message.fileIds.length}`;
  message.fileIds.push(id);
  const item = { type: "file", id, parentId: message.parentId, ...file } as const;
  session.root.emit(message.turn, { type: "upsert", item });
}

function append(session: Session, message: Message, block: unknown): void {
  const { kind, turn, parentId } = message;
  const delta = textOf(block);

  if (kind === "user") {
    const file = attachmentOf(block);
    if (message.isPrompt || (!file && !delta)) return;
    if (file) message.attachments.push(file);
    message.text += delta;
    showUser(session, message);
  } else if (delta) {
    const type = kind === "text" ? "text-delta" : "reasoning-delta";
    session.root.emit(turn, { type, id: message.itemIds.at(-1), delta, parentId });
  } else {
    showFile(session, message, block);
  }
}

export function readChunk(session: Session, kind: Kind, update: Fields): void {
  if (!update["content"]) return session.root.link.skip("message chunk", 'it has no "content"');
  checkBlock(session, update["content"]);

  const id = asId(update["messageId"]);
  const message = find(session, kind, id) ?? begin(session, kind, id);
  moveTo(session, message);
  append(session, message, update["content"]);
}

/** Version 2 sends a whole message, or replaces the content of one. */
export function readMessage(session: Session, kind: Kind, update: Fields): void {
  const { root } = session;
  const id = asId(update["messageId"]);
  if (id === undefined) return root.link.skip("message", 'it has no "messageId"');

  root.link.isV2 = true;
  const known = find(session, kind, id);
  const message = known ?? begin(session, kind, id);
  const blocks = asList(update["content"]);
  for (const block of blocks) checkBlock(session, block);
  if (!known) moveTo(session, message);
  if (update["content"] === undefined) return;

  if (kind === "user") {
    if (known || !message.isPrompt) setUser(session, message, blocks);
  } else if (!known) {
    for (const block of blocks) append(session, message, block);
  } else {
    const { turn, parentId } = message;
    const [first = "", ...others] = message.itemIds;
    const streaming = session.current === message && !turn.ending;
    const item = { type: kind, id: first, text: blocks.map(textOf).join(""), streaming, parentId };

    root.emit(turn, { type: "upsert", item });
    for (const other of [...others, ...message.fileIds])
      root.emit(turn, { type: "remove", id: other });
    Object.assign(message, { itemIds: [first], fileIds: [], isEnded: false });
    for (const block of blocks) showFile(session, message, block);
  }
}

export function readPrompt(session: Session, blocks: readonly unknown[]): SessionTurn {
  const message = create(session, "user", undefined);
  for (const block of blocks) checkBlock(session, block);
  message.isPrompt = true;
  if (!session.root.link.isV2) session.echoes = [];
  session.echoes.push(message);
  session.current = undefined;
  setUser(session, message, blocks);
  return message.turn;
}
