import {
  approvalMethods,
  type ApprovalStatus,
  type IconKey,
  type ToolCall,
  type ToolDescription,
} from "@stepfold/core";
import { isRecord, maskedLine } from "@stepfold/core/internal";
import type { BaseLabels } from "../labels/labels.ts";
import type { RequestState } from "../props/approval-props.ts";
import type { Kit } from "../provider/kit.ts";

export type Settled = RequestState & { readonly status: Exclude<ApprovalStatus, "pending"> };

function verdictOf(request: Settled, labels: BaseLabels): [icon: IconKey, text: string] {
  const { status, method, questions } = request;
  const option = request.options?.find(({ id }) => id === request.optionId);

  if (status === "expired") return ["clock", labels.receipt.expired];
  if (status === "cancelled") return ["slash", labels.receipt.cancelled];
  if (status === "denied")
    return ["slash", labels.receipt[questions?.length ? "skipped" : "denied"]];
  if (questions?.length) return ["check", labels.receipt.answered];
  if (method && method !== "user")
    return [approvalMethods[method].icon, labels.approvalMethod[method]];
  return ["shield-check", labels.receipt[request.scope ?? option?.scope ?? "allowed"]];
}

/** Words of the user's that are longer than this go under the receipt's line, where they can wrap. */
const BRIEF_LENGTH = 24;

/** The words of a receipt, apart from how they are drawn, so that they can be searched. */
export function receiptWords({ labels, describe, redact }: Kit, request: Settled, call: ToolCall) {
  const [icon, verdict] = verdictOf(request, labels);
  const { response, questions } = request;

  const tool = describe(call);
  const named = tool.action === "other" || !tool.target ? `${tool.label} ${tool.target}` : "";
  const asked =
    questions?.map(({ text }) => text).join(" ") || (call.name ? named : request.message);

  const answers = isRecord(response) ? Object.values(response).flat() : [response];
  const said = request.reason ?? answers.filter((answer) => typeof answer === "string").join(", ");

  const isLong = said.length > BRIEF_LENGTH || said.includes("\n");

  const subject: ToolDescription = asked
    ? { ...tool, target: maskedLine(asked, redact), targetStyle: "text" }
    : tool;
  return { icon, verdict, tool: subject, said, isLong };
}
