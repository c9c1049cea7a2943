import type { Attachment } from "@stepfold/core";
import { asId, asText, type Fields } from "../../writer/fields.ts";
import { camelFields } from "../common/camel-fields.ts";
import { attachmentOf } from "../common/content-parts.ts";

/** A tracer that hides or cuts a file leaves a word in its place, which is no address. */
const addressOf = (url: unknown) => (/^\w\w*:/.test(asText(url) ?? "") ? asText(url) : undefined);

/** A part that is an image or another file, in either convention or in a provider's own shape. */
export function fileOf(given: Fields): Attachment | undefined {
  const part = camelFields(given);
  const { type, inlineData, fileData } = part;
  const isOwn = type === "blob" || type === "uri" || (type === "file" && "modality" in part);

  if (isOwn || inlineData || fileData) {
    const media = camelFields(inlineData ?? fileData ?? part);
    const { mimeType, content, data = content, fileUri, uri = fileUri, fileId } = media;
    const mediaType = asText(mimeType);
    const url = asId(data) ? `data:${mediaType ?? ""};base64,${asText(data)}` : addressOf(uri);
    return { name: asId(fileId), mediaType, url };
  }

  const file = attachmentOf(given);
  return file && { ...file, url: addressOf(given["image.image.url"] ?? file.url) };
}
