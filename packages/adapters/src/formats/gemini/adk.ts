import { Blocks } from "../../writer/blocks.ts";
import { failureOf, reasonFor } from "../../writer/endings.ts";
import {
  asFields,
  asId,
  asList,
  asText,
  asTime,
  parsedOrText,
  type Fields,
} from "../../writer/fields.ts";
import type { ProseKind } from "../../writer/prose-writer.ts";
import { INTERRUPTED, UNKNOWN, type Ending } from "../../writer/turn-tracker.ts";
import type { Writer } from "../../writer/writer.ts";
import { camelFields } from "../common/camel-fields.ts";
import { failureIn } from "../common/stated-failure.ts";
import { partsOf, writePrompt, type PartWriter } from "./parts.ts";
import { finishEnding, usageOf, writeSources } from "./response.ts";
import { outcomeOf } from "./results.ts";

export const CONFIRMATION = "adk_request_confirmation";
/** ADK's own hint tells the programmer how to answer, and says nothing to the user. */
const STOCK_HINT = /^Please approve or reject the tool call .* FunctionResponse/;
const REJECTED = /^(?:This tool call is rejected\b|Tool call rejected from confirmation flow)/;
/** What a connection gives the model in place of a result that never came. It is no result. */
export const NO_RESULT = "noResult";
const isOwnPart = ({ functionResponse }: Fields) =>
  !asFields(asFields(functionResponse)["response"])[NO_RESULT];
const kindOf = (part: Fields): ProseKind => (part["thought"] ? "reasoning" : "text");

/** A live session has its speech as a transcription, in place of a content. */
function contentOf({ content, inputTranscription, outputTranscription }: Fields): Fields[] {
  const speech = asFields(inputTranscription ?? outputTranscription)["text"];
  return partsOf(content ? camelFields(content)["parts"] : speech).filter(isOwnPart);
}

function endingOf({
  errorCode,
  errorMessage,
  finishReason,
  interrupted,
}: Fields): Ending | undefined {
  if (interrupted === true) return INTERRUPTED;
  if (!errorCode && !errorMessage) return finishEnding(finishReason);
  return errorCode === "STOP" || reasonFor(asText(errorCode))
    ? finishEnding(errorCode, errorMessage)
    : failureOf({ code: errorCode, message: errorMessage ?? errorCode });
}

/** Reads the events of the Agent Development Kit. */
export function readAdk(writer: Writer, parts: PartWriter) {
  /** The items that each author's partial events are filling. Its next whole event repeats them. */
  const drafts = new Map<unknown, Blocks>();
  const denied = new Set<string | undefined>();
  /** By the invocations that began them, in order. */
  const turnIds = new Map<unknown, string>();
  let invocation: unknown;
  let hasPaused = false;

  function ask({ id, args }: Fields): void {
    const { originalFunctionCall, toolConfirmation } = camelFields(args);
    const { id: callId, name, args: input } = asFields(originalFunctionCall);
    const call = writer.calls.get(asId(callId));
    const hint = asId(asFields(toolConfirmation)["hint"]);
    writer.startTurn();
    const requestId = asId(id) ?? writer.nameItem("request");
    writer.ask(requestId, {
      ...(call ? { callId: call.id } : { toolName: asText(name), input }),
      message: hint && !STOCK_HINT.test(hint) ? hint : undefined,
      batchId: writer.requests.all()[0]?.batchId ?? requestId,
    });
    hasPaused = true;
  }

  /** ADK for JavaScript runs the other calls of a step that asks, and then drops their results. */
  function settlePause(): void {
    if (!hasPaused) return;
    hasPaused = false;
    for (const { id, runBy } of writer.calls.open())
      if (runBy === "agent" && !writer.requests.forCall(id))
        writer.endCall(id, { status: "interrupted", at: undefined });
  }

  function answer({ id, response }: Fields): void {
    // ADK's own web page wraps the answer in JSON text.
    const wrapped = asText(asFields(response)["response"]);
    const { confirmed } = asFields(wrapped ? parsedOrText(wrapped) : response);
    const request = writer.requests.get(asId(id) ?? "");
    if (!request) return;
    settlePause();
    if (confirmed !== true) denied.add(request.callId);
    writer.endRequest(request.requestId, { status: confirmed === true ? "allowed" : "denied" });
  }

  function result(response: Fields, event: Fields): void {
    const id = asId(response["id"]);
    if (response["name"] === CONFIRMATION) return answer(response);
    // A call that waits for its confirmation is given an error in the meantime.
    const waiting = asFields(camelFields(event["actions"])["requestedToolConfirmations"]);
    if (id && Object.hasOwn(waiting, id)) return;

    const outcome = outcomeOf(response["response"]);
    const isDenied = (id && denied.delete(id)) || REJECTED.test(outcome.error ?? "");
    const deniedBy = outcome.error?.includes("by policy engine") ? "policy" : undefined;
    parts.result(response, isDenied ? { ...outcome, status: "denied", deniedBy } : outcome);
  }

  /** ADK may try a model or a node again after an error, which is then not the turn's ending. */
  function keepError(): void {
    const { message } = writer.turn.ending;
    if (!message || !writer.turn.isOpen) return;
    writer.notice("warning", message);
    writer.expect(INTERRUPTED);
  }

  function modelCall(model?: unknown): void {
    keepError();
    writer.modelCall({ model: asText(model) });
  }

  /** Its author is the workflow. The node is the last step of a path such as `flow@1/fetch@2`. */
  function writeNode({ id, author, nodeInfo, output }: Fields): void {
    const node = asText(asFields(nodeInfo)["path"])?.split("/").at(-1)?.split("@")[0];
    keepError();
    const callId = writer.startCall({ id: asId(id), name: node || (asText(author) ?? "") });
    writer.endCall(callId, { output, error: failureIn(output) });
  }

  function draft(author: unknown, content: readonly Fields[]): void {
    if (!drafts.has(author)) modelCall();
    const blocks = drafts.get(author) ?? new Blocks(writer);
    drafts.set(author, blocks);
    for (const part of content.filter(({ text }) => text)) {
      const kind = kindOf(part);
      if (!blocks.get(kind)) blocks.open(kind, kind, writer.nameItem(kind));
      blocks.append(kind, part["text"]);
    }
  }

  /** Gives the parts that were not streamed. */
  function settleDraft(author: unknown, content: Fields[]): Fields[] {
    const blocks = drafts.get(author);
    drafts.delete(author);
    for (const kind of ["reasoning", "text"]) {
      const own = content.filter((part) => kindOf(part) === kind);
      blocks?.close(kind, own.map((part) => asText(part["text"]) ?? "").join(""));
    }
    return content.filter((part) => !(part["text"] && blocks?.get(kindOf(part))));
  }

  function readAgent(event: Fields, content: Fields[]): void {
    const { author } = event;
    const isSpeech = (part: Fields) =>
      !part["functionResponse"] && asFields(part["functionCall"])["name"] !== CONFIRMATION;
    const speaks = content.some(isSpeech);
    if (speaks && !drafts.has(author)) modelCall(event["modelVersion"]);
    const forHost = asList(event["longRunningToolIds"]);

    for (const part of speaks ? settleDraft(author, content) : content) {
      const call = asFields(part["functionCall"]);
      if (call["name"] === CONFIRMATION) ask(call);
      else if (part["functionResponse"]) result(camelFields(part["functionResponse"]), event);
      else parts.write(part, forHost.includes(call["id"]) ? "host" : "agent");
    }
    writer.endProse();
    // A workflow's node that is no agent says nothing, and has only its result.
    const hasOutput = event["output"] !== undefined && content.length === 0;
    if (hasOutput) writeNode(event);
    const { artifactDelta, skipSummarization } = camelFields(event["actions"]);
    for (const name of Object.keys(asFields(artifactDelta)))
      writer.put({ type: "file", id: `artifact:${name}`, name });
    writeSources(writer, event);
    writer.usageSoFar(usageOf(event["usageMetadata"]));

    const ending = endingOf(event);
    const isLast = skipSummarization === true;
    if (ending && ending.reason !== "completed") {
      if (ending.message !== writer.turn.ending.message) keepError();
      writer.startTurn();
      writer.expect(ending);
    } else if (content.some((part) => part["functionCall"])) {
      writer.expect(forHost.length > 0 ? UNKNOWN : INTERRUPTED);
    } else if (speaks || isLast || hasOutput) writer.expect(ending ?? UNKNOWN);
  }

  /** The model may speak again after it asked, and the request still stands. */
  function close(): void {
    drafts.clear();
    if (!writer.turn.isOpen || invocation === undefined) return;
    invocation = undefined;
    const { ending } = writer.turn;
    settlePause();
    writer.expect(ending);
    const isAsking = writer.requests.size > 0;
    writer.endTurn(
      isAsking && writer.turn.ending === INTERRUPTED ? UNKNOWN : undefined,
      isAsking ? { waits: true } : {},
    );
  }

  /** A session keeps the events that were taken back: those of that invocation, and all after it. */
  function rewind(target: unknown): void {
    close();
    const all = [...turnIds];
    const from = all.findIndex(([id]) => id === target);
    if (from < 0)
      return writer.skip("it rewinds to an invocation whose prompt is not in the session");
    for (const [id, turnId] of all.slice(from)) {
      turnIds.delete(id);
      writer.turn.remove(turnId);
    }
  }

  function read(event: Fields): void {
    const { compaction, rewindBeforeInvocationId } = camelFields(event["actions"]);
    if (rewindBeforeInvocationId) return rewind(rewindBeforeInvocationId);
    // A summary is kept under either author, and is nobody's speech.
    const summary = event["compactedContent"] ?? compaction;
    if (summary) return writer.notice("info", "", { kind: "compaction", details: asText(summary) });
    const isUser = event["author"] === "user" || event["inputTranscription"] !== undefined;
    // The user's speech comes in pieces, and then whole.
    if (isUser && event["partial"] === true) return;

    const content = contentOf(event);
    const isAnswer = content.some((part) => part["functionResponse"]);
    const id = event["invocationId"] || invocation || "";
    if (id !== invocation && !isAnswer && writer.turn.stage === "working") close();
    if (isUser && !isAnswer && content.length > 0 && writer.turn.stage === "working") close();
    invocation = id;
    writer.at = asTime(event["timestamp"], "s");

    if (isUser) {
      for (const { functionResponse } of content)
        if (functionResponse) result(camelFields(functionResponse), event);
      writePrompt(writer, content, { id: asId(event["id"]), turnId: asId(event["id"]) });
      const turnId = writer.turn.id;
      if (turnId && turnId === event["id"] && !turnIds.has(id)) turnIds.set(id, turnId);
    } else if (event["partial"] === true) draft(event["author"], content);
    else readAgent(event, content);
  }

  return { read, close };
}
