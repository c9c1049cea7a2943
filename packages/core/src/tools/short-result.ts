import { counted } from "../display/formats.ts";
import { masked, maskedHead, maskedLine, type Masking } from "../display/masked-text.ts";
import { isBlank } from "../timeline/progress.ts";
import type { ToolCall } from "../timeline/tool.ts";
import { asFields, lookUp } from "../timeline/values.ts";
import { dataResult } from "./data-result.ts";
import { askHost, describeTool, type ToolOptions } from "./describe-tool.ts";
import { countLines, outputText, parsedJson, withoutTerminalCodes } from "./output.ts";
import { capitalized } from "./verbs.ts";
import type { ToolAction } from "./wording.ts";

/** A result in a few words. A count is kept as a number, so that it can be translated. */
export type ShortResult =
  | { readonly type: "lines" | "results" | "rows" | "started"; readonly count: number }
  | { readonly type: "text"; readonly text: string };

/** What these return only repeats that they worked. */
const SILENT: readonly ToolAction[] = ["edit", "write", "delete", "move", "plan", "think", "stop"];

/** Above this size an output is counted rather than quoted, since a quote must be masked in context. */
const QUOTE_LIMIT = 4000;

function linesOf(text: string, masking: Masking): string[] {
  const head = maskedHead(
    withoutTerminalCodes(text.slice(0, QUOTE_LIMIT * 4)),
    QUOTE_LIMIT,
    masking,
  );
  // A carriage return writes over what came before it in its line.
  const lines = head.text.split(/\r*\n/).map((line) => line.slice(line.lastIndexOf("\r") + 1));
  return lines.filter((line) => !isBlank(line));
}

/** What a result says of its own failure: a message in its data, or else what it printed. */
function complaintIn(output: unknown, masking: Masking): string {
  const text = outputText(output);
  const isSmall = text !== undefined && text.length <= QUOTE_LIMIT;
  const data = (isSmall && parsedJson(masked(text, masking))) || output;

  const { error, message, reason, stderr, stdout, output: printed, content } = asFields(data);
  const stated = [error, asFields(error)["message"], message, reason];
  const streams = [stderr, stdout, printed].filter((each) => typeof each === "string").join("\n");
  const blocks = Array.isArray(content)
    ? content.map((block) => asFields(block)["text"])
    : [content];

  const found = [...stated, streams, ...blocks].find(
    (each) => typeof each === "string" && !isBlank(each),
  );
  return typeof found === "string" ? found : typeof stdout === "string" ? "" : (text ?? "");
}

/** One line that says why a call failed or was refused; empty where the source did not say. */
export function failureReason(
  call: ToolCall,
  masking: Masking,
  exitCode = (code: number) => `exit code ${code}`,
): string {
  const lines = linesOf(complaintIn(call.error || call.output, masking), masking);

  // An exit code alone explains little. In what a command printed, the cause is seldom the first line.
  const printedCode = /^exit code:? \d+$/i.test(lines[0]?.trim() ?? "") ? lines.shift() : undefined;
  const stated = call.status === "failed" && call.exitCode;
  const code = stated ? capitalized(exitCode(stated)) : printedCode;
  const isPrinted = code !== undefined || !call.error;
  const at = Math.max(
    0,
    isPrinted ? lines.findIndex((line) => /error|fail|fatal|✗/i.test(line)) : 0,
  );
  // A line such as "Script error:" only announces the next.
  const cause = lines.slice(at, at + (lines[at]?.trimEnd().endsWith(":") ? 2 : 1)).join(" ");
  return maskedLine([code ?? [], cause || []].flat().join(": "), false);
}

/** The result of a call that succeeded, where there is something worth saying. */
export function shortResult(call: ToolCall, options: ToolOptions = {}): ShortResult | undefined {
  const { output } = call;
  const { redact } = options;

  if (call.isOnlyStarted) return { type: "started", count: 1 };

  // What is left of an output that was cut would give a count that is not true.
  if (call.truncated) return undefined;

  const custom = askHost(lookUp(options.tools, call.name)?.result, output);
  if (custom !== undefined) return quote(maskedLine(custom, redact));

  const tool = describeTool(call, options);
  const { action } = tool;
  if (output === undefined || SILENT.includes(action)) return undefined;

  const text = outputText(output);

  // A file or what a command printed is counted in lines, even where it is JSON.
  const mayBeData = text === undefined || action === "other" || tool.kind === "search";
  const result = mayBeData ? dataResult(output, tool, redact) : null;
  return result === null ? fromText(text ?? "", action, redact) : result;
}

function quote(text: string): ShortResult | undefined {
  return text ? { type: "text", text } : undefined;
}

function fromText(text: string, action: ToolAction, masking: Masking): ShortResult | undefined {
  if (isBlank(text)) return undefined;

  if (action === "read") {
    // Agents append notes to a file's numbered lines.
    const notes = text.lastIndexOf("<system-reminder>");
    return { type: "lines", count: countLines(notes > 0 ? text.slice(0, notes).trimEnd() : text) };
  }

  const count = countLines(text.trim());
  const isQuotable = text.length <= QUOTE_LIMIT && (count === 1 || action === "execute");
  if (!isQuotable) return action === "agent" ? undefined : { type: "lines", count };

  // A command gives its verdict last, but the end of a listing or a file says nothing.
  const last = linesOf(text, masking).at(-1) ?? "";
  const isVerdict = /\d+ (?:tests? )?(?:pass|fail|error|warning|files? changed)/i.test(last);
  return count === 1 || isVerdict ? quote(maskedLine(last, false)) : { type: "lines", count };
}

export const shortResultWords = {
  lines: counted("# line"),
  results: counted("# result"),
  rows: counted("# row"),
  started: (_count: number): string => "started in the background",
};
