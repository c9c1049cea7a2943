"use client";

import type { ApprovalChoice, ApprovalRequest, ToolCall } from "@stepfold/core";
import { AnswerError, maskedLine } from "@stepfold/core/internal";
import { MessageCircleQuestionMark, ShieldAlert } from "lucide-react";
import { useRef } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { useBeforePaint } from "../../headless/rendering/use-stable.ts";
import { Icon } from "../primitives/icon.tsx";
import { AnswerButton } from "./answer-button.tsx";
import type { ApprovalSend } from "../../headless/props/approval-props.ts";
import { ArrivingContext, useIsArriving } from "../../headless/approvals/arrival.ts";
import { Literal } from "../primitives/literal.tsx";
import { PermissionForm } from "./permission-form.tsx";
import { QuestionForm } from "./question-form.tsx";
import { RequestPreview } from "./request-preview.tsx";
import { RequestSentence } from "./request-sentence.tsx";

type PendingRequestProps = {
  request: ApprovalRequest;
  call: ToolCall;
  send: ApprovalSend | undefined;
  onAnswer: ((choice: ApprovalChoice) => void) | undefined;
};

/** The inside of a card that waits for its answer. */
export function PendingRequest({ request, call, send, onAnswer }: PendingRequestProps) {
  const { labels, redact } = useKit();
  const body = useRef<HTMLDivElement>(null);
  const isArriving = useIsArriving();

  // When this gives way to a receipt or to a new request, the card itself takes over the focus.
  useBeforePaint(() => {
    const element = body.current;
    return () => {
      if (element?.contains(document.activeElement))
        element.parentElement?.focus({ preventScroll: true });
    };
  }, []);

  const isQuestion = !!request.questions?.length;
  const risk = request.risk ?? call.risk;
  const busy = !!send && send.error === undefined;
  const problem =
    send?.cause instanceof AnswerError && send.cause.reword?.(labels.answerProblems ?? {});

  return (
    <div ref={body} className="sf-card">
      <div className="sf-card-title">
        <Icon of={isQuestion ? MessageCircleQuestionMark : ShieldAlert} />
        <span>{isQuestion ? labels.approval.questionTitle : labels.approval.title}</span>
        {risk && (
          <span className="sf-badge" data-risk={risk}>
            {labels.risk[risk]}
          </span>
        )}
      </div>

      {!isQuestion && call.name && <RequestSentence call={call} />}
      {request.message && (
        <p className="sf-card-text" dir="auto">
          <Literal text={request.message} revealed={false} prose />
        </p>
      )}

      <ArrivingContext.Provider value={isArriving}>
        {isQuestion ? (
          <QuestionForm request={request} call={call} busy={busy} onAnswer={onAnswer} />
        ) : (
          <RequestPreview call={call} />
        )}
        {!isQuestion && onAnswer && (
          <PermissionForm request={request} call={call} busy={busy} onAnswer={onAnswer} />
        )}
      </ArrivingContext.Provider>

      {(busy || !onAnswer) && (
        <output className="sf-note">
          {busy ? labels.approval.sending : labels.approval.readOnly}
        </output>
      )}
      {send?.error !== undefined && onAnswer && (
        <div className="sf-actions">
          <p className="sf-fault" role="alert">
            {labels.approval.sendFailed(maskedLine(problem || send.error, redact))}
          </p>
          <AnswerButton
            busy={false}
            onPress={() => {
              body.current?.parentElement?.focus({ preventScroll: true });
              onAnswer(send.choice);
            }}
          >
            {labels.approval.retry}
          </AnswerButton>
        </div>
      )}
    </div>
  );
}
