import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import type { ProseKind } from "../../writer/prose-writer.ts";
import { COMPLETED, UNKNOWN } from "../../writer/turn-tracker.ts";
import type { Writer } from "../../writer/writer.ts";
import { ANSWERED, callOf, isCall, writePart, writePrompt } from "./parts.ts";

type OpenPart = { readonly kind: ProseKind | "call"; readonly id: string };

/** Reads the events of a run. Nothing marks a new response, or the run's end. */
export function readEvents(writer: Writer) {
  const open = new Map<unknown, OpenPart>();
  let isInResponse = false;
  let isAnswered = false;
  /** Older versions have no `part_end`, so a text that stops may well be whole. */
  let marksEnds = false;

  function end(index: unknown, whole?: Fields): void {
    const part = open.get(index);
    open.delete(index);
    if (!part) return;
    if (part.kind === "call")
      return writer.callReady(part.id, whole ? { input: callOf(whole).input } : {});
    writer.restate(part.kind, part.id, asText(whole?.["content"]));
    writer.endProse(part.id);
    if (part.kind === "text" && writer.calls.open().length === 0) writer.expect(UNKNOWN);
  }

  function append({ kind, id }: OpenPart, delta: unknown): void {
    if (kind === "call") return writer.callInput(id, asText(delta));
    writer.write(kind, asText(delta), id);
    if (kind === "text" && !marksEnds) writer.expect(UNKNOWN);
  }

  function start(index: unknown, part: Fields): void {
    const replaced = open.get(index);
    if (replaced) writer.remove(replaced.id);
    else if (!isInResponse || index === 0) writer.modelCall();
    open.delete(index);
    isInResponse = true;
    isAnswered = false;

    const { part_kind: type, args, content } = part;
    const kind = isCall(part)
      ? "call"
      : type === "text"
        ? "text"
        : type === "thinking"
          ? "reasoning"
          : undefined;
    if (!kind || (kind === "call" && args && typeof args === "object"))
      return writePart(writer, part, "agent");

    const id =
      kind === "call"
        ? writer.startCall({ ...callOf(part), input: undefined, isStreaming: true })
        : writer.nameItem(kind);
    open.set(index, { kind, id });
    append({ kind, id }, kind === "call" ? args : content);
  }

  function run(part: Fields): void {
    for (const index of open.keys()) end(index);
    isInResponse = false;
    const call = callOf(part);
    if (call.id && writer.calls.isOpen(call.id))
      writer.callReady(call.id, { name: call.name, input: call.input });
    else writer.startCall(call);
  }

  function result(part: Fields): void {
    isInResponse = false;
    const id = asId(part["tool_call_id"]);
    if (part["part_kind"] === "builtin-tool-return" && writer.calls.get(id)?.state === "ended")
      return;
    writePart(writer, part, "agent");
    isAnswered ||= part["content"] === ANSWERED;
    if (isAnswered) writer.expect(COMPLETED);
  }

  function defer({ approvals }: Fields): void {
    for (const { id, name, input } of asList(approvals).map((part) => callOf(asFields(part)))) {
      const callId = id && writer.calls.isOpen(id) ? id : writer.startCall({ id, name, input });
      writer.ask(callId, { callId });
    }
    writer.endTurn(UNKNOWN, { waits: true });
  }

  /** A message that the app or a tool adds while the run goes on. */
  function deliver({ parts }: Fields): void {
    isInResponse = false;
    for (const part of asList(parts).map(asFields)) {
      if (part["part_kind"] === "user-prompt") writePrompt(writer, part["content"], true);
      else writePart(writer, part, "agent");
    }
  }

  function read(event: Fields): void {
    const { event_kind: kind, index } = event;
    const part = asFields(event["part"] ?? event["result"]);

    switch (kind) {
      case "part_start":
        marksEnds ||= "previous_part_kind" in event;
        return start(index, part);
      case "part_delta": {
        const { content_delta: text, args_delta: args } = asFields(event["delta"]);
        const target = open.get(index);
        return target && append(target, text ?? args);
      }
      case "part_end":
        return end(index, part);
      case "function_tool_call":
      case "output_tool_call":
        return run(part);
      case "function_tool_result":
      case "output_tool_result":
      case "builtin_tool_result":
        result(part);
        // What a tool hands the model beside its result. A history has it as a prompt.
        return event["content"] ? writePrompt(writer, event["content"], true) : undefined;
      case "deferred_tool_requests":
        return defer(asFields(event["requests"]));
      case "enqueued_messages":
        return asList(event["messages"]).map(asFields).forEach(deliver);
      case "agent_run_result":
        return writer.turn.isOpen ? writer.endTurn(COMPLETED) : undefined;
      // The first comes as the answer begins, and the others repeat something or only steer the model.
      case "final_result":
      case "builtin_tool_call":
      case "deferred_tool_results":
      case "tool_availability_delta":
        return;
      default:
        return writer.unread(kind);
    }
  }

  function reset(): void {
    open.clear();
    isInResponse = isAnswered = false;
  }

  return { read, reset };
}
