import type { ActivityEvent } from "@stepfold/core";
import { isRecord } from "@stepfold/core/internal";
import { attachmentOf, contentText, sourceOf } from "../common/content-parts.ts";
import { argumentsOf, asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { ThinkTagSplitter, type ProseKind } from "./think-tags.ts";

type Call = { readonly id: string; name: string; text: string };

type ReplyOptions = {
  readonly id: string;
  readonly events: ActivityEvent[];
  readonly startsInReasoning: boolean;
  readonly onCall: (callId: string) => void;
};

const EVENTS = {
  text: { delta: "text-delta", end: "text-end" },
  reasoning: { delta: "reasoning-delta", end: "reasoning-end" },
} as const;

/** Without ids, a call is known by another name, or by new arguments after complete ones. */
function beginsAnother(call: Call, name: string, args: unknown): boolean {
  if (name === "" || call.name === "") return false;
  if (name !== call.name) return true;
  if (isRecord(args)) return true;
  const opens = asText(args)?.startsWith("{") === true;
  return opens && call.text.endsWith("}") && isRecord(argumentsOf(call.text));
}

/** One assistant message. It reads a delta and a whole message alike. */
export class Reply {
  hasRefusal = false;
  private readonly options: ReplyOptions;
  private readonly events: ActivityEvent[];
  private readonly open: Partial<Record<ProseKind, string>> = {};
  private items = 0;
  private splitter: ThinkTagSplitter | undefined;
  private lastTagged: ProseKind | undefined;
  private hasReasoningField = false;
  private reasoningPart: unknown;
  private readonly calls = new Map<string, Call>();
  private readonly callsByIndex = new Map<unknown, Call>();
  private readonly unsettled = new Set<Call>();
  private lastCall: Call | undefined;
  private readonly sources = new Set<string>();

  constructor(options: ReplyOptions) {
    this.options = options;
    this.events = options.events;
  }

  get hasCalls(): boolean {
    return this.calls.size > 0;
  }

  read(message: Fields, isWhole: boolean): void {
    this.readReasoning(message);

    const { content, refusal, audio, function_call: legacyCall } = message;
    if (typeof content === "string") this.readContent(content, isWhole);
    else for (const part of asList(content)) this.readPart(part, isWhole);

    if (audio) this.write("text", asText(asFields(audio)["transcript"]));
    this.readRefusal(refusal);
    for (const image of asList(message["images"])) this.readPart(image, isWhole);
    this.cite(message["annotations"]);

    for (const call of asList(message["tool_calls"])) this.readCall(asFields(call), isWhole);
    if (isRecord(legacyCall)) this.readCall({ function: legacyCall }, isWhole);
  }

  cite(citations: unknown): void {
    for (const citation of asList(citations)) {
      const item = sourceOf(citation);
      if (!item || this.sources.has(item.id)) continue;
      this.sources.add(item.id);
      this.events.push({ type: "upsert", item });
    }
  }

  /** Ends what is streaming. Arguments that were cut off stay as the text that they are. */
  settle(isComplete: boolean): void {
    this.splitter?.end();
    this.close("reasoning");
    this.close("text");
    for (const call of this.unsettled) this.settleCall(call, isComplete);
  }

  /** The call that a result without an id belongs to. */
  callNamed(name: string | undefined): string | undefined {
    return this.lastCall && this.lastCall.name === name ? this.lastCall.id : undefined;
  }

  /** Servers send the same text under several names, so only one is read. */
  private readReasoning(message: Fields): void {
    const details = asList(message["reasoning_details"]);
    let isRead = false;

    for (const detail of details) {
      const { type, text, summary, index } = asFields(detail);
      const delta = asText(text ?? summary);
      if (delta) {
        if (index !== this.reasoningPart && type === "reasoning.summary") this.close("reasoning");
        this.reasoningPart = index;
        this.think(delta);
        isRead = true;
      }
    }
    if (!isRead) this.think(asText(message["reasoning_content"]) || asText(message["reasoning"]));

    // After visible output, encrypted reasoning is only that output's signature.
    const isWithheld = (detail: unknown) => asFields(detail)["type"] === "reasoning.encrypted";
    if (this.items === 0 && details.some(isWithheld))
      this.events.push({ type: "reasoning-redacted", id: this.nextId("reasoning") });
  }

  private think(text: string | undefined): void {
    this.hasReasoningField ||= Boolean(text);
    this.write("reasoning", text);
  }

  private readRefusal(refusal: unknown): void {
    this.hasRefusal ||= Boolean(asText(refusal));
    this.write("text", asText(refusal));
  }

  private readPart(part: unknown, isWhole: boolean): void {
    const fields = asFields(part);
    const { type } = fields;
    const file = attachmentOf(fields);

    if (type === "thinking" || type === "reasoning")
      this.think(contentText(fields[type] ?? fields["text"]));
    else if (type === "refusal") this.readRefusal(fields["refusal"]);
    else if (file)
      this.events.push({
        type: "upsert",
        item: { type: "file", id: this.nextId("file"), ...file },
      });
    else this.readContent(asText(part) ?? asText(fields["text"]) ?? "", isWhole);
  }

  private readContent(content: string, isWhole: boolean): void {
    if (content === "") return;
    if (isWhole && !this.splitter && !content.includes("think>"))
      return this.write("text", content);

    this.splitter ??= new ThinkTagSplitter((kind, text) => {
      if (this.lastTagged && this.lastTagged !== kind) this.close(this.lastTagged);
      this.lastTagged = kind;
      this.write(kind, text);
    }, this.options.startsInReasoning && !this.hasReasoningField);
    this.splitter.push(content);
  }

  private write(kind: ProseKind, delta: string | undefined): void {
    if (!delta) return;
    const id = (this.open[kind] ??= this.nextId(kind));
    this.events.push({ type: EVENTS[kind].delta, id, delta });
  }

  private close(kind: ProseKind): void {
    const id = this.open[kind];
    if (id !== undefined) this.events.push({ type: EVENTS[kind].end, id });
    this.open[kind] = undefined;
  }

  private nextId(kind: string): string {
    return `${this.options.id}:${kind}-${++this.items}`;
  }

  private readCall(fields: Fields, isWhole: boolean): void {
    const { name, arguments: args, input } = asFields(fields["function"] ?? fields["custom"]);
    const { index } = fields;
    const id = asId(fields["id"]);
    const given = asText(name) ?? "";

    // `index` may be missing or the same for every call, so an id says more.
    let call = id === undefined ? this.callsByIndex.get(index) : this.calls.get(id);
    if (id === undefined && given === "") call ??= this.lastCall;
    if (!call || (id === undefined && (isWhole || beginsAnother(call, given, args))))
      call = this.startCall(id ?? this.nextId("call"), given, index);

    if (given && !call.name) {
      call.name = given;
      this.events.push({ type: "tool-update", callId: call.id, name: given });
    }

    const delta = args ?? input;
    if (isWhole || isRecord(delta)) {
      this.unsettled.delete(call);
      this.events.push({ type: "tool-update", callId: call.id, input: input ?? argumentsOf(args) });
    } else if (typeof delta === "string" && delta !== "") {
      call.text += delta;
      this.unsettled.add(call);
      this.events.push({ type: "tool-input-delta", callId: call.id, delta });
    }
  }

  private startCall(id: string, name: string, index: unknown): Call {
    this.splitter?.end();
    this.close("reasoning");
    this.close("text");

    const call = { id, name, text: "" };
    this.calls.set(id, call);
    this.callsByIndex.set(index, call);
    this.unsettled.add(call);
    this.lastCall = call;
    this.events.push({ type: "tool-start", callId: id, name, status: "pending" });
    this.options.onCall(id);
    return call;
  }

  private settleCall(call: Call, isComplete: boolean): void {
    const input = argumentsOf(call.text);
    if (!isComplete && (typeof input === "string" || call.text === "")) return;
    this.unsettled.delete(call);
    this.events.push({ type: "tool-update", callId: call.id, input });
  }
}
