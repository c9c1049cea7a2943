"use client";

import { forwardRef } from "react";
import { useCardState } from "../../headless/approvals/use-card-state.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { withoutDefault } from "../../headless/slots/slot.tsx";
import { classes } from "../primitives/fold.tsx";
import { type ApprovalCardProps } from "../../headless/props/approval-props.ts";
import { PendingRequest } from "./pending-request.tsx";
import { Receipt } from "./receipt.tsx";

/** Asks for permission, or asks a question. Once it is over, it is a one-line receipt. */
export const ApprovalCard = forwardRef<HTMLDivElement, ApprovalCardProps>(function ApprovalCard(
  {
    request: givenRequest,
    call: givenCall,
    onAnswer,
    send: controlled,
    waitsForOthers = false,
    waitsForForm = false,
    className,
    ...props
  },
  ref,
) {
  const { labels } = useKit();
  const { request, call, status, subject, send, answer } = useCardState({
    request: givenRequest,
    call: givenCall,
    onAnswer,
    send: controlled,
  });
  const title = request.questions?.length ? labels.approval.questionTitle : labels.approval.title;
  const wait = waitsForOthers ? "waitsForOthers" : waitsForForm ? "waitsForForm" : undefined;

  return (
    <div
      role={status === "pending" ? "group" : undefined}
      aria-label={status === "pending" ? title : undefined}
      tabIndex={-1}
      {...withoutDefault(props)}
      ref={ref}
      className={classes("sf-approval", className)}
      data-sf="approval"
      data-status={status}
      data-activity="approval"
    >
      {status === "pending" ? (
        // A changed request gets new buttons, so a press that began on the old ones decides nothing.
        <PendingRequest
          key={subject}
          request={request}
          call={call}
          send={send}
          onAnswer={onAnswer && answer}
        />
      ) : (
        <Receipt request={{ ...request, status }} call={call} wait={wait} />
      )}
    </div>
  );
});
