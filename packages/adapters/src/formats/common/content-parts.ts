import type { Attachment, SourceItem } from "@stepfold/core";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import type { ProseWriter } from "../../writer/prose-writer.ts";
import type { UserFacts, Writer } from "../../writer/writer.ts";

// Message content as OpenAI's two APIs and LangChain write it: a string, or a list of parts.

const MEDIA_PART = /^(?:input_)?(?:image|image_url|file|audio|video|video_url|document)$/;

export function contentText(content: unknown, separator = ""): string {
  if (typeof content === "string") return content;
  return asList(content)
    .map((part) => asText(part) ?? asText(asFields(part)["text"]))
    .filter((text) => text !== undefined)
    .join(separator);
}

export function attachmentOf(part: Fields): Attachment | undefined {
  const type = asText(part["type"]) ?? "";
  if (!MEDIA_PART.test(type)) return undefined;

  // The details are in the part, in a field named after its type, or in its `source`.
  const media = { ...part, ...asFields(part["source"]), ...asFields(part[type]) };
  const mediaType = asText(media["mime_type"] ?? media["mimeType"] ?? media["media_type"]);
  const base64 = media["type"] !== "text" && asText(media["base64"] ?? media["data"]);
  const url =
    asText(media["url"] ?? media["image_url"] ?? media["file_url"]) ??
    (base64 && mediaType ? `data:${mediaType};base64,${base64}` : undefined);
  const name = asText(media["filename"] ?? asFields(media["metadata"])["filename"]);

  return {
    ...(name && { name }),
    ...(mediaType && { mediaType }),
    ...(url && { url }),
  };
}

export function userContent(content: unknown): { text: string; attachments?: Attachment[] } {
  const text = contentText(content, "\n\n");
  const attachments = asList(content).flatMap((part) => attachmentOf(asFields(part)) ?? []);
  return attachments.length > 0 ? { text, attachments } : { text };
}

/** Writes a user's message, even an empty one. */
export function writeUser(writer: Writer, content: unknown, facts: UserFacts): void {
  countOtherParts(writer, content);
  const { text, attachments } = userContent(content);
  writer.user(text, { ...facts, attachments });
}

/** Its id is its address, so a page that is cited twice is listed once. */
export function sourceOf(citation: unknown): SourceItem | undefined {
  const fields = asFields(asFields(citation)["url_citation"] ?? citation);
  const url = asId(asText(citation) ?? fields["url"]);
  const title = asId(fields["title"] ?? fields["filename"] ?? fields["document_title"]);
  const quote = asId(fields["cited_text"] ?? fields["citedText"]);
  const address = url ?? title ?? asId(fields["document_index"]);
  if (address === undefined) return undefined;

  return {
    type: "source",
    id: `source:${address}`,
    ...(url && { url }),
    ...(title && { title }),
    ...(quote && { quote }),
  };
}

export function cite(writer: ProseWriter, citation: unknown): void {
  const source = sourceOf(citation);
  if (source) writer.put(source);
}

/** Python writes bytes in the URL-safe alphabet, which a data address does not take. */
export function dataUrl(mediaType: string | undefined, bytes: unknown): string | undefined {
  const base64 = asText(bytes)?.replaceAll("-", "+").replaceAll("_", "/");
  return base64 ? `data:${mediaType ?? ""};base64,${base64}` : undefined;
}

/** Another format's message: it has a role like anyone's, and its words are not in `content`. */
export function holdsParts({ role, content, parts }: Fields): boolean {
  return role !== undefined && !content && asList(parts).length > 0;
}

/** Counts the parts of a message that say something, and are neither a text nor a file. */
export function countOtherParts(writer: Writer, content: unknown): void {
  for (const part of asList(content).map(asFields))
    if (typeof part["text"] !== "string" && !attachmentOf(part)) writer.unreadIfContent(part);
}
