import type { Attachment, Item } from "@stepfold/core";
import {
  createStreamRedactor,
  isInProgress,
  jsonText,
  knownFields,
  masked,
  maskedHead,
  parseExact,
  redactValue,
  type Masking,
  type Fields,
} from "@stepfold/core/internal";
import type { StoreOptions } from "../options/options.ts";
import { isPatch } from "./cut/patch.ts";
import { fits, joinEnds } from "./cut/text.ts";
import { cutText, cutValue } from "./cut/value.ts";

const DEFAULT_MAX_BYTES = 16_384;

/** Fields that identify an item or hold one of our own words. Masking could only damage them. */
const AS_THEY_ARE = /^(?:id|[a-z]+Id|type|status|name|toolName|options|scopes)$/;

/** Fields that can be any size. */
const BOUNDED = new Set([
  "input",
  "inputText",
  "output",
  "error",
  "changes",
  "data",
  "response",
  "details",
]);

/** Of a text that is longer than two of these, only its two ends are read and masked. */
const END_READ = 200_000;

/** Plain JSON, masked unless that is turned off. */
function storable(value: unknown, masking: Masking): unknown {
  return masking === false
    ? parseExact(jsonText(value) || "null", String)
    : redactValue(value, masking);
}

/** A value masked, then cut to its two ends, or for an edit to its hunks. */
export function bounded(value: unknown, options: StoreOptions): { value: unknown; cut: boolean } {
  const limit = options.maxStoredBytes ?? DEFAULT_MAX_BYTES;
  const reach = END_READ + limit;

  if (typeof value === "string" && value.length > 2 * reach && !isPatch(value)) {
    const start = maskedHead(value, limit, options.redact).text;
    // What is read may begin in the middle of a secret, so its first half is never kept.
    const end = masked(value.slice(-reach), options.redact);
    return { value: joinEnds(start, end.slice(end.length >> 1), limit), cut: true };
  }

  const whole = storable(value, options.redact);
  const text = typeof whole === "string" ? whole : JSON.stringify(whole);
  if (fits(text, limit)) return { value: whole, cut: false };
  return { value: whole === text ? cutText(text, limit) : cutValue(whole, text, limit), cut: true };
}

/** A file that is inlined in its URL keeps only its name, once it is over the limit. */
function withoutLargeData({ name, mediaType, url }: Attachment, options: StoreOptions): Attachment {
  const isLarge = url !== undefined && url.length > (options.maxStoredBytes ?? DEFAULT_MAX_BYTES);
  return { name, mediaType, url: isLarge ? undefined : url };
}

/** An item as it is saved: messages as they are, and steps masked and cut. */
export function storedItem(item: Item, options: StoreOptions): Fields {
  const fields = knownFields(item);

  if (item.type === "text") return fields;
  if (item.type === "user") {
    return {
      ...fields,
      attachments: item.attachments?.map((file) => withoutLargeData(file, options)),
    };
  }
  if (item.type === "file") Object.assign(fields, withoutLargeData(item, options));
  if (item.type === "reasoning" && (item.redacted || options.storeReasoning === false)) {
    // It keeps its place, and with that its topic's id and name.
    return { ...fields, text: "", redacted: item.redacted || /\S/.test(item.text) };
  }

  for (const [key, given] of Object.entries(fields)) {
    if (given === undefined || AS_THEY_ARE.test(key)) continue;

    // A text that is still growing may end in half a secret, which no pattern would match.
    const grows = isInProgress(item) && (key === "text" || key === "inputText" || key === "output");
    const value =
      grows && typeof given === "string" && options.redact !== false
        ? createStreamRedactor(options.redact)(given, true)
        : given;

    if (!BOUNDED.has(key)) {
      fields[key] = storable(value, options.redact);
      continue;
    }

    const result = bounded(value, options);
    fields[key] = key === "changes" && !Array.isArray(result.value) ? undefined : result.value;
    if (result.cut) fields["truncated"] = true;
  }
  return fields;
}
