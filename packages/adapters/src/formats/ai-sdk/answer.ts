import type { Item, SourceItem } from "@stepfold/core";
import type { AgentWriter } from "../../writer/agent-writer.ts";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { Calls } from "./calls.ts";
import { attachmentOf, providerField, sourceOf, usageEvent, userEvent } from "./parts.ts";
import { responsesOf } from "./run-record.ts";

/** A text or reasoning part that is being written. */
export type Prose = {
  readonly kind: "text" | "reasoning" | "compaction";
  readonly id: string;
  /** Kept for a compaction alone, which is shown once it is whole. */
  summary: string;
};

/** A point to which an answer can be taken back. */
export type Mark = { readonly items: number; readonly count: number; readonly steps: number };

/**
 * Writes the assistant's messages of one turn, whether they come as chunks or as parts. Parts have
 * no ids and chunks reuse theirs, so items are numbered within their message.
 */
export class Answer {
  readonly calls: Calls;
  /** It begins no turn: more of an answer may follow an error, and does not take that back. */
  readonly out: AgentWriter;
  /** Of the message that is being written. */
  metadata: Fields = {};
  /** How often this turn has called the model. */
  steps = 0;

  /** The ids of this turn's items, oldest first. */
  private readonly written: string[] = [];
  private readonly known = new Set<string>();
  private stepStart: Mark;
  /** A text that has ended, and that the next one joins if nothing comes between them. */
  private joinable: Prose | undefined;

  constructor(out: AgentWriter) {
    this.out = out;
    this.calls = new Calls(out);
    this.stepStart = this.mark();
  }

  startMessage(messageId: string | undefined): void {
    if (messageId === undefined || this.out.prefix === `${messageId}:`) return;
    this.out.startMessage(messageId);
    this.out.calls.step++;
  }

  endMessage(): void {
    const recorded = responsesOf(this.metadata).filter(({ usage }) => usage);
    for (const source of recorded.length > 0 ? recorded : [this.metadata]) {
      const usage = usageEvent(source);
      if (usage) this.out.emit(usage);
    }
    this.metadata = {};
    this.endText();
  }

  mark(): Mark {
    return { items: this.written.length, count: this.out.itemCount, steps: this.steps };
  }

  takeBack(mark: Mark = this.stepStart): void {
    for (const id of this.written.splice(mark.items)) {
      this.known.delete(id);
      this.out.remove(id);
    }
    this.joinable = undefined;
    this.out.itemCount = mark.count;
    this.steps = mark.steps;
  }

  startStep(): void {
    this.endText();
    this.steps++;
    this.out.calls.step++;
    this.stepStart = this.mark();
  }

  private note(id: string): void {
    if (this.known.has(id)) return;
    this.known.add(id);
    this.written.push(id);
  }

  private nextId(kind: string): string {
    const id = this.out.nameItem(kind);
    this.note(id);
    return id;
  }

  endText(): void {
    if (this.joinable) this.out.endProse(this.joinable.id);
    this.joinable = undefined;
  }

  startProse(type: "text" | "reasoning", metadata: unknown): Prose {
    const isCompaction = type === "text" && providerField(metadata, "type") === "compaction";
    const kind = isCompaction ? "compaction" : type;

    const { joinable } = this;
    if (kind === "text" && joinable) {
      this.joinable = undefined;
      return joinable;
    }

    const id = this.nextId(kind);
    if (providerField(metadata, "redactedData") !== undefined) {
      this.endText();
      this.out.redacted(id);
    }
    return { kind, id, summary: "" };
  }

  write(prose: Prose, delta: string): void {
    if (delta === "") return;

    if (prose.kind !== "text") this.endText();
    if (prose.kind === "compaction") prose.summary += delta;
    else this.out.write(prose.kind, delta, prose.id);
  }

  endProse(prose: Prose, citations?: unknown): void {
    const { kind, id, summary: details } = prose;

    if (kind === "reasoning") {
      this.out.endProse(id);
    } else if (kind === "compaction") {
      this.out.notice("info", "", { id, kind, details });
    } else {
      this.endText();
      this.joinable = prose;
    }

    for (const { source, citedText } of asList(citations).map(asFields))
      this.addSource(sourceOf(asFields(source), citedText));
  }

  startCall(callId: string, name: string, source: Fields, isWhole: boolean): void {
    this.endText();
    this.note(callId);
    this.calls.start(callId, name, source, isWhole);
  }

  ask(callId: string, requestId: string, request: Fields): void {
    this.note(requestId);
    // The requests of one model call are answered together.
    this.calls.ask(callId, requestId, request, `${this.out.prefix}step-${this.steps}`);
  }

  /** Takes the kinds of part whose chunk is the part itself. Any other kind gives nothing. */
  addWhole(type: string, part: Fields): void {
    if (type === "source-url" || type === "source-document") {
      this.addSource(sourceOf(part));
    } else if (type === "file" || type === "reasoning-file") {
      this.put({ type: "file", id: this.nextId("file"), ...attachmentOf(part) });
    } else if (type === "steering-message") {
      this.endText();
      this.out.emit(userEvent(part, this.nextId("user")));
    } else if (type === "custom" && asText(part["kind"])?.endsWith(".compaction")) {
      this.endText();
      this.endProse({ kind: "compaction", id: this.nextId("compaction"), summary: "" });
    } else if (type.startsWith("data-")) {
      const given = asId(part["id"]);
      const id = given === undefined ? this.nextId("data") : `${this.out.prefix}${type}:${given}`;
      const name = type.slice("data-".length);
      const item: Item = { type: "custom", id, name, data: part["data"] };

      // An update happens in place, so it does not come between two texts.
      if (given !== undefined && this.known.has(id)) this.out.put(item);
      else this.put(item);
    }
  }

  private put(item: Item): void {
    this.endText();
    this.note(item.id);
    this.out.put(item);
  }

  private addSource(item: SourceItem): void {
    if (this.known.has(item.id) && item.quote === undefined) return;
    this.note(item.id);
    this.out.put(item);
  }
}
