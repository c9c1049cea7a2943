import { asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { COMPLETED, INTERRUPTED, UNKNOWN } from "../../writer/turn-tracker.ts";
import type { Writer } from "../../writer/writer.ts";
import { camelFields } from "../common/camel-fields.ts";
import { partsOf, textOf, typedParts, writePrompt, type PartWriter } from "./parts.ts";
import { finishEnding, usageOf, writeSources } from "./response.ts";

/** The exchange that Gemini CLI's older checkpoints begin with. Nobody said it. */
const SETUP = "This is the Gemini CLI. We are setting up the context for our chat.";
const SETUP_REPLY = "Got it. Thanks for the context!";

/** Reads the API itself: the chunks of a response, and the contents of a history. */
export function readApi(writer: Writer, parts: PartWriter) {
  let response: { readonly id: string | undefined; isOver: boolean } | undefined;
  let lastRole: unknown;

  function startResponse(id: string | undefined, model: unknown) {
    // Only a call carries a turn past the end of a response.
    if (response?.isOver && !writer.calls.awaitsHost) writer.endTurn();
    writer.modelCall({ id, model: asText(model) });
    return { id, isOver: false };
  }

  return {
    chunk(chunk: Fields): void {
      const candidates = asList(chunk["candidates"]).map(camelFields);
      const candidate = candidates.find(({ index }) => !index) ?? {};
      if (candidates.some(({ index }) => index)) writer.unread("another candidate");
      const content = partsOf(camelFields(candidate["content"])["parts"]);
      const { blockReason, blockReasonMessage } = camelFields(chunk["promptFeedback"]);

      const id = asId(chunk["responseId"]);
      const isNext = id ? id !== response?.id : response?.isOver && content.length > 0;
      if (!response || isNext || !writer.turn.isOpen)
        response = startResponse(id, chunk["modelVersion"]);
      lastRole = undefined;

      for (const part of content) parts.write(part, "host");
      writeSources(writer, candidate);
      writer.usageSoFar(usageOf(chunk["usageMetadata"]));

      const ending = blockReason
        ? { reason: "refused" as const, message: asText(blockReasonMessage) }
        : finishEnding(candidate["finishReason"], candidate["finishMessage"]);
      if (!ending) return;
      response.isOver = true;
      writer.expect(ending === COMPLETED && writer.calls.awaitsHost ? UNKNOWN : ending);
    },

    content({ role, parts: given }: Fields): void {
      if (role === "system") return;
      const content = partsOf(given);
      const opening = writer.turn.stage === "unused" ? textOf(content) : "";
      if (opening.startsWith(SETUP) || opening === SETUP_REPLY) return;
      response = undefined;

      if (role === "model" || role === "assistant") {
        // The SDK's chat history keeps each streamed chunk as a content of its own.
        if (lastRole !== role) writer.modelCall();
        for (const part of content) parts.write(part, "host");
        writer.expect(content.at(-1)?.["functionResponse"] ? INTERRUPTED : UNKNOWN);
      } else {
        for (const part of content) if (part["functionResponse"]) parts.write(part, "host");
        writePrompt(writer, typedParts(content));
      }
      lastRole = role;
    },
  };
}
