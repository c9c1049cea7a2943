import type { Usage } from "@stepfold/core";
import { reasonFor } from "../../writer/endings.ts";
import { asAmount, asList, asText, type Fields } from "../../writer/fields.ts";
import { COMPLETED, type Ending } from "../../writer/turn-tracker.ts";
import type { Writer } from "../../writer/writer.ts";
import { camelFields } from "../common/camel-fields.ts";
import { sourceOf } from "../common/content-parts.ts";

/** Gemini counts cached tokens as input too. */
export function tokensOf(input: unknown, output: unknown, cached: unknown): Usage | undefined {
  const [all, outputTokens, cacheReadTokens] = [input, output, cached].map(asAmount);
  if (all === undefined && outputTokens === undefined) return undefined;
  const inputTokens = all && Math.max(0, all - (cacheReadTokens ?? 0));
  return { inputTokens, outputTokens, cacheReadTokens };
}

export function usageOf(metadata: unknown): Usage | undefined {
  const { promptTokenCount, candidatesTokenCount, cachedContentTokenCount } = camelFields(metadata);
  return tokensOf(promptTokenCount, candidatesTokenCount, cachedContentTokenCount);
}

/** Every finish reason but `STOP` says that the answer fell short. */
export function finishEnding(reason: unknown, message?: unknown): Ending | undefined {
  const word = asText(reason)?.toUpperCase();
  if (!word || word === "FINISH_REASON_UNSPECIFIED") return undefined;
  if (word === "STOP") return COMPLETED;
  if (word === "CONTINUATION") return { reason: "max-tokens" };

  const known = reasonFor(word.replace(/^IMAGE_/, ""));
  const isPlain = known !== undefined && known !== "error";
  return { reason: known ?? "error", message: asText(message) ?? (isPlain ? undefined : word) };
}

/** Lists what a grounded answer drew on, and what it cites. */
export function writeSources(
  writer: Writer,
  { groundingMetadata, citationMetadata, urlContextMetadata }: Fields,
): void {
  if (!groundingMetadata && !citationMetadata && !urlContextMetadata) return;
  const chunks = asList(camelFields(groundingMetadata)["groundingChunks"]).map(camelFields);
  const { citations, citationSources } = camelFields(citationMetadata);
  const places = chunks.map(
    ({ web, retrievedContext, maps, image }) => web ?? retrievedContext ?? maps ?? image,
  );
  const fetched = asList(camelFields(urlContextMetadata)["urlMetadata"])
    .map(camelFields)
    .filter(({ urlRetrievalStatus }) => urlRetrievalStatus === "URL_RETRIEVAL_STATUS_SUCCESS");

  for (const place of [...places, ...fetched, ...asList(citations ?? citationSources)]) {
    const { uri, sourceUri, retrievedUrl, title } = camelFields(place);
    const source = sourceOf({ url: uri ?? sourceUri ?? retrievedUrl, title });
    if (source) writer.put(source);
  }
}
