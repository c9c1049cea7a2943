import { attachmentOf } from "../../formats/common/content-parts.ts";
import { asFields, asList, type Fields } from "../../writer/fields.ts";
import type { Keyed } from "./sections.ts";

const STEP = 0x8000;

async function base64Of(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let text = "";
  for (let at = 0; at < bytes.length; at += STEP)
    text += String.fromCharCode(...bytes.subarray(at, at + STEP));
  return btoa(text);
}

/** The form of data block that LangChain reads in both Python and JavaScript. */
export async function blockOf(file: File): Promise<Fields> {
  const [kind = ""] = file.type.split("/");
  return {
    type: kind === "image" || kind === "audio" ? kind : "file",
    source_type: "base64",
    mime_type: file.type || "application/octet-stream",
    data: await base64Of(file),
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

/** A version 4 UUID. Pages that are not served securely have no `crypto.randomUUID`. */
export function newId(): string {
  const digits = crypto.getRandomValues(new Uint8Array(32)).values();
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replaceAll("x", () =>
    ((digits.next().value ?? 0) % 16).toString(16),
  );
}
