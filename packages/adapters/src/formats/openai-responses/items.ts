import type { ActivityEvent } from "@stepfold/core";
import { sourceOf } from "../common/content-parts.ts";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import type { OpenAiTurns } from "../common/openai-turns.ts";
import * as calls from "./calls.ts";

type Prose = { readonly type: "text" | "reasoning"; readonly id: string; text: string };

/** One output item on its way. It keeps the id that it came with, since proxies change ids. */
export type Slot = {
  readonly type: string;
  readonly id: string;
  readonly callId?: string;
  /** A message has one part, however many it came in. Reasoning has one for each summary. */
  readonly parts: Map<string, Prose>;
  isDone: boolean;
};

export const TEXT_PART = "text";

/** Turns the items of one conversation into events. */
export class ItemWriter {
  /** Set for the response at hand. */
  batchId: string | undefined;
  hasRefusal = false;
  asksUser = false;
  /** The checks of each computer call that has no output yet, by its `call_id`. */
  readonly safetyChecks = new Map<string, calls.SafetyCheck[]>();

  private readonly events: ActivityEvent[];
  private readonly turns: OpenAiTurns;
  private readonly requests = new Set<string>();
  /** The server's own calls may have no `call_id`. Their results follow them. */
  private lastCallId: string | undefined;
  private count = 0;

  constructor(events: ActivityEvent[], turns: OpenAiTurns) {
    this.events = events;
    this.turns = turns;
  }

  open(item: Fields): Slot {
    const type = asText(item["type"]) ?? "message";
    const id = asId(item["id"]) ?? `item-${++this.count}`;

    let callId: string | undefined;
    if (calls.isCall(type)) callId = this.lastCallId = this.startCall(item, type, id);
    else if (calls.isResult(type)) callId = this.ownerOfResult(item, type);
    return { type, id, callId, parts: new Map(), isDone: false };
  }

  write(slot: Slot, key: string, delta: string): void {
    if (delta === "" || slot.isDone) return;

    let part = slot.parts.get(key);
    if (!part) {
      const type = key === TEXT_PART ? "text" : "reasoning";
      part = { type, id: key === TEXT_PART ? slot.id : `${slot.id}:${key}`, text: "" };
      slot.parts.set(key, part);
    }
    part.text += delta;
    const type = part.type === "text" ? "text-delta" : "reasoning-delta";
    this.events.push({ type, id: part.id, delta });
  }

  /** The whole text replaces what the deltas gave. */
  replace(slot: Slot, key: string, text: string): void {
    const part = slot.parts.get(key);
    if (text === "" || text === part?.text) return;
    if (!part || text.startsWith(part.text))
      return this.write(slot, key, text.slice(part?.text.length));

    part.text = text;
    this.events.push({ type: "upsert", item: { ...part, streaming: false } });
  }

  cite(annotation: unknown): void {
    const item = sourceOf(annotation);
    if (item) this.events.push({ type: "upsert", item });
  }

  close(slot: Slot, item: Fields): void {
    if (slot.isDone) return;

    const { type, callId } = slot;
    if (type === "message") this.closeMessage(slot, item);
    else if (type === "reasoning") this.closeReasoning(slot, item);
    else if (calls.isResult(type)) this.closeResult(slot, item);
    else if (callId !== undefined) this.closeCall(slot, callId, item);
    else this.closeOther(slot, item);

    slot.isDone = true;
    for (const part of slot.parts.values())
      this.events.push({ type: part.type === "text" ? "text-end" : "reasoning-end", id: part.id });
  }

  private closeMessage(slot: Slot, { content }: Fields): void {
    const parts = asList(content).map(asFields);
    const texts = parts.map(({ text, refusal }) => asText(text ?? refusal) ?? "");
    this.replace(slot, TEXT_PART, asText(content) ?? texts.join(""));

    for (const { type, annotations } of parts) {
      this.hasRefusal ||= type === "refusal";
      for (const annotation of asList(annotations)) this.cite(annotation);
    }
  }

  private closeReasoning(slot: Slot, item: Fields): void {
    for (const field of ["summary", "content"]) {
      for (const [index, part] of asList(item[field]).entries())
        this.replace(slot, `${field}-${index}`, asText(asFields(part)["text"]) ?? "");
    }
    if (slot.parts.size === 0 && item["encrypted_content"])
      this.events.push({ type: "reasoning-redacted", id: slot.id });
  }

  private closeResult({ type, callId }: Slot, item: Fields): void {
    if (callId !== undefined && this.safetyChecks.delete(callId)) {
      // An output that acknowledges nothing does not show that anybody allowed the call.
      const status = asList(item["acknowledged_safety_checks"]).length > 0 ? "allowed" : "expired";
      this.turns.addResult(this.events, { type: "approval-end", requestId: callId, status });
    }
    const result = calls.separateResult(item, type);
    this.turns.addResult(this.events, { type: "tool-end", callId, ...result });
  }

  private closeOther({ type, id }: Slot, item: Fields): void {
    const error = asId(item["error"]);
    const requestId = asId(item["approval_request_id"]);

    if (type === "compaction") {
      this.events.push({ type: "notice", id, level: "info", kind: "compaction", text: "" });
    } else if (type === "mcp_list_tools" && error) {
      this.events.push({ type: "notice", id, level: "warning", text: error });
    } else if (type === "mcp_approval_response" && requestId && this.requests.has(requestId)) {
      const status = item["approve"] === true ? "allowed" : "denied";
      const reason = asId(item["reason"]);
      this.turns.addResult(this.events, { type: "approval-end", requestId, status, reason });
    }
  }

  private startCall(item: Fields, type: string, id: string): string {
    // An approved call comes in a later response, under a new id. It keeps its request's row.
    const requestId = asId(item["approval_request_id"]);
    if (requestId !== undefined && this.requests.delete(requestId)) return requestId;
    if (requestId !== undefined) this.events.push({ type: "remove", id: requestId });

    const callId = asId(item["call_id"]) ?? id;
    this.events.push({
      type: "tool-start",
      callId,
      name: asId(item["name"]) ?? type,
      status: calls.holdsResult(item, type) && !("arguments" in item) ? "running" : "pending",
      parentId: asId(asFields(item["caller"])["caller_id"]),
    });
    return callId;
  }

  private ownerOfResult(item: Fields, type: string): string | undefined {
    const id = type === "local_shell_call_output" ? asId(item["id"]) : undefined;
    return asId(item["call_id"]) ?? id ?? this.lastCallId;
  }

  private closeCall({ type, id }: Slot, callId: string, item: Fields): void {
    const facts = calls.callFacts(item);

    if (calls.holdsResult(item, type)) {
      this.events.push({ type: "tool-end", callId, ...facts, ...calls.hostedResult(item) });
      for (const [index, image] of calls.imagesOf(item).entries())
        this.events.push({
          type: "upsert",
          item: { type: "file", id: `${id}:${index}`, ...image },
        });
      return;
    }

    const isClients = calls.isRunByClient(item, type);
    const status = isClients ? undefined : "running";
    this.events.push({ type: "tool-update", callId, ...facts, status });

    if (type === "mcp_approval_request") {
      this.requests.add(callId);
      this.asksUser = true;
      this.events.push({
        type: "approval-request",
        requestId: callId,
        callId,
        toolName: asId(item["name"]),
        input: facts.input,
        message: asId(item["server_label"]),
        acceptsReason: true,
        batchId: this.batchId,
      });
    } else if (isClients) {
      this.turns.expectResult(callId);
      this.askAboutChecks(callId, calls.safetyChecksOf(item));
    }
  }

  private askAboutChecks(callId: string, checks: calls.SafetyCheck[]): void {
    if (checks.length === 0) return;

    this.safetyChecks.set(callId, checks);
    this.events.push({
      type: "approval-request",
      requestId: callId,
      callId,
      message: checks.map(({ id, code, message }) => message || code || id).join("\n"),
      prefersDeny: true,
    });
  }
}
