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
import { outcomeOf, partsOf, writePrompt, type PartWriter } from "./parts.ts";
import { finishEnding, usageOf, writeSources } from "./response.ts";

const CONFIRMATION = "adk_request_confirmation";
const kindOf = (part: Fields): ProseKind => (part["thought"] ? "reasoning" : "text");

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
  const drafts = new Map<unknown, Partial<Record<ProseKind, string>>>();
  const denied = new Set<string | undefined>();
  let invocation: unknown;

  function ask({ id, args }: Fields): void {
    const { originalFunctionCall, toolConfirmation } = camelFields(args);
    const { id: callId, name, args: input } = asFields(originalFunctionCall);
    const call = writer.calls.get(asId(callId));
    writer.startTurn();
    writer.ask(asId(id) ?? writer.nameItem("request"), {
      ...(call ? { callId: call.id } : { toolName: asText(name), input }),
      message: asId(asFields(toolConfirmation)["hint"]),
    });
  }

  function answer({ id, response }: Fields): void {
    // ADK's own web page wraps the answer in JSON text.
    const wrapped = asText(asFields(response)["response"]);
    const { confirmed } = asFields(wrapped ? parsedOrText(wrapped) : response);
    const request = writer.requests.get(asId(id) ?? "");
    if (!request) return;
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
    const isDenied = (id && denied.delete(id)) || outcome.error === "This tool call is rejected.";
    parts.result(response, isDenied ? { ...outcome, status: "denied" } : outcome);
  }

  function draft(author: unknown, content: readonly Fields[]): void {
    if (!drafts.has(author)) writer.modelCall();
    const ids = drafts.get(author) ?? {};
    drafts.set(author, ids);
    for (const part of content) {
      const kind = kindOf(part);
      if (part["text"])
        writer.write(kind, asText(part["text"]), (ids[kind] ??= writer.nameItem(kind)));
    }
  }

  /** Gives the parts that were not streamed. */
  function settleDraft(author: unknown, content: Fields[]): Fields[] {
    const ids = drafts.get(author) ?? {};
    drafts.delete(author);
    for (const kind of ["reasoning", "text"] as const) {
      const id = ids[kind];
      if (!id) continue;
      const own = content.filter((part) => kindOf(part) === kind);
      writer.restate(kind, id, own.map((part) => asText(part["text"]) ?? "").join(""));
      writer.endProse(id);
    }
    return content.filter((part) => !(part["text"] && ids[kindOf(part)]));
  }

  function readAgent(event: Fields, content: Fields[]): void {
    const { author } = event;
    const isSpeech = (part: Fields) =>
      !part["functionResponse"] && asFields(part["functionCall"])["name"] !== CONFIRMATION;
    const speaks = content.some(isSpeech);
    if (speaks && !drafts.has(author)) writer.modelCall({ model: asText(event["modelVersion"]) });
    const forHost = asList(event["longRunningToolIds"]);

    for (const part of speaks ? settleDraft(author, content) : content) {
      const call = asFields(part["functionCall"]);
      if (call["name"] === CONFIRMATION) ask(call);
      else if (part["functionResponse"]) result(camelFields(part["functionResponse"]), event);
      else parts.write(part, forHost.includes(call["id"]) ? "host" : "agent");
    }
    writer.endProse();
    writeSources(writer, event);
    writer.usageSoFar(usageOf(event["usageMetadata"]));

    const ending = endingOf(event);
    const isLast = camelFields(event["actions"])["skipSummarization"] === true;
    if (ending && ending.reason !== "completed") {
      writer.startTurn();
      writer.expect(ending);
    } else if (content.some((part) => part["functionCall"])) {
      writer.expect(forHost.length > 0 ? UNKNOWN : INTERRUPTED);
    } else if (speaks || isLast) writer.expect(ending ?? UNKNOWN);
  }

  /** The model may speak again after it asked, and the request still stands. */
  function close(): void {
    drafts.clear();
    if (!writer.turn.isOpen || invocation === undefined) return;
    const isAsking = writer.requests.all().length > 0;
    writer.endTurn(
      isAsking && writer.turn.ending === INTERRUPTED ? UNKNOWN : undefined,
      isAsking ? { waits: true } : {},
    );
  }

  function read(event: Fields): void {
    const content = partsOf(camelFields(event["content"])["parts"]);
    const isAnswer = content.some((part) => part["functionResponse"]);
    const id = event["invocationId"] || invocation || "";
    if (id !== invocation && !isAnswer && writer.turn.stage === "working") close();
    invocation = id;

    const isUser = event["author"] === "user";
    if (isUser && !isAnswer && content.length > 0 && writer.turn.stage === "working") close();
    writer.at = asTime(event["timestamp"], "s");

    if (isUser) {
      for (const { functionResponse } of content)
        if (functionResponse) result(camelFields(functionResponse), event);
      writePrompt(writer, content, { id: asId(event["id"]) });
    } else if (event["partial"] === true) draft(event["author"], content);
    else readAgent(event, content);
  }

  return { read, close };
}
