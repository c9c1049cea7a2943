import { asFields, asId, type Fields } from "../../writer/fields.ts";
import type { Writer } from "../../writer/writer.ts";

type Kept = { info: Fields; readonly parts: Map<string, Fields>; turnId: string | undefined };

/**
 * Keeps the latest copy of each message of the main session. An undo only hides messages: a redo
 * brings them back without sending them again, and the next prompt removes them for good.
 */
export class UndoLog {
  private readonly writer: Writer;
  private readonly shown = new Map<string, Kept>();
  private hidden = new Map<string, Kept>();

  constructor(writer: Writer) {
    this.writer = writer;
  }

  hides(messageId: unknown): boolean {
    return this.hidden.has(asId(messageId) ?? "");
  }

  /** Call these two once the message or part has been written, when its turn is known. */
  keepMessage(info: Fields): void {
    const id = asId(info["id"]) ?? "";
    const kept = this.shown.get(id) ?? { info, parts: new Map(), turnId: this.writer.turn.id };
    this.shown.set(id, Object.assign(kept, { info }));
  }

  keepPart(part: Fields): void {
    const kept = this.shown.get(asId(part["messageID"]) ?? "");
    if (kept?.parts.size === 0) kept.turnId = this.writer.turn.id;
    kept?.parts.set(asId(part["id"]) ?? "", part);
  }

  /** Takes a session's `revert`, which may be empty. Gives the messages to write again. */
  revert(revert: unknown): Fields[] {
    const { messageID, partID } = asFields(revert);
    const from = asId(messageID);
    const all = [...(from && this.shown.has(from) ? this.shown : []), ...this.hidden];
    const place = all.findIndex(([id]) => id === from);
    if (from && place < 0) return [];

    // An undo in the middle of a turn shows once its messages are removed.
    const startsTurn = ([id, { turnId }]: [string, Kept], index: number) =>
      id === turnId && (partID ? index > place : index >= place);
    const cut = from ? all.findIndex(startsTurn) : -1;
    const hidden = new Map(cut < 0 ? [] : all.slice(cut));
    const back = [...this.hidden].filter(([id]) => !hidden.has(id));
    this.hidden = hidden;

    for (const [id, { turnId }] of hidden)
      if (this.shown.delete(id) && id === turnId) this.writer.turn.remove(id);
    return back.map(([, { info, parts }]) => ({ info, parts: [...parts.values()] }));
  }

  /** The undo is final. */
  commit(): void {
    this.hidden.clear();
  }

  removeMessage(id: string): void {
    const kept = this.shown.get(id);
    this.hidden.delete(id);
    if (!kept) return;

    for (const partId of kept.parts.keys()) this.removePart(id, partId);
    this.shown.delete(id);
    const { turnId, info } = kept;
    if (turnId && ![...this.shown.values()].some((each) => each.turnId === turnId))
      this.writer.turn.remove(turnId);
    else if (info["role"] === "user") this.writer.emit({ type: "remove", id, turnId });
  }

  removePart(messageId: string, partId: string): void {
    this.hidden.get(messageId)?.parts.delete(partId);
    const kept = this.shown.get(messageId);
    const part = kept?.parts.get(partId);
    if (!kept || !part) return;

    kept.parts.delete(partId);
    if (kept.info["role"] === "user") return;
    this.writer.emit({ type: "remove", id: asId(part["callID"]) ?? partId, turnId: kept.turnId });
  }
}
