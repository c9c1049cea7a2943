import { isEqual } from "@stepfold/core/internal";
import type { Calls } from "./calls.ts";
import type { Interrupt, Request } from "./interrupts.ts";
import type { Output } from "./output.ts";

/** The requests that the graph is paused on. */
export class Requests {
  private readonly open = new Map<string, Request & { interrupt: Interrupt }>();
  /** Each stream mode reports an interrupt. Only a later run asks again. */
  private readonly askedInRun = new Set<string>();
  private readonly byCall = new Map<string, string>();
  private batchId: string | undefined;
  private readonly out: Output;
  private readonly calls: Calls;

  constructor(out: Output, calls: Calls) {
    this.out = out;
    this.calls = calls;
  }

  get size(): number {
    return this.open.size;
  }

  get interrupts(): Set<Interrupt> {
    return new Set([...this.open.values()].map(({ interrupt }) => interrupt));
  }

  get(requestId: string): Request | undefined {
    return this.open.get(requestId);
  }

  /** One run resumes all of them, so they make one batch. */
  add(request: Request, interrupt: Interrupt, parentId?: string): void {
    const { requestId, asker, card } = request;
    if (this.askedInRun.has(requestId) && this.open.has(requestId)) return;

    const callId = request.callId ?? this.open.get(requestId)?.callId ?? this.findCall(request);
    const call = callId === undefined ? undefined : this.calls.get(callId);
    if (call?.outcome) return;

    for (const other of asker === undefined ? [] : this.open.values())
      if (other.asker === asker && other.requestId !== requestId) this.close(other);

    if (this.open.size === 0) this.batchId = requestId;
    this.open.set(requestId, { ...request, callId, interrupt });
    this.askedInRun.add(requestId);
    if (callId !== undefined) this.byCall.set(callId, requestId);

    this.out.add({
      type: "approval-request",
      requestId,
      callId,
      parentId: call?.parentId ?? parentId,
      batchId: this.batchId,
      ...card,
    });
  }

  /** A rejection is an error too, so an error alone does not show what the answer was. */
  noteUnexplained(callId: string): void {
    const request = this.open.get(this.byCall.get(callId) ?? "");
    if (request) this.close(request, "expired");
  }

  /** A call's result answers its request. */
  noteResult(callId: string): void {
    const requestId = this.byCall.get(callId);
    if (requestId !== undefined) this.forget(requestId);
  }

  pause(): void {
    this.askedInRun.clear();
  }

  /** The graph has gone on. The stream does not show the answers. */
  closeAll(): void {
    for (const request of this.open.values()) this.close(request);
  }

  forget(requestId: string): void {
    const callId = this.open.get(requestId)?.callId;
    if (callId !== undefined) this.byCall.delete(callId);
    this.open.delete(requestId);
  }

  clear(): void {
    this.open.clear();
    this.byCall.clear();
    this.askedInRun.clear();
  }

  private close(request: Request, stated?: "expired"): void {
    const { requestId, card } = request;
    const status = stated ?? (card.questions ? "allowed" : "expired");
    this.out.add({ type: "approval-end", requestId, status });
    this.forget(requestId);
  }

  /** A batched request has no call id, so it goes by name, arguments and order. */
  private findCall({ card }: Request): string | undefined {
    let named: string | undefined;
    for (const { id, name, input } of this.calls.open.values()) {
      if (name !== card.toolName || this.byCall.has(id)) continue;
      if (isEqual(input, card.input)) return id;
      named ??= id;
    }
    return named;
  }
}
