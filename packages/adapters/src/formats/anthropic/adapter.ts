import type { Usage } from "@stepfold/core";
import { digest, endedQuietly, isBlank, isRecord } from "@stepfold/core/internal";
import type { Adapter, AdapterOptions } from "../../writer/adapter.ts";
import { AwaitedCalls } from "../../writer/awaited-calls.ts";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import {
  COMPLETED,
  INTERRUPTED,
  TurnTracker,
  UNKNOWN,
  type Ending,
} from "../../writer/turn-tracker.ts";
import { ContentWriter } from "./content-writer.ts";
import { answeredCall, attachmentsOf, blocksOf } from "./content.ts";
import { errorEnding, stopEnding } from "./endings.ts";
import { mergeUsage } from "./usage.ts";

/** Ends a request but not its turn: the host has to run a tool, or to ask the model to go on. */
const PAUSED: Ending = { reason: "unknown" };

/** Reads the Messages API: its stream events, whole messages, and saved lists of them. */
export function createAnthropicAdapter({ onDiagnostic }: AdapterOptions = {}): Adapter {
  const turn = new TurnTracker();
  const { emit } = turn;

  const awaited = new AwaitedCalls();
  /** The awaited calls whose arguments are complete, and those of them that the provider runs. */
  const openCalls = new Set<string>();
  const serverCalls = new Set<string>();
  let isWaiting = false;
  let usage: Usage | undefined;
  let messageCount = 0;

  const writer = new ContentWriter({
    emit,
    onStart: (callId) => awaited.start(callId),
    onCall({ id }, block) {
      const isForHost = block["type"] === "tool_use";
      if (awaited.has(id)) openCalls.add(id);
      if (awaited.has(id) && !isForHost) serverCalls.add(id);
      return isForHost ? "pending" : "running";
    },
    onResult(callId) {
      awaited.end(callId);
      openCalls.delete(callId);
      serverCalls.delete(callId);
    },
  });

  function finishMessage(): void {
    writer.endText();
    if (usage) emit({ type: "usage", ...usage });
    usage = undefined;
  }

  function setStatus(calls: Set<string>, status: "pending" | "running"): void {
    for (const callId of calls) emit({ type: "tool-update", callId, status });
  }

  function forgetCalls(): void {
    awaited.clear();
    openCalls.clear();
    serverCalls.clear();
    isWaiting = false;
  }

  function close(): void {
    finishMessage();
    writer.begin();
    if (!turn.isOpen) return;
    isWaiting = turn.ending === PAUSED && openCalls.size > 0;

    // A pending call keeps its turn waiting, while one that is left running counts as interrupted.
    if (isWaiting) setStatus(serverCalls, "pending");
    else if (endedQuietly(turn.ending.reason)) setStatus(openCalls, "running");

    if (!isWaiting) forgetCalls();
    turn.close();
  }

  function resume(): void {
    if (isWaiting) setStatus(serverCalls, "running");
    isWaiting = false;
    // The host may have ended the turn since its last request.
    turn.leave();
    turn.open();
  }

  function startMessage(message: Fields): void {
    finishMessage();
    resume();
    turn.step(INTERRUPTED);
    writer.begin(asId(message["id"]) ?? `message-${++messageCount}`);
    emit({ type: "iteration", model: asText(message["model"]) });

    for (const block of blocksOf(message["content"])) writer.write(block);
    noteProgress(message, message["usage"]);
  }

  function noteProgress(stop: Fields, reported: unknown): void {
    usage = mergeUsage(usage, reported);
    const reason = stop["stop_reason"];
    const goesOn = reason === "tool_use" || reason === "pause_turn" || reason === "compaction";
    if (reason) turn.step(goesOn ? PAUSED : (stopEnding(stop) ?? COMPLETED));
  }

  function stopMessage(): void {
    // With no call to wait for, closing a paused turn would end it.
    if (turn.ending === PAUSED && openCalls.size === 0) finishMessage();
    else close();
  }

  function readAssistant(message: Fields): void {
    startMessage(message);
    if (message["stop_reason"]) return stopMessage();

    // A message in a request's history has no stop reason, and the next one may continue it.
    finishMessage();
    const last = blocksOf(message["content"]).at(-1);
    turn.step(last?.["type"] === "text" && openCalls.size === 0 ? UNKNOWN : PAUSED);
  }

  function readUser(message: Fields): void {
    const blocks = blocksOf(message["content"]);
    const results = blocks.filter((block) => answeredCall(block) !== undefined);
    const text = blocks.flatMap((block) => asText(block["text"]) ?? []).join("\n\n");
    const attachments = attachmentsOf(blocks);

    if (results.length > 0) {
      // A result that comes after the host has stopped the turn must not begin another.
      turn.adopt();
      for (const result of results) writer.write(result);
      turn.step(INTERRUPTED);
    }
    if (isBlank(text) && !attachments) return;

    if (results.length === 0) beginTurn();
    emit({ type: "user", id: `user:${++messageCount}:${digest(text)}`, text, attachments });
  }

  function beginTurn(): void {
    if (turn.stage === "working") close();
    if (isWaiting) emit({ type: "turn-end", reason: "interrupted" });
    forgetCalls();
    turn.open();
  }

  function read(record: unknown): void {
    const fields = asFields(record);

    switch (fields["type"]) {
      case "message_start":
        return startMessage(asFields(fields["message"]));
      case "content_block_start":
      case "content_block_delta":
        if (writer.messageId === undefined) startMessage({});
        return void writer.stream(fields);
      case "content_block_stop":
        return void writer.stream(fields);
      case "message_delta":
        if (!turn.isOpen) return;
        return noteProgress(asFields(fields["delta"]), fields["usage"]);
      case "message_stop":
        if (turn.ending === INTERRUPTED) turn.step(openCalls.size > 0 ? PAUSED : UNKNOWN);
        return stopMessage();
      case "error":
        turn.open();
        turn.step(errorEnding(asFields(fields["error"])));
        return close();
    }

    if (fields["role"] === "assistant") return readAssistant(fields);
    if (fields["role"] === "user") return readUser(fields);

    // The API adds event types, and a system message is not part of the conversation.
    if (typeof fields["type"] === "string" || typeof fields["role"] === "string") return;
    const message = "Skipped an Anthropic record: it is neither an event nor a message.";
    onDiagnostic?.({ code: "bad-record", message });
  }

  return {
    push(record) {
      const isList = isRecord(record) && Array.isArray(record["messages"]);
      if (isList) for (const message of asList(record["messages"])) read(message);
      else read(record);
      return turn.take();
    },

    end() {
      close();
      return turn.take();
    },
  };
}
