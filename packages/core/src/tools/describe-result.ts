import { approvalMethodOf } from "../approvals/methods.ts";
import { approvalOf } from "../timeline/links.ts";
import { maskedValue } from "../display/masked-text.ts";
import { formatDuration } from "../display/duration.ts";
import type { ApprovalMethod } from "../timeline/approval.ts";
import type { ToolItem } from "../timeline/item.ts";
import { durationOf } from "../timeline/progress.ts";
import type { Risk, ToolCall } from "../timeline/tool.ts";
import type { Turn } from "../timeline/turn.ts";
import { describeTool, type ToolOptions } from "./describe-tool.ts";
import { outputText } from "./output.ts";
import { failureReason, shortResult, shortResultWords } from "./short-result.ts";
import type { ToolAction, ToolCategory } from "./wording.ts";

/** How a result's content is best shown. Later releases may add members. */
export type ContentType =
  | "text"
  | "markdown"
  | "code"
  | "json"
  | "xml"
  | "diff"
  | "terminal"
  | "error";

/** A call's result, ready to show. Its text is masked. */
export type ToolResultDisplay = {
  /** The tool's real name. */
  readonly toolId: string;
  /** Its readable name. */
  readonly toolName: string;
  /** The `callId` of this call. */
  readonly executionId?: string;
  readonly category: ToolCategory;
  readonly success: boolean;
  /** One line. On failure, "Error: <message>". */
  readonly summary: string;
  /** The output; on failure, the error. */
  readonly content: string;
  /** About how many characters `limit` left out of the content. */
  readonly omitted: number;
  readonly contentType: ContentType;
  /** The content is longer than the summary. */
  readonly canExpand: boolean;
  readonly startedAt?: number;
  /** Such as `250ms`, `1.4s` or `2 h 5 min`. */
  readonly durationText?: string;
  /** Undefined where it is unknown, as is `approvalMethod`. */
  readonly risk?: Risk;
  readonly approvalMethod?: ApprovalMethod;
};

const CONTENT_TYPES: Partial<Record<ToolAction, ContentType>> = {
  read: "code",
  execute: "terminal",
  check: "terminal",
  agent: "markdown",
  fetch: "markdown",
};

export function contentTypeOf(output: unknown, action: ToolAction): ContentType {
  const text = outputText(output);
  if (text === undefined) return output === undefined ? "text" : "json";

  const start = text.slice(0, 200).trimStart();
  if (/^(?:diff --git |--- .*\n\+\+\+ |@@ -\d|\*\*\* Begin Patch\n)/.test(start)) return "diff";

  // A file or a command's output keeps its own type, whatever it looks like.
  const usual = CONTENT_TYPES[action] ?? "text";
  if (usual === "code" || usual === "terminal") return usual;

  if (/^(?:\{\s*"|\[\s*[{"\d])/.test(start) && /[}\]]\s*$/.test(text.slice(-20))) return "json";
  if (/^<[?a-z]/i.test(start) && />\s*$/.test(text.slice(-20))) return "xml";
  return usual;
}

function isItem(call: ToolCall): call is ToolItem {
  return "type" in call && "id" in call;
}

/**
 * Derives the display of a call's result. With its `turn`, the risk and the method of its approval
 * are found too. `limit` bounds the content, and the work of masking it.
 */
export function describeResult(
  call: ToolCall,
  options: ToolOptions & { readonly turn?: Turn; readonly limit?: number } = {},
): ToolResultDisplay {
  const { turn, redact, limit = Number.MAX_SAFE_INTEGER } = options;
  const { label, category, action } = describeTool(call, options);
  const failed = call.status === "failed";
  const isError = call.status !== "succeeded" && !!call.error;

  const value = isError ? call.error : (outputText(call.output) ?? call.output);
  const { text: content, omitted } = maskedValue(value, limit, redact);

  const short = call.status === "succeeded" ? shortResult(call, options) : undefined;
  const result =
    short && (short.type === "text" ? short.text : shortResultWords[short.type](short.count));
  const line = result ?? failureReason(call, redact);
  const summary = failed ? (line ? `Error: ${line}` : "Error") : line;

  const duration = durationOf(call);
  const inTurn = turn && isItem(call);

  return {
    toolId: call.name,
    toolName: label,
    executionId: call.callId,
    category,
    success: call.status === "succeeded",
    summary,
    content,
    omitted,
    contentType: isError ? "error" : contentTypeOf(call.output, action),
    canExpand: content.length + omitted > summary.length,
    startedAt: call.startedAt,
    durationText: duration === undefined ? undefined : formatDuration(duration),
    risk: call.risk ?? (inTurn ? approvalOf(call, turn)?.risk : undefined),
    approvalMethod: inTurn ? approvalMethodOf(call, turn) : call.approvalMethod,
  };
}
