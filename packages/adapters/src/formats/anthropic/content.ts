import type { Attachment } from "@stepfold/core";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { attachmentOf, contentText } from "../common/content-parts.ts";

/** A message's `content` is a list of blocks, or a string that stands for one text block. */
export function blocksOf(content: unknown): Fields[] {
  return typeof content === "string"
    ? [{ type: "text", text: content }]
    : asList(content).map(asFields);
}

export const textOf = (content: unknown): string => contentText(content, "\n");

/** `tool_use` is run by the host; `server_tool_use` and `mcp_tool_use` by the provider. */
export function isCall(block: Fields): boolean {
  return asText(block["type"])?.endsWith("tool_use") ?? false;
}

/** The call that a block answers. Result types are an open set, so the type is not consulted. */
export function answeredCall(block: Fields): string | undefined {
  return asId(block["tool_use_id"]);
}

const ATTACHED = new Set<unknown>(["image", "document", "container_upload"]);

export function attachmentsOf(blocks: readonly Fields[]): Attachment[] | undefined {
  const attached = blocks.filter((block) => ATTACHED.has(block["type"]));
  if (attached.length === 0) return undefined;

  return attached.map((block) => ({
    name: asText(block["title"] ?? asFields(block["source"])["file_id"] ?? block["file_id"]),
    ...attachmentOf(block),
  }));
}
