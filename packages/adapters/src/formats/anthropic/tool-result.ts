import type { FileItem } from "@stepfold/core";
import { isRecord } from "@stepfold/core/internal";
import { asFields, asList, asNumber, asText, type Fields } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import { textOf } from "./content.ts";

/** How a call went, by its result block. A plain result has no status, so a denial stands. */
export function outcomeOf(block: Fields): Outcome {
  const { content } = block;
  if (block["is_error"] === true) return { error: textOf(content) };
  if (block["type"] === "tool_result") return { output: content };

  const result = asFields(content);
  if (asText(result["type"])?.endsWith("_error"))
    return { error: asText(result["error_message"]) || (asText(result["error_code"]) ?? "") };

  const exitCode = asNumber(result["return_code"]);
  const output = Array.isArray(content) ? content.map(readable) : readable(content);
  return { output, exitCode, status: exitCode ? "failed" : "succeeded" };
}

function readable(value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([key]) => !key.startsWith("encrypted_")));
}

/** The files that executed code left behind. They are known only by their Files API ids. */
export function filesOf(block: Fields): FileItem[] {
  return asList(asFields(block["content"])["content"]).flatMap((output) => {
    const name = asText(asFields(output)["file_id"]);
    return name ? { type: "file", id: `file:${name}`, name } : [];
  });
}
