import type { AgentWriter } from "../../writer/agent-writer.ts";
import { asFields, asId, asText, type Fields } from "../../writer/fields.ts";
import { providerField, SET_ASIDE } from "./parts.ts";

/** Writes the tool calls of one answer and their approvals. */
export class Calls {
  private readonly out: AgentWriter;
  private readonly byProvider = new Set<string>();
  /** The call of each request that a policy answers. Those get no card. */
  private readonly automatic = new Map<string, string>();

  constructor(out: AgentWriter) {
    this.out = out;
  }

  /** Takes a chunk or a part. Without `isWhole`, the arguments are still to come. */
  start(id: string, name: string, source: Fields, isWhole: boolean): void {
    const { calls } = this.out;
    if (source["providerExecuted"] === true) this.byProvider.add(id);
    else if (!calls.isOpen(id)) this.byProvider.delete(id);
    if (this.byProvider.has(id)) this.noteRerun(name);

    const metadata = source["providerMetadata"] ?? source["callProviderMetadata"];
    const caller = asId(asFields(providerField(metadata, "caller"))["toolId"]);
    this.out.startCall({
      id,
      name,
      isStreaming: !isWhole,
      // Only the response's end shows that the server has left a call to the client.
      runBy: this.byProvider.has(id) ? "agent" : "host",
      status: isWhole ? "running" : "pending",
      title: asText(source["title"]),
      parentId: caller !== undefined && calls.isOpen(caller) ? caller : undefined,
      input: isWhole ? (source["input"] ?? source["rawInput"]) : undefined,
    });
  }

  /** OpenAI runs an approved MCP call under a new id, and no chunk reports the approval. */
  private noteRerun(name: string): void {
    const { calls, requests } = this.out;
    const request = requests.all().find(({ callId }) => {
      const call = calls.get(callId);
      return call?.name === name && this.byProvider.has(call.id) && call.step !== calls.step;
    });
    if (request) this.out.endRequest(request.requestId, { status: "allowed" });
  }

  ask(callId: string, requestId: string, request: Fields, batchId: string): void {
    // Whoever runs it, it can run only in a later response, which the host asks for.
    const call = this.out.calls.get(callId);
    if (call) call.runBy = "host";
    if (call?.state === "writing") call.state = "ready";

    const message = asText(request["reason"]);
    if (request["isAutomatic"] === true) this.automatic.set(requestId, callId);
    else
      this.out.ask(requestId, { callId, message, acceptsReason: true, batchId: call && batchId });
  }

  answer(requestId: string, approved: boolean, given: unknown): void {
    const { out } = this;
    const reason = asText(given);
    const callId = this.automatic.get(requestId);
    const setAside = approved ? undefined : SET_ASIDE.get(reason);

    if (callId !== undefined) {
      if (!out.calls.isOpen(callId)) return;
      if (approved) out.updateCall(callId, { approvalMethod: "auto" });
      else out.endCall(callId, { status: "denied", deniedBy: "policy", error: reason });
    } else if (setAside === "interrupted") {
      out.endRequest(requestId, { status: "expired", method: "auto" });
    } else if (setAside) {
      out.endRequest(requestId, { status: setAside, method: "user" });
    } else {
      const status = approved ? "allowed" : "denied";
      out.endRequest(requestId, { status, method: "user", reason });
    }
  }

  output(callId: string, { output, preliminary }: Fields): void {
    const { out } = this;
    if (preliminary !== true) return out.endCall(callId, { status: "succeeded", output });

    const request = out.requests.forCall(callId);
    if (request) out.endRequest(request.requestId, { status: "allowed" });
    const call = out.calls.get(callId);
    if (call && out.calls.isOpen(callId)) call.state = "started";
    out.endCall(callId, { status: "running", output });
  }

  fail(callId: string, errorText: unknown): void {
    const status = SET_ASIDE.get(errorText);
    this.out.endCall(callId, status ? { status } : { status: "failed", error: asText(errorText) });
  }
}
