import { asFields, asText } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import { errorText } from "../common/error-text.ts";
import { wordedStatus } from "../common/worded-failure.ts";

/** Strands gives the same `status: "error"` to a call that failed and to one that a hook refused. */
export type ErrorCause = "failed" | "denied";

// Strands' own words. A hook or an MCP server may use any others.
const REFUSED = /^(?:Tool cancelled by (?:hook|user)$|(?:DENIED|GUIDANCE|CONFIRMATION_FAILED): )/i;
const FAILED =
  /^(?:Error: |Unknown tool: |Tool '.*' (?:not found|did not return)|Tool execution failed: |MCP Elicitation )/;
const STOPPED = "Tool execution cancelled";
const DISPATCHED = "Background task dispatched.\n";

export function outcomeOf(
  status: unknown,
  content: readonly unknown[],
  cause?: ErrorCause,
): Outcome {
  const values = content.map(asFields).map((block) => block["text"] ?? block["json"] ?? block);
  const isText = values.every((value) => typeof value === "string");
  const output = isText ? values.join("\n") : values.length === 1 ? values[0] : values;
  if (status !== "error")
    return { output, isOnlyStarted: asText(output)?.startsWith(DISPATCHED) || undefined };

  const error = errorText(output);
  if (error === STOPPED) return { status: "cancelled" };
  if (REFUSED.test(error)) return { status: "denied", error };
  if (cause) return { status: cause, error };

  // A refusal is always one text. Other words show only that the call came back with them.
  const hasFailed = !isText || values.length !== 1 || FAILED.test(error) || wordedStatus(error);
  return hasFailed ? { status: "failed", error } : { output, isUnconfirmed: true };
}
