import { isBlank, lookUp } from "@stepfold/core/internal";
import type { Adapter, AdapterOptions } from "../../writer/adapter.ts";
import { defineFormat } from "../../writer/define-format.ts";
import { failureOf, reasonFor } from "../../writer/endings.ts";
import { asAmount, asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { COMPLETED, INTERRUPTED, UNKNOWN, type Ending } from "../../writer/turn-tracker.ts";
import type { Writer } from "../../writer/writer.ts";
import { errorText } from "../common/error-text.ts";
import { countOtherParts, holdsParts } from "../common/content-parts.ts";
import { attachmentOf, BlockWriter } from "./blocks.ts";
import { detect, messagesIn } from "./detect.ts";
import { converseEvent, PYTHON_REPEATS, REPEATS } from "./strands.ts";

/** By stop reason, in lower case and without underscores. Those from `limit` on are Strands' own. */
const ENDINGS: Record<string, Ending> = {
  endturn: COMPLETED,
  stopsequence: COMPLETED,
  limitoutputtokens: { reason: "max-tokens" },
  limittotaltokens: { reason: "max-tokens" },
  limitturns: { reason: "max-iterations" },
};

function endingOf(stopReason: unknown): Ending {
  const word = asText(stopReason) ?? "";
  return (
    lookUp(ENDINGS, word.replaceAll("_", "").toLowerCase()) ?? {
      reason: reasonFor(word) ?? "unknown",
    }
  );
}

function read(writer: Writer) {
  const blocks = new BlockWriter(writer);
  /** Strands repeats a message once it has streamed. */
  let wasStreamed = false;

  function startMessage(): void {
    blocks.reset();
    if (writer.turn.ending === COMPLETED && blocks.runBy === "host") writer.endTurn();
    writer.modelCall();
  }

  function stopMessage(stopReason: unknown): void {
    blocks.reset();
    const ending = endingOf(stopReason);
    // An agent that runs its own tools is not done when its model asks for one.
    const goesOn =
      blocks.runBy === "agent" && ending.reason === "unknown" && writer.calls.open().length > 0;
    writer.expect(goesOn ? INTERRUPTED : ending);
  }

  function count(reported: unknown): void {
    if (!reported) return;
    const usage = asFields(reported);
    writer.usageSoFar({
      inputTokens: asAmount(usage["inputTokens"]),
      outputTokens: asAmount(usage["outputTokens"]),
      cacheReadTokens: asAmount(usage["cacheReadInputTokens"]),
      cacheWriteTokens: asAmount(usage["cacheWriteInputTokens"]),
    });
  }

  function fail(error: unknown): void {
    blocks.reset();
    writer.startTurn();
    writer.expect(failureOf(error));
  }

  function readUser(content: readonly Fields[]): void {
    const results = content.filter((block) => block["toolResult"]);
    for (const result of results) blocks.whole(result);

    const guarded = (block: Fields) => asFields(asFields(block["guardContent"])["text"])["text"];
    const text = content
      .flatMap((block) => asText(block["text"] ?? guarded(block)) ?? [])
      .join("\n\n");
    if (content.some((block) => block["searchResult"])) writer.unread("searchResult");
    countOtherParts(writer, content);
    const files = content.flatMap((block) => attachmentOf(block) ?? []);
    if (isBlank(text) && files.length === 0) return;
    writer.user(text, {
      attachments: files.length > 0 ? files : undefined,
      isMidTurn: results.length > 0,
    });
  }

  function readMessage(message: Fields, response: Fields = {}): void {
    const { role, content: given, metadata } = message;
    if (holdsParts(message)) return writer.unread("parts");
    const content = typeof given === "string" ? [{ text: given }] : asList(given).map(asFields);
    const isRepeat = wasStreamed && blocks.runBy === "agent";
    wasStreamed = false;
    if (role === "user") return readUser(content);
    if (role !== "assistant") return role === "system" ? undefined : writer.unread(role);
    if (isRepeat) return;

    startMessage();
    for (const block of content) blocks.whole(block);
    count(response["usage"] ?? asFields(metadata)["usage"]);
    stopMessage(response["stopReason"]);
  }

  /** Gives false for anything that is not an event of the Converse stream. */
  function readStreamEvent(event: Fields): boolean {
    const name = Object.keys(event).find((key) => event[key]) ?? "";
    const body = asFields(event[name]);
    const index = body["contentBlockIndex"];

    if (name === "contentBlockDelta") blocks.delta(index, asFields(body["delta"]));
    else if (name === "contentBlockStart") blocks.start(index, asFields(body["start"]));
    else if (name === "contentBlockStop") blocks.stop(index);
    else if (name === "messageStart") startMessage();
    else if (name === "messageStop") stopMessage(body["stopReason"]);
    else if (name === "metadata") count(body["usage"]);
    else if (name.endsWith("Exception")) fail({ name, message: body["message"] ?? name });
    else return false;
    wasStreamed = true;
    return true;
  }

  /** What an interrupt asks, and what answers it takes, are the app's own, so it gets no card. */
  function finishRun({ stopReason, stop_reason: word = stopReason, interrupts }: Fields): void {
    for (const { id, name, reason } of asList(interrupts).map(asFields))
      writer.notice("info", asText(reason) ?? asText(name) ?? "", {
        id: asId(id),
        details: reason && !asText(reason) ? errorText(reason) : undefined,
      });
    if (word === "interrupt") writer.endTurn(UNKNOWN, { waits: true });
    else writer.endTurn(word ? endingOf(word) : undefined);
  }

  function readStrands(event: Fields, type: string): void {
    blocks.runBy = "agent";
    const converse = converseEvent(
      type === "modelStreamUpdateEvent" ? asFields(event["event"]) : event,
    );
    if (converse) readStreamEvent(converse);
    else if (type === "messageAddedEvent") readMessage(asFields(event["message"]));
    else if (type === "agentResultEvent") finishRun(asFields(event["result"]));
    else if (type === "afterModelCallEvent" && event["error"]) fail(event["error"]);
    else if (type === "beforeToolCallEvent" && event["cancel"])
      blocks.refused.add(asFields(event["toolUse"])["toolUseId"]);
    else if (type === "beforeToolsEvent" && event["cancel"])
      for (const { id } of writer.calls.open()) blocks.refused.add(id);
    else if (type === "toolResultEvent") {
      const result = asFields(event["result"]);
      blocks.result(asFields(result["toolResult"] ?? result));
    } else if (type !== "interruptEvent" && !REPEATS.test(type)) writer.unread(type);
  }

  function push(record: unknown): void {
    const fields = asFields(record);
    const { type, output, event } = fields;
    // A Strands session keeps a message that a guardrail replaced beside its replacement.
    const message = fields["redact_message"] ?? fields["message"];
    const messages = messagesIn(fields);
    if (typeof type === "string" && type.endsWith("Event")) return readStrands(fields, type);
    if ("role" in fields) return readMessage(fields);
    if (fields["init_event_loop"] || event) blocks.runBy = "agent";
    if (fields["init_event_loop"] || typeof record === "string") return;
    if (!fields["scope"] && PYTHON_REPEATS.some((key) => key in fields)) return;

    if (Array.isArray(messages)) for (const each of messages) readMessage(asFields(each));
    else if (output) readMessage(asFields(asFields(output)["message"]), fields);
    else if (asFields(message)["role"]) readMessage(asFields(message));
    else if (fields["tool_cancel_event"])
      blocks.refused.add(asFields(asFields(fields["tool_cancel_event"])["tool_use"])["toolUseId"]);
    else if (fields["force_stop"]) fail(fields["force_stop_reason"]);
    else if (fields["result"]) finishRun(asFields(fields["result"]));
    else if (!readStreamEvent(asFields(event ?? record)))
      writer.unread(type ?? Object.keys(asFields(event ?? record))[0]);
  }

  return { push, end: () => blocks.reset() };
}

export const bedrockFormat = defineFormat({ name: "bedrock", detect, read });

/** Reads Bedrock's Converse API, as a stream or as messages, and the events of Strands Agents. */
export function createBedrockAdapter(options?: AdapterOptions): Adapter {
  return bedrockFormat.createAdapter(options);
}
