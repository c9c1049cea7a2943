import type { Attachment } from "@stepfold/core";
import { asFields, asText, type Fields } from "../../writer/fields.ts";

const MEDIA = ["image", "video", "audio", "document"];

/**
 * Bytes as a binary string. The SDK gives a `Uint8Array`, which JSON turns into an object keyed by
 * position, or for a `Buffer` into `{ data }`. The wire has base64, and so has a Strands session, in `data`.
 */
export function bytesOf(given: unknown): string {
  const bytes = asFields(given)["data"] ?? given ?? "";
  if (typeof bytes !== "string")
    return Object.values(bytes)
      .map((byte) => String.fromCharCode(Number(byte) & 255))
      .join("");
  try {
    return atob(bytes);
  } catch {
    return "";
  }
}

export function fileOf(kind: string, { name, format }: Fields, base64: string): Attachment {
  const mediaType = kind === "document" ? undefined : `${kind}/${asText(format) ?? "*"}`;
  const url = base64 && mediaType ? `data:${mediaType};base64,${base64}` : undefined;
  return { name: asText(name), mediaType, url };
}

export function attachmentOf(block: Fields): Attachment | undefined {
  const kind = MEDIA.find((key) => block[key]);
  if (!kind) return undefined;
  const media = asFields(block[kind]);
  const { bytes } = asFields(kind === "document" ? undefined : media["source"]);
  return fileOf(kind, media, asText(asFields(bytes)["data"] ?? bytes) ?? btoa(bytesOf(bytes)));
}
