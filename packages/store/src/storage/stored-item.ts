import type { Attachment, Item } from "@stepfold/core";
import {
  createStreamRedactor,
  isInProgress,
  isRecord,
  jsonText,
  knownFields,
  maskedHead,
  redactValue,
  type Masking,
  type Fields,
} from "@stepfold/core/internal";
import type { StoreOptions } from "../options.ts";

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

const encoder = new TextEncoder();

function fits(text: string, limit: number): boolean {
  return text.length <= limit && (text.length * 3 <= limit || encoder.encode(text).length <= limit);
}

function firstBytes(text: string, limit: number): string {
  return text.slice(0, encoder.encodeInto(text, new Uint8Array(limit)).read);
}

/** Plain JSON, masked unless that is turned off. */
function storable(value: unknown, masking: Masking): unknown {
  return masking === false ? JSON.parse(jsonText(value) || "null") : redactValue(value, masking);
}

function shortened(value: unknown, limit: number): unknown {
  if (typeof value === "string") return firstBytes(value, limit);
  if (Array.isArray(value)) return value.map((member) => shortened(member, limit));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, shortened(field, limit)]),
  );
}

/** A value masked, then cut. Long strings go first, so that a call keeps its path or its command. */
export function bounded(value: unknown, options: StoreOptions): { value: unknown; cut: boolean } {
  const limit = options.maxStoredBytes ?? DEFAULT_MAX_BYTES;

  if (typeof value === "string") {
    const { text, omitted } = maskedHead(value, limit, options.redact);
    return fits(text, limit)
      ? { value: text, cut: omitted > 0 }
      : { value: firstBytes(text, limit), cut: true };
  }

  const whole = storable(value, options.redact);
  const json = JSON.stringify(whole);
  if (fits(json, limit)) return { value: whole, cut: false };

  for (let each = limit >> 1; each >= 64; each >>= 2) {
    const shorter = shortened(whole, each);
    if (fits(JSON.stringify(shorter), limit)) return { value: shorter, cut: true };
  }
  return { value: firstBytes(json, limit), cut: true };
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
