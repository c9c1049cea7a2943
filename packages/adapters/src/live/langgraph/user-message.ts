import { attachmentOf } from "../../formats/common/content-parts.ts";
import { asFields, asList, type Fields } from "../../writer/fields.ts";
import { encodeFile } from "../files.ts";
import { newId } from "../new-id.ts";
import type { Keyed } from "./sections.ts";

/** The form of data block that LangChain reads in both Python and JavaScript. */
export async function blockOf(file: File): Promise<Fields> {
  const { mediaType, data } = await encodeFile(file);
  const [kind = ""] = mediaType.split("/");
  return {
    type: kind === "image" || kind === "audio" ? kind : "file",
    source_type: "base64",
    mime_type: mediaType,
    data,
    metadata: { filename: file.name },
  };
}

export function contentOf(text: string, blocks: readonly unknown[]): unknown {
  if (blocks.length === 0) return text;
  return text === "" ? blocks : [{ type: "text", text }, ...blocks];
}

/** An edit changes a message's words, and keeps its files. */
export function editedContent({ fields }: Keyed, text: string): unknown {
  const files = asList(fields["content"]).filter((part) => attachmentOf(asFields(part)));
  return contentOf(text, files);
}

/** Its id is made here, so its turn has the same one before the server has seen it and ever after. */
export function userMessage(content: unknown, extras?: Fields): Keyed {
  const id = newId();
  const fields = { type: "human", id, content, ...(extras && { additional_kwargs: extras }) };
  return { role: "human", id, key: id, fields, source: fields };
}
