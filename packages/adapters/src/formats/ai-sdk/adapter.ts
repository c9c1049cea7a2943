import type { ActivityEvent, EndReason } from "@stepfold/core";
import { isRecord } from "@stepfold/core/internal";
import type { Adapter, AdapterOptions } from "../../writer/adapter.ts";
import { asFields, asId, asList, asText, quotedType, type Fields } from "../../writer/fields.ts";
import { Answer } from "./answer.ts";
import { CHUNK_KEYS, createChunkWriter } from "./chunks.ts";
import { checkParts, endingOfMessage, writeMessage, type Written } from "./message.ts";
import { isMessage, userEvent, WHOLE_PART } from "./parts.ts";
import { isTimeout, ResponseWatch } from "./response-watch.ts";
import { recordedEnding } from "./run-record.ts";

/** After these, a host may ask for more of the same answer. */
const MAY_GO_ON = new Set<EndReason>(["completed", "unknown", "max-iterations"]);

/** Reads the AI SDK's UI message stream, and saved `UIMessage`s of versions 5, 6 and 7. */
export function createAiSdkAdapter({ onDiagnostic }: AdapterOptions = {}): Adapter {
  let events: ActivityEvent[] = [];
  const emit = (event: ActivityEvent) => void events.push(event);
  const skip = (fault: string) =>
    onDiagnostic?.({ code: "bad-record", message: `Skipped AI SDK input: ${fault}.` });

  const answer = new Answer(emit);
  const chunks = createChunkWriter(answer, skip);

  let phase: "idle" | "open" | "waiting" | "ended" = "idle";
  /** How the open turn ends if nothing more comes. */
  let outlook: EndReason = "interrupted";
  let messageId: string | undefined;
  /** The finish reason of the last response, if it was an ordinary one and nothing has followed. */
  let finishedFor: string | undefined;
  let saved: Written | undefined;
  let userMessages = 0;
  /** A result has come since the last ending, which makes a waiting turn run again. */
  let hasLateResult = false;
  let watch = new ResponseWatch(0);

  function open(): void {
    if (phase !== "open") events.push({ type: "turn-start" });
    if (phase === "ended") answer.reset();
    phase = "open";
    finishedFor = undefined;
  }

  function resume(): void {
    if (phase === "ended") {
      emit({ type: "turn-reopen" });
      phase = "waiting";
    }
    open();
  }

  function close(reason: EndReason, message?: string): void {
    phase = answer.endTurn(reason, message) ? "waiting" : "ended";
    outlook = reason;
    hasLateResult = false;
    finishedFor = undefined;
    chunks.forget();
  }

  function onUserMessage(message: Fields): void {
    checkParts(message, skip);
    const id = asId(message["id"]) ?? `user-${userMessages + 1}`;
    userMessages++;

    if (phase === "open") close(outlook);
    // A message starts a turn by itself, unless the one before still waits.
    if (phase === "waiting") emit({ type: "turn-start", turnId: `${id}~${userMessages}` });
    emit(userEvent(message, id));

    answer.reset();
    saved = messageId = finishedFor = undefined;
    phase = "open";
    outlook = recordedEnding(message)?.reason ?? "unknown";
  }

  function onAssistantMessage(message: Fields): void {
    open();
    checkParts(message, skip);
    saved = writeMessage(answer, message, saved);
    messageId = asId(message["id"]);
    outlook = recordedEnding(message)?.reason ?? endingOfMessage(message);
  }

  function onStart(chunk: Fields): void {
    const id = asId(chunk["messageId"]);
    if (saved && phase === "open" && id !== messageId) close(outlook);

    // Merged streams, and a host that sends tool results back, go on with a finished message.
    const goesOn = id === undefined ? finishedFor === "tool-calls" : id === messageId;
    if (goesOn && finishedFor !== undefined) resume();
    else open();

    answer.startMessage(id);
    messageId = id;
    saved = undefined;
    outlook = "interrupted";
  }

  function onFinish({ finishReason }: Fields): void {
    // After an error, the server still finishes its response.
    if (phase !== "open") return;

    const reason = watch.ending?.reason ?? "completed";
    close(reason);
    if (MAY_GO_ON.has(reason)) finishedFor = asText(finishReason) ?? "stop";
  }

  /** More of an answer has come, perhaps without a `start`. */
  function proceed(): void {
    if (finishedFor !== undefined) resume();
    else if (phase !== "ended" || outlook !== "error") open();
    if (phase === "open") outlook = "interrupted";
  }

  function onContent(type: string, key: string, chunk: Fields): void {
    const id = asId(chunk[key]);
    if (id === undefined) return skip(`a "${type}" chunk has no "${key}"`);

    // A result may come late, or from the host, and belongs to the turn of its call.
    const isResult = type.startsWith("tool-output") || type === "tool-approval-response";
    if (!isResult) proceed();
    else if (phase === "idle") open();
    else hasLateResult = phase !== "open";
    chunks.write(type, id, chunk);
  }

  function onChunk(type: string, chunk: Fields): void {
    if (watch.ending) watch = new ResponseWatch(0);
    watch.see(chunk, 0);

    const key = CHUNK_KEYS.get(type);
    if (key !== undefined) return onContent(type, key, chunk);

    const { messageMetadata } = chunk;
    if (type === "start") onStart(chunk);
    if (isRecord(messageMetadata)) answer.metadata = { ...answer.metadata, ...messageMetadata };

    if (type === "finish") {
      onFinish(chunk);
    } else if (type === "start-step") {
      proceed();
      answer.startStep();
      emit({ type: "iteration" });
    } else if (type === "finish-step") {
      answer.endText();
    } else if (type === "reset-step") {
      chunks.forget();
      answer.takeBack();
    } else if (type === "error") {
      if (phase === "idle") open();
      close("error", asText(chunk["errorText"]));
    } else if (type === "abort") {
      if (phase === "idle") open();
      // Whoever saved the stream stopped it, unless it says that time ran out.
      if (isTimeout(chunk) && watch.ending) close(watch.ending.reason, watch.ending.message);
      else close("cancelled");
    } else if (WHOLE_PART.test(type)) {
      if (chunk["transient"] === true) return;
      if (phase === "idle") open();
      answer.addWhole(type, chunk);
    } else if (type !== "start" && type !== "message-metadata") {
      skip(`a chunk has the unknown type ${quotedType(type)}`);
    }
  }

  function onRecord(record: unknown): void {
    const fields = asFields(record);
    const { type, role, messages } = fields;

    if (isMessage(record)) {
      if (role === "user") onUserMessage(record);
      else if (role === "assistant") onAssistantMessage(record);
    } else if (Array.isArray(messages ?? record)) {
      asList(messages ?? record)
        .filter(isMessage)
        .forEach(onRecord);
    } else if (typeof type === "string") {
      onChunk(type, fields);
    }
  }

  function take(): ActivityEvent[] {
    const taken = events;
    events = [];
    return taken;
  }

  return {
    push(record) {
      onRecord(record);
      return take();
    },
    end() {
      if (phase === "open" || (phase === "waiting" && hasLateResult)) close(outlook);
      // A request whose call was never seen keeps the turn waiting too.
      else if (hasLateResult) emit({ type: "turn-end", reason: outlook });
      hasLateResult = false;

      if (phase === "ended" && finishedFor === undefined) {
        answer.reset();
        phase = "idle";
      }
      saved = undefined;
      return take();
    },
  };
}
