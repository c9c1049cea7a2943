"use client";

import { messageOf } from "@stepfold/store/internal";
import {
  unmasked,
  type ApprovalChoice,
  type ApprovalItem,
  type ApprovalStatus,
  type ToolCall,
} from "@stepfold/core";
import {
  AnswerError,
  callOf,
  codePointName,
  INVISIBLE,
  maskedLine,
  mayHaveRun,
} from "@stepfold/core/internal";
import { useMemo, useState, type ButtonHTMLAttributes } from "react";
import type { RequestState } from "../props/approval-props.ts";
import { useKit, type Kit } from "../provider/kit.ts";
import { useUnmaskedTurn } from "../turns/turn-provider.tsx";
import { receiptWords } from "../wording/receipt-words.ts";
import { requestWords } from "../wording/request-words.ts";
import { argumentText } from "./argument-text.ts";
import { useIsArriving } from "./arrival.ts";
import { waitOf } from "./wait.ts";
import { offersOf, primaryOf } from "./offers.ts";
import { useCardState } from "./use-card-state.ts";
import { useMaskedRequest } from "./use-masked-request.ts";
import { useMeantPress } from "./use-meant-press.ts";
import { useStoredAnswer } from "./use-stored-answer.ts";

/** One answer that the user can give. */
export type ApprovalOffer = {
  readonly label: string;
  readonly choice: ApprovalChoice;
  /** The one to draw loudest. It is never one that is remembered. */
  readonly isPrimary: boolean;
};

/** All that a card of the host's own needs. Its texts are masked. */
export type ApprovalState = {
  readonly status: ApprovalStatus;
  /** What is asked, such as its `message`, `risk` and `questions`. */
  readonly request: RequestState;
  /** The call that it is about. A mask in it covers a token, and never a command. */
  readonly call: ToolCall;
  /** While it is pending, what the agent wants. After that, the outcome: "Denied rm -rf dist". */
  readonly text: string;
  /** While it is pending, every argument and change, whole, with what cannot be seen named. Show all of it. */
  readonly details: string;
  /** That the answer is being sent, could not be sent or waits for others, or that the call may have run. */
  readonly note: string | undefined;
  /** The agent's options or the host's scopes, and Cancel. Empty once it is over, or without `onApproval`. */
  readonly offers: readonly ApprovalOffer[];
  /** The props of a `button` that gives an answer. It takes only a press that was meant for it. */
  readonly buttonProps: (choice: ApprovalChoice) => ButtonHTMLAttributes<HTMLButtonElement>;
};

function detailsOf({ input, inputText, changes }: ToolCall): string {
  const texts = [input ?? inputText, changes].flatMap((part) =>
    part === undefined ? [] : argumentText(part),
  );
  return texts
    .join("\n")
    .replace(new RegExp(INVISIBLE, "gu"), (character) => `‹${codePointName(character)}›`);
}

function offersFor(
  { labels, describe, redact }: Kit,
  request: RequestState,
  call: ToolCall,
): ApprovalOffer[] {
  const skip = request.required
    ? []
    : [{ label: labels.approval.skip, choice: { decision: "deny" } } as const];
  const offers = request.questions?.length
    ? skip
    : offersOf(request, describe(call).label || labels.tool.unnamed, labels, redact);
  const primary = primaryOf(offers, request);

  return [
    ...offers,
    { label: labels.approval.cancel, choice: { decision: "cancel" } } as const,
  ].map((offer) => ({ ...offer, isPrimary: offer === primary }));
}

function textOf(kit: Kit, request: RequestState, status: ApprovalStatus, call: ToolCall): string {
  if (status !== "pending") {
    const { verdict, tool } = receiptWords(kit, { ...request, status }, call);
    return `${verdict} ${tool.target}`.trim();
  }
  if (request.questions?.length) return kit.labels.approval.questionTitle;
  if (!call.name) return kit.labels.approval.title;

  const { sentence, target, realName } = requestWords(kit, call);
  return [sentence, target, realName && `(${realName})`].filter(Boolean).join(" ");
}

/** For one of the approvals that `useBlocks` gives. */
export function useApproval(given: ApprovalItem): ApprovalState {
  const kit = useKit();
  const { labels, redact } = kit;
  const turn = useUnmaskedTurn();
  const item = unmasked(given);
  const about = callOf(item, turn);

  const stored = useStoredAnswer(item, about);
  const { request, call, status, subject, send } = useCardState({
    ...stored,
    request: item,
    call: about,
  });
  const shown = useMaskedRequest({ request, call, onAnswer: stored.onAnswer });
  const isPending = status === "pending";
  const details = useMemo(
    () => (isPending && shown.call ? detailsOf(shown.call) : ""),
    [isPending, shown.call],
  );

  // An edited argument that still holds a mask is refused before it reaches the store.
  const [refusal, setRefusal] = useState<{ readonly subject: string; readonly text: string }>();
  const isSending = !!send && send.error === undefined;
  const isArriving = useIsArriving(subject);
  const handlersFor = useMeantPress(isArriving, subject);
  const canAnswer = isPending && !isSending && !!shown.onAnswer;

  function answer(choice: ApprovalChoice): void {
    setRefusal(undefined);
    shown.onAnswer?.(choice).catch((error) => setRefusal({ subject, text: messageOf(error) }));
  }

  function noteOf(): string | undefined {
    if (!isPending) {
      if (mayHaveRun(call, request))
        return `${labels.mayHaveRun.title}. ${labels.mayHaveRun.advice}`;
      const wait = waitOf(item, turn, kit.tools);
      return wait && labels.approval[wait];
    }
    if (isSending) return labels.approval.sending;
    if (!shown.onAnswer) return labels.approval.readOnly;

    const reworded =
      send?.cause instanceof AnswerError && send.cause.reword?.(labels.answerProblems ?? {});
    const error = refusal?.subject === subject ? refusal.text : reworded || send?.error;
    if (error !== undefined) return labels.approval.sendFailed(maskedLine(error, redact));
    return call.truncated ? labels.tool.truncated : undefined;
  }

  return {
    status,
    request: shown.request ?? request,
    call: shown.call ?? call,
    text: textOf(kit, request, status, call),
    details,
    note: noteOf(),
    offers: isPending && shown.onAnswer ? offersFor(kit, request, call) : [],
    // Not `disabled`, which would drop the focus.
    buttonProps: (choice) => ({
      type: "button",
      "aria-disabled": !canAnswer || isArriving,
      ...handlersFor(() => canAnswer && answer(choice)),
    }),
  };
}
