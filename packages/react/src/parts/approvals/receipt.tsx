"use client";

import {
  approvalMethods,
  type ApprovalStatus,
  type IconKey,
  type ToolCall,
  type ToolDescription,
} from "@stepfold/core";
import { isRecord, maskedLine, mayHaveRun } from "@stepfold/core/internal";
import { TriangleAlert } from "lucide-react";
import type { BaseLabels } from "../../headless/labels/labels.ts";
import { useKit, type Kit } from "../../headless/provider/kit.ts";
import { Clamp } from "../primitives/clamp.tsx";
import { Icon } from "../primitives/icon.tsx";
import { Target } from "../tools/tool-sentence.tsx";
import type { RequestState } from "../../headless/props/approval-props.ts";
import { Literal } from "../primitives/literal.tsx";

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

/** Words of the user's that are longer than this go under the receipt's line, where they can wrap. */
const BRIEF_LENGTH = 24;

function Said({ text }: { text: string }) {
  return (
    <div className="sf-indent sf-said">
      <Clamp>
        <p className="sf-plain" dir="auto">
          <Literal text={text} revealed={false} prose />
        </p>
      </Clamp>
    </div>
  );
}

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
  const kit = useKit();
  const { labels, redact } = kit;
  const { icon, verdict, tool, said, isLong } = receiptWords(kit, request, call);

  const row = (
    <div className="sf-row">
      <Icon of={icon} />
      <span className="sf-sentence">
        <span className="sf-verb">{verdict}</span> <Target tool={tool} />{" "}
        {said && !isLong && (
          <bdi className="sf-result" data-count>
            {maskedLine(said, redact)}
          </bdi>
        )}{" "}
        {waitsForOthers && (
          <span className="sf-result" data-count>
            {labels.approval.waitsForOthers}
          </span>
        )}
      </span>
    </div>
  );
  if (!mayHaveRun(call, request)) {
    return (
      <>
        {row}
        {isLong && <Said text={said} />}
      </>
    );
  }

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
