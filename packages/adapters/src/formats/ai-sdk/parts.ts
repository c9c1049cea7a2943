import type { ActivityEvent, Attachment, SourceItem } from "@stepfold/core";
import { digest, isRecord } from "@stepfold/core/internal";
import { asFields, asId, asList, asNumber, asText, type Fields } from "../../writer/fields.ts";

// Readers for the parts of a `UIMessage`, and for the chunks that have the same shape.

/**
 * The SDK has no cancelled state, so a cancelled call is saved as a denial with this reason. The
 * model reads it too. Saved conversations hold it, so it must never change.
 */
export const CANCEL_REASON = "The user cancelled the run before this call was made.";

/** Likewise, the error of a call that was stopped before its result came. */
export const STOP_ERROR = "The user stopped the run before this call reported a result.";

/** Likewise, the error of a call whose run broke off before its result came. */
export const LOST_ERROR =
  "The run broke off before this call reported a result. It may have run, so check before repeating it.";

/** Likewise, the error of a call that was open at a reload. The page may yet put a result in its place. */
export const UNCLAIMED_ERROR =
  "This call had no result when the page was closed. It may have run, so check before repeating it.";

/** Likewise, the reason of a request whose run ended before the agent had an answer to it. */
export const EXPIRED_REASON = "The run ended before this call was approved, so it was not made.";

/** What became of a call that is saved with these words, as its error or its request's reason. */
export const SET_ASIDE = new Map<unknown, "cancelled" | "interrupted">([
  [CANCEL_REASON, "cancelled"],
  [STOP_ERROR, "cancelled"],
  [LOST_ERROR, "interrupted"],
  [UNCLAIMED_ERROR, "interrupted"],
  [EXPIRED_REASON, "interrupted"],
]);

/** The kinds of part whose chunk is the part itself. */
export const WHOLE_PART =
  /^(?:source-url|source-document|file|reasoning-file|steering-message|custom)$|^data-/;

export function isMessage(record: unknown): record is Fields {
  return isRecord(record) && typeof record["role"] === "string" && Array.isArray(record["parts"]);
}

export function partsOf(message: unknown): Fields[] {
  return asList(asFields(message)["parts"]).map(asFields);
}

export function isCall({ type }: Fields): boolean {
  return type === "dynamic-tool" || (typeof type === "string" && type.startsWith("tool-"));
}

/** The parts since the model was last called. */
export function lastStepOf(message: unknown): Fields[] {
  const parts = partsOf(message);
  return parts.slice(parts.findLastIndex((part) => part["type"] === "step-start") + 1);
}

/** A server that gives a resumed answer a new id makes the SDK keep both the old and the new. */
export function continues(later: Fields, earlier: Fields): boolean {
  if (later["id"] !== undefined && later["id"] === earlier["id"]) return true;

  const before = partsOf(earlier);
  const after = partsOf(later);
  return (
    before.some((part) => part["toolCallId"] !== undefined) &&
    before.every((part, index) =>
      ["type", "toolCallId", "text"].every((key) => part[key] === after[index]?.[key]),
    )
  );
}

export function attachmentOf(part: Fields): Attachment {
  return {
    name: asText(part["filename"]),
    mediaType: asText(part["mediaType"]),
    url: asText(part["url"]),
  };
}

export function userEvent(message: Fields, id: string): ActivityEvent & { type: "user" } {
  const parts = partsOf(message);
  const texts = parts.filter(({ type }) => type === "text").map(({ text }) => asText(text) ?? "");
  const files = parts.filter(({ type }) => type === "file").map(attachmentOf);
  return {
    type: "user",
    id,
    text: texts.join("\n\n"),
    attachments: files.length > 0 ? files : undefined,
  };
}

/** A page has one id however often it is found or cited. */
export function sourceOf(source: Fields, quote?: unknown): SourceItem {
  const url = asText(source["url"]);
  const title = asText(source["title"]) ?? asText(source["filename"]);
  const key = url ?? title ?? asId(source["sourceId"] ?? source["id"]) ?? "";
  return { type: "source", id: `source-${digest(key)}`, url, title, quote: asText(quote) };
}

/** One field of the metadata that a provider adds, whichever provider it is. */
export function providerField(metadata: unknown, key: string): unknown {
  if (!isRecord(metadata)) return undefined;
  return Object.values(metadata)
    .map((fields) => asFields(fields)[key])
    .find((value) => value !== undefined);
}

/** Usage and model are not in the protocol. These are the names that the SDK's guide gives them. */
export function usageEvent(metadata: unknown): ActivityEvent | undefined {
  const { totalUsage, usage, model } = asFields(metadata);
  const figures = asFields(totalUsage ?? usage);
  const input = asNumber(figures["inputTokens"]);
  const outputTokens = asNumber(figures["outputTokens"]);
  if (input === undefined && outputTokens === undefined && !asText(model)) return undefined;

  const details = asFields(figures["inputTokenDetails"]);
  const cacheReadTokens = asNumber(details["cacheReadTokens"] ?? figures["cachedInputTokens"]);
  const cacheWriteTokens = asNumber(details["cacheWriteTokens"]);
  const cached = (cacheReadTokens ?? 0) + (cacheWriteTokens ?? 0);

  return {
    type: "usage",
    model: asText(model),
    // In version 5, some providers leave cached tokens out of the input already.
    inputTokens: input !== undefined && input >= cached ? input - cached : input,
    outputTokens,
    cacheReadTokens,
    cacheWriteTokens,
  };
}
