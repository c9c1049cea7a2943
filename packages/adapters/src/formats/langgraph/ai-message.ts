import type { Usage } from "@stepfold/core";
import { isEqual } from "@stepfold/core/internal";
import { parsedOrText } from "../../writer/fields.ts";
import type { Call, Calls } from "./calls.ts";
import { Layout, type Part } from "./layout.ts";
import { addedUsage, type Output } from "./output.ts";
import type { CallPiece, Piece } from "./pieces.ts";

/** One AI message. It may come in chunks, and then whole any number of times. */
export class AiMessage {
  /** It has been seen whole, so chunks with its id are repeats. */
  isSettled = false;
  isStreaming = false;
  mayBeCut = true;
  stopReason: string | undefined;
  model: string | undefined;
  readonly parentId: string | undefined;
  readonly calls = new Map<string, Call>();

  private readonly key: string;
  private readonly out: Output;
  private readonly allCalls: Calls;
  private layout: Layout;
  private readonly otherIds = new Set<string>();
  private readonly callsBySlot = new Map<unknown, Call>();
  private readonly partialInputs = new Map<Call, string>();
  private readonly lengths = new Map<string, number>();
  private usage: Usage = {};
  private isCounted = false;

  constructor(key: string, parentId: string | undefined, out: Output, calls: Calls) {
    this.key = key;
    this.parentId = parentId;
    this.out = out;
    this.allCalls = calls;
    this.layout = new Layout(key);
  }

  get itemIds(): string[] {
    return [...this.layout.parts.keys(), ...this.otherIds, ...this.calls.keys()];
  }

  /** Some providers give the whole message another id than its chunks had. */
  isSameAs(pieces: readonly Piece[]): boolean {
    const call = pieces.find((piece) => piece.type === "call");
    if (call?.id !== undefined) return this.calls.has(call.id);

    const text = pieces.map((piece) => ("text" in piece ? piece.text : "")).join("");
    return (
      text !== "" && text === [...this.layout.parts.values()].map((part) => part.text).join("")
    );
  }

  append(pieces: readonly Piece[]): void {
    for (const piece of pieces) {
      this.count();
      this.isStreaming = true;

      if ("text" in piece) {
        const part = this.layout.append(piece.type, piece.slot, piece.text);
        part.streaming = true;
        const type = piece.type === "text" ? "text-delta" : "reasoning-delta";
        this.out.add({ type, id: part.id, delta: piece.text, parentId: this.parentId });
      } else if (piece.type === "call") {
        this.appendCall(piece);
      } else {
        this.addOther(piece);
      }
    }
  }

  /** Takes the message as it stands so far, and appends what is new. */
  extend(pieces: readonly Piece[]): void {
    const added = pieces.flatMap((piece): Piece[] => {
      if (piece.type === "call") return piece.error === undefined ? [piece] : [];
      if (!("text" in piece)) return [];

      const known = this.lengths.get(piece.type + piece.slot) ?? 0;
      this.lengths.set(piece.type + piece.slot, Math.max(known, piece.text.length));
      return piece.text.length > known ? [{ ...piece, text: piece.text.slice(known) }] : [];
    });
    this.append(added);
  }

  /** Makes the message's items match its whole content. Doing so twice changes nothing. */
  replace(pieces: readonly Piece[]): void {
    const old = this.layout.parts;
    const layout = (this.layout = new Layout(this.key));
    const entries = pieces.map((piece) => {
      if ("text" in piece) return layout.append(piece.type, piece.slot, piece.text);
      if (piece.type === "call") layout.interrupt();
      return piece;
    });

    if (pieces.length > 0) this.count();
    for (const entry of new Set(entries)) {
      if ("text" in entry) this.replacePart(entry, old.get(entry.id));
      else if (entry.type === "call") this.replaceCall(entry);
      else this.addOther(entry);
    }
    for (const id of old.keys()) if (!layout.parts.has(id)) this.out.add({ type: "remove", id });
    this.isStreaming = false;
  }

  /** The model has stopped writing, so the graph runs its calls. */
  finish(): void {
    for (const part of this.layout.parts.values()) this.endPart(part);
    for (const [call, text] of this.partialInputs) {
      const input = call.input ?? parsedOrText(text || "{}");
      if (typeof input !== "string") this.allCalls.update(call, input, "running");
    }
    this.partialInputs.clear();
    this.isStreaming = false;
  }

  /** Chunks' figures add up. Any others replace them. */
  addUsage(usage: Usage | undefined, isChunk: boolean): void {
    if (!usage || (!isChunk && isEqual(usage, this.usage))) return;

    const next = isChunk ? addedUsage(this.usage, usage) : usage;
    this.out.addUsage(addedUsage(next, this.usage, -1), this.parentId ? undefined : this.model);
    this.usage = next;
  }

  private count(): void {
    if (!this.isCounted && this.parentId === undefined) this.out.addIteration(this.model);
    this.isCounted = true;
  }

  private endPart(part: Part): void {
    if (!part.streaming) return;
    part.streaming = false;
    this.out.add({ type: part.type === "text" ? "text-end" : "reasoning-end", id: part.id });
  }

  private replacePart(part: Part, old: Part | undefined): void {
    if (old) this.endPart(old);
    if (old?.text === part.text) return;
    this.out.add({ type: "upsert", item: { ...part, ended: true, parentId: this.parentId } });
  }

  private startCall({ id, name = "" }: CallPiece, isWhole: boolean): Call {
    const callId = id ?? this.layout.nextId("call");
    const call = this.allCalls.start(callId, name, this.parentId, isWhole);
    this.calls.set(callId, call);
    return call;
  }

  private appendCall(piece: CallPiece): void {
    const { id, slot, name, delta, input } = piece;
    const known = id === undefined ? this.callsBySlot.get(slot) : this.calls.get(id);
    if (!known && id === undefined && name === undefined) return;

    const call = known ?? this.startCall(piece, false);
    this.callsBySlot.set(slot, call);
    this.layout.interrupt();
    this.partialInputs.set(call, (this.partialInputs.get(call) ?? "") + (delta ?? ""));

    if (name && !call.name) this.out.add({ type: "tool-update", callId: call.id, name });
    call.name ||= name ?? "";
    if (delta) this.out.add({ type: "tool-input-delta", callId: call.id, delta });
    if (input !== undefined) this.allCalls.update(call, input);
    this.failIfInvalid(call, piece);
  }

  private replaceCall(piece: CallPiece): void {
    const id = piece.id ?? this.layout.nextId("call");
    const known = this.calls.get(id);
    const call = known ?? this.startCall({ ...piece, id }, true);
    if (call.outcome) return;

    const isNew = this.partialInputs.delete(call) || !known;
    this.allCalls.update(call, piece.input, isNew ? "running" : undefined);
    this.failIfInvalid(call, piece);
  }

  private failIfInvalid(call: Call, { error }: CallPiece): void {
    if (error !== undefined) this.allCalls.end(call.id, { status: "error", content: error });
  }

  private addOther(piece: Exclude<Piece, CallPiece | { text: string }>): void {
    if (piece.type === "result") {
      const status = piece.failed ? "error" : "success";
      return this.allCalls.end(piece.id, { status, content: piece.output }, this.parentId);
    }

    const id = piece.type === "source" ? piece.item.id : this.layout.nextId(piece.type);
    if (this.otherIds.has(id)) return;
    this.otherIds.add(id);

    const content =
      piece.type === "source"
        ? piece.item
        : piece.type === "file"
          ? ({ type: "file", ...piece.file } as const)
          : ({ type: "reasoning", text: "", streaming: false, redacted: true } as const);
    this.out.add({ type: "upsert", item: { ...content, id, parentId: this.parentId } });
  }
}
