import type { Item } from "@stepfold/core";
import { isRecord, withoutTerminalCodes } from "@stepfold/core/internal";

/** What an item says, as against its ids, kind and state. */
const FIELDS =
  "text name title target input inputText output error changes rationale markdown entries message details url quote data".split(
    " ",
  );

function collect(value: unknown, texts: string[]): void {
  if (typeof value === "string") texts.push(value);
  else if (typeof value === "number") texts.push(String(value));
  else if (Array.isArray(value)) for (const part of value) collect(part, texts);
  else if (isRecord(value)) collect(Object.values(value), texts);
}

/** All that a search looks at in an item. */
export function textOf(item: Item): string {
  const texts: string[] = [];
  for (const field of FIELDS) collect(Reflect.get(item, field), texts);

  const text = texts.join("\n");
  return text.includes("\u001b") ? withoutTerminalCodes(text) : text;
}

/** The form in which texts are compared. Lower case alone would give a Greek sigma two forms. */
export function folded(text: string): string {
  return text.normalize().toLowerCase().replaceAll("ς", "σ");
}
