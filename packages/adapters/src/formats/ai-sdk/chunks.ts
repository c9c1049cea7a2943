import { asId, asText, type Fields } from "../../writer/fields.ts";
import type { Answer, Prose } from "./answer.ts";

/** The field by which each kind of chunk names what it is about. */
export const CHUNK_KEYS = new Map([
  ["text-start", "id"],
  ["text-delta", "id"],
  ["text-end", "id"],
  ["reasoning-start", "id"],
  ["reasoning-delta", "id"],
  ["reasoning-end", "id"],
  ["tool-input-start", "toolCallId"],
  ["tool-input-delta", "toolCallId"],
  ["tool-input-available", "toolCallId"],
  ["tool-input-error", "toolCallId"],
  ["tool-output-available", "toolCallId"],
  ["tool-output-error", "toolCallId"],
  ["tool-output-denied", "toolCallId"],
  ["tool-approval-request", "approvalId"],
  ["tool-approval-response", "approvalId"],
]);

/** Writes the chunks that carry content. It forgives a missing start, which a bad line may cost. */
export function createChunkWriter(answer: Answer, skip: (fault: string) => void) {
  const { calls, out } = answer;
  const open = { text: new Map<string, Prose>(), reasoning: new Map<string, Prose>() };

  function start(kind: keyof typeof open, id: string, chunk: Fields): Prose {
    const prose = answer.startProse(kind, chunk["providerMetadata"]);
    open[kind].set(id, prose);
    return prose;
  }

  function extend(kind: keyof typeof open, id: string, chunk: Fields): void {
    const delta = asText(chunk["delta"]);
    if (delta === undefined) skip(`a "${kind}-delta" chunk has no "delta"`);
    else answer.write(open[kind].get(id) ?? start(kind, id, chunk), delta);
  }

  function end(kind: keyof typeof open, id: string, chunk: Fields): void {
    const prose = open[kind].get(id);
    open[kind].delete(id);
    if (prose) answer.endProse(prose, chunk["citations"]);
  }

  function startCall(callId: string, chunk: Fields, isWhole: boolean): void {
    answer.startCall(callId, asText(chunk["toolName"]) ?? "", chunk, isWhole);
  }

  function ask(requestId: string, chunk: Fields): void {
    const callId = asId(chunk["toolCallId"]);
    if (callId === undefined) return skip('a "tool-approval-request" chunk has no "toolCallId"');

    answer.ask(callId, requestId, chunk);
  }

  function write(type: string, id: string, chunk: Fields): void {
    switch (type) {
      case "text-delta":
        return extend("text", id, chunk);
      case "reasoning-delta":
        return extend("reasoning", id, chunk);
      case "tool-input-delta":
        return out.calls.isOpen(id)
          ? out.callInput(id, asText(chunk["inputTextDelta"]))
          : undefined;
      case "text-start":
        return void start("text", id, chunk);
      case "reasoning-start":
        return void start("reasoning", id, chunk);
      case "text-end":
        return end("text", id, chunk);
      case "reasoning-end":
        return end("reasoning", id, chunk);
      case "tool-input-start":
        return startCall(id, chunk, false);
      case "tool-input-available":
        return startCall(id, chunk, true);
      case "tool-input-error":
        startCall(id, chunk, true);
        return calls.fail(id, chunk["errorText"]);
      case "tool-output-available":
        return calls.output(id, chunk);
      case "tool-output-error":
        return calls.fail(id, chunk["errorText"]);
      case "tool-output-denied":
        return out.endCall(id, { status: "denied" });
      case "tool-approval-request":
        return ask(id, chunk);
      case "tool-approval-response":
        return calls.answer(id, chunk["approved"] === true, chunk["reason"]);
    }
  }

  return {
    write,
    forget(): void {
      open.text.clear();
      open.reasoning.clear();
    },
  };
}
