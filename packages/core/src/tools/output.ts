import { STRING_OR_NUMBER } from "../timeline/exact-json.ts";
import { isRecord } from "../timeline/values.ts";

const TEXT_TYPES: readonly unknown[] = ["text", "input_text", "output_text"];

function isTextBlock(block: unknown): block is { text: string } {
  return isRecord(block) && TEXT_TYPES.includes(block["type"]) && typeof block["text"] === "string";
}

/** The text of an output that is text, in any of the usual wrappings. */
export function outputText(output: unknown): string | undefined {
  if (typeof output === "string") return output;

  const blocks = isRecord(output) && !output["structuredContent"] ? output["content"] : output;
  if (Array.isArray(blocks) && blocks.length > 0 && blocks.every(isTextBlock)) {
    return blocks.map((block) => block.text).join("\n");
  }

  if (!isRecord(output) || typeof output["stdout"] !== "string") return undefined;
  const { stdout, stderr } = output;
  return [stdout, stderr].filter((stream) => typeof stream === "string" && stream).join("\n");
}

/** Stands where a part of a text was left out when it was saved. */
export const CUT_MARK = "[…]";

export function countLines(text: string): number {
  if (text === "") return 0;

  let count = text.endsWith("\n") ? 0 : 1;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

// oxlint-disable-next-line no-control-regex
const TERMINAL_CODES = /\u001b(?:\[[0-?]*[ -/]*[@-~]|\][^\u0007\u001b\n]*(?:\u0007|\u001b\\)?)/g;

/** Without the escape sequences that colour a terminal and move its cursor. */
export function withoutTerminalCodes(text: string): string {
  return text.replace(TERMINAL_CODES, "");
}

/** Longer text is not worth the pause that parsing it would cause. */
const PARSE_LIMIT = 1_000_000;

/** An id too long for a number would lose its last digits, so it is read as a string. */
function withLongNumbersQuoted(json: string): string {
  if (!/\d{16}/.test(json)) return json;
  return json.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d{16}\d*$/.test(token) ? `"${token}"` : token,
  );
}

/** The object or list that a text holds as JSON, for display. `prepare` sees the text first. */
export function parsedJson(text: string, prepare = (json: string) => json): unknown {
  if (text.length > PARSE_LIMIT || !/^\s*[[{]/.test(text) || !/[\]}]$/.test(text.trimEnd()))
    return undefined;

  try {
    return JSON.parse(withLongNumbersQuoted(prepare(text)));
  } catch {
    return undefined;
  }
}
