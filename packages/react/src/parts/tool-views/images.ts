import type { Attachment } from "@stepfold/core";
import { asFields, textAt } from "@stepfold/core/internal";

/** Blocks beyond these are left to the plain view. */
const MAX_BLOCKS = 24;

const MEDIA_BLOCK = /^(?:(?:input_)?image(?:[_-](?:url|data))?|media|file)$/;

/** An image block as MCP, Anthropic, OpenAI or the AI SDK spells it. */
function imageOf(block: unknown): Attachment | undefined {
  const type = textAt(block, "type") ?? "";
  if (!MEDIA_BLOCK.test(type)) return undefined;

  const { source, image_url, file } = asFields(block);
  const find = (...keys: string[]) =>
    [block, source, image_url, file].map((each) => textAt(each, ...keys)).find(Boolean);

  const stated = find("mimeType", "mediaType", "media_type", "mime_type") ?? textAt(file, "type");
  const mediaType = stated ?? (type.includes("image") ? "image/png" : "");
  const data = find("data", "base64");
  const url = data ? `data:${mediaType};base64,${data}` : find("url", "image_url", "uri");
  return url && mediaType.startsWith("image/") ? { url, mediaType } : undefined;
}

/** The images of an output that holds some, and whatever else it holds. */
export function imagesOf(output: unknown): { images: Attachment[]; rest: unknown[] } | undefined {
  if (typeof output === "string") {
    const mediaType = /^data:(image\/\w{3,4});base64,/.exec(output.slice(0, 30))?.[1];
    return mediaType ? { images: [{ url: output, mediaType }], rest: [] } : undefined;
  }

  const { content, value } = asFields(output);
  const blocks: readonly unknown[] = [output, content, value].find(Array.isArray) ?? [output];
  if (blocks.length > MAX_BLOCKS) return undefined;

  const found = blocks.map(imageOf);
  const images = found.filter((image) => image !== undefined);
  return images.length > 0 ? { images, rest: blocks.filter((_, at) => !found[at]) } : undefined;
}
