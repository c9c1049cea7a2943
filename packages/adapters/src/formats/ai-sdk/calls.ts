import type { ActivityEvent } from "@stepfold/core";
import { AwaitedCalls } from "../../writer/awaited-calls.ts";
import { asFields, asId, asText, type Fields } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import { CANCEL_REASON, EXPIRED_REASON, LOST_ERROR, providerField, STOP_ERROR } from "./parts.ts";

type Call = {
  readonly name: string;
  readonly byProvider: boolean;
  /** The model call that made it. */
  readonly step: string;
  state: "input" | "ready" | "asked" | "answered" | "started";
  request?: { readonly id: string; readonly isAutomatic: boolean };
};

/** Follows the tool calls of one answer and their approvals. */
export class Calls {
  private readonly emit: (event: ActivityEvent) => void;
  /** Those without a result, by call id. */
  private readonly open = new Map<string, Call>();
  private readonly awaited = new AwaitedCalls();
  /** The call id of each request. */
  private readonly requests = new Map<string, string>();

  constructor(emit: (event: ActivityEvent) => void) {
    this.emit = emit;
  }

  has(callId: string): boolean {
    return this.open.has(callId);
  }

  forget(callId: string): void {
    this.open.delete(callId);
    this.awaited.forget(callId);
  }

  clear(): void {
    this.open.clear();
    this.awaited.clear();
    this.requests.clear();
  }

  /** Takes a chunk or a part. Without `isWhole`, the arguments are still to come. */
  start(callId: string, name: string, source: Fields, step: string, isWhole: boolean): void {
    const byProvider = source["providerExecuted"] === true || !!this.open.get(callId)?.byProvider;
    if (byProvider) this.noteRerun(name, step);
    if (this.awaited.start(callId))
      this.open.set(callId, { name, byProvider, step, state: isWhole ? "ready" : "input" });

    const metadata = source["providerMetadata"] ?? source["callProviderMetadata"];
    const caller = asId(asFields(providerField(metadata, "caller"))["toolId"]);
    this.emit({
      type: "tool-start",
      callId,
      name,
      status: isWhole ? "running" : "pending",
      title: asText(source["title"]),
      parentId: caller !== undefined && this.open.has(caller) ? caller : undefined,
      input: isWhole ? (source["input"] ?? source["rawInput"]) : undefined,
    });
  }

  /** OpenAI runs an approved MCP call under a new id, and no chunk reports the approval. */
  private noteRerun(name: string, step: string): void {
    for (const [requestId, callId] of this.requests) {
      const call = this.open.get(callId);
      if (call?.byProvider && call.state === "asked" && call.name === name && call.step !== step) {
        call.state = "answered";
        return this.emit({ type: "approval-end", requestId, status: "allowed" });
      }
    }
  }

  ask(callId: string, requestId: string, message: unknown, isAutomatic: boolean): void {
    const call = this.open.get(callId);
    if (call) {
      call.request = { id: requestId, isAutomatic };
      if (!isAutomatic) call.state = "asked";
      this.requests.set(requestId, callId);
    }
    if (isAutomatic) return;

    this.emit({
      type: "approval-request",
      requestId,
      callId,
      message: asText(message),
      acceptsReason: true,
      batchId: call?.step,
    });
  }

  answer(requestId: string, approved: boolean, given: unknown): void {
    const callId = this.requests.get(requestId);
    const call = callId === undefined ? undefined : this.open.get(callId);
    if (callId === undefined || !call) return;

    const reason = asText(given);
    if (approved) call.state = "answered";

    if (call.request?.isAutomatic) {
      if (approved) this.emit({ type: "tool-update", callId, approvalMethod: "auto" });
      else this.end(callId, { status: "denied", deniedBy: "policy", error: reason });
    } else if (!approved && reason === CANCEL_REASON) {
      this.emit({ type: "approval-end", requestId, status: "cancelled", method: "user" });
    } else if (!approved && reason === EXPIRED_REASON) {
      this.emit({ type: "approval-end", requestId, status: "expired", method: "auto" });
    } else {
      const status = approved ? "allowed" : "denied";
      this.emit({ type: "approval-end", requestId, status, method: "user", reason });
    }
  }

  output(callId: string, { output, preliminary }: Fields): void {
    if (preliminary !== true) return this.end(callId, { status: "succeeded", output });

    const call = this.open.get(callId);
    if (call?.state === "asked" && call.request)
      this.emit({ type: "approval-end", requestId: call.request.id, status: "allowed" });
    if (call) call.state = "started";
    this.emit({ type: "tool-end", callId, status: "running", output });
  }

  fail(callId: string, errorText: unknown): void {
    if (errorText === CANCEL_REASON || errorText === STOP_ERROR)
      this.end(callId, { status: "cancelled" });
    else if (errorText === LOST_ERROR) this.end(callId, { status: "interrupted" });
    else this.end(callId, { status: "failed", error: asText(errorText) });
  }

  end(callId: string, result: Outcome): void {
    const request = this.open.get(callId)?.request;
    if (request) this.requests.delete(request.id);

    this.open.delete(callId);
    this.awaited.end(callId);
    this.emit({ type: "tool-end", callId, ...result });
  }

  /** The response is over. Says whether the last step left anything for the user or the host. */
  pause(step: string): boolean {
    const waits = (call: Call) =>
      call.step === step &&
      (call.state === "asked" ||
        call.state === "answered" ||
        (call.state === "ready" && !call.byProvider));

    const isWaiting = [...this.open.values()].some(waits);
    for (const [callId, call] of this.open) {
      // A provider's code waits for the calls that it has made.
      if (waits(call) || (isWaiting && call.byProvider && call.state === "ready"))
        this.emit({ type: "tool-update", callId, status: "pending" });
      else if (call.state === "input") this.end(callId, { status: "interrupted" });
    }
    return isWaiting;
  }
}
