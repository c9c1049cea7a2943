"use client";

import { approvalMethods, type ApprovalStatus, type IconKey, type ToolCall } from "@stepfold/core";
import { isRecord, maskedLine, mayHaveRun } from "@stepfold/core/internal";
import { TriangleAlert } from "lucide-react";
import type { BaseLabels } from "../labels/labels.ts";
import { useKit } from "../provider/kit.ts";
import { Icon } from "../rows/icon.tsx";
import { Target } from "../tools/tool-sentence.tsx";
import type { RequestState } from "./approval-props.ts";

type Settled = RequestState & { readonly status: Exclude<ApprovalStatus, "pending"> };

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

/** The one line that is left of a request that is over. If its call may have run, a card says so. */
export function Receipt({
  request,
  call,
  waitsForOthers,
}: {
  request: Settled;
  call: ToolCall;
  waitsForOthers: boolean;
}) {
  const { labels, describe, redact } = useKit();
  const [icon, verdict] = verdictOf(request, labels);
  const { response, questions } = request;

  const tool = describe(call);
  const named = tool.action === "other" || !tool.target ? `${tool.label} ${tool.target}` : "";
  const asked =
    questions?.map(({ text }) => text).join(" ") || (call.name ? named : request.message);

  const answers = isRecord(response) ? Object.values(response).flat() : [response];
  const said = request.reason ?? answers.filter((answer) => typeof answer === "string").join(", ");

  const row = (
    <div className="sf-row">
      <Icon of={icon} />
      <span className="sf-sentence">
        <span className="sf-verb">{verdict}</span>{" "}
        <Target
          tool={asked ? { ...tool, target: maskedLine(asked, redact), targetStyle: "text" } : tool}
        />{" "}
        {said && <bdi className="sf-result">{maskedLine(said, redact)}</bdi>}{" "}
        {waitsForOthers && (
          <span className="sf-result" data-count>
            {labels.approval.waitsForOthers}
          </span>
        )}
      </span>
    </div>
  );
  if (!mayHaveRun(call, request)) return row;

  return (
    <div className="sf-card" data-sf="may-have-run">
      <div className="sf-card-title">
        <Icon of={TriangleAlert} />
        <span>{labels.mayHaveRun.title}</span>
      </div>
      <p className="sf-card-text">{labels.mayHaveRun.advice}</p>
      {row}
    </div>
  );
}
