import { jsonText } from "../display/masked-text.ts";
import type { ApprovalRequest } from "../timeline/approval.ts";
import type { ToolCall } from "../timeline/tool.ts";
import { weakly } from "../timeline/values.ts";

/** The call as a request presents it: the request's own name and arguments come first. */
export function requestedCall(request: ApprovalRequest, call: ToolCall | undefined): ToolCall {
  return {
    status: "awaiting-approval",
    ...call,
    name: request.toolName ?? call?.name ?? "",
    input: request.input ?? call?.input,
  };
}

/** A short, stable digest of a text: two 32-bit multiplicative hashes. It is not cryptographic. */
export function digest(text: string): string {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul((high ^ (high >>> 15)) + low, 0x2c1b3c6d);
  }
  return `${(low >>> 0).toString(36)}.${(high >>> 0).toString(36)}`;
}

const digestOnce = weakly((value: object) => digest(jsonText(value)));

/** Stands for all that a card shows. When it changes, the request is a new one. */
export function subjectOf(request: ApprovalRequest, call: ToolCall | undefined): string {
  const { name, input, inputText, changes } = requestedCall(request, call);
  const parts = [
    name,
    input ?? inputText,
    changes,
    request.message,
    request.options,
    request.questions,
    // Left out where there are none, so that stored digests still match.
    ...(request.grants ? [request.grants] : []),
  ];
  return digest(
    parts
      .map((part) => (typeof part === "object" && part ? digestOnce(part) : jsonText(part)))
      .join(),
  );
}
