"use client";

import { unmasked, type ApprovalChoice, type ToolCall } from "@stepfold/core";
import { isOpenCall, requestedCall, STATUS_AFTER, subjectOf } from "@stepfold/core/internal";
import { useEffect, useMemo, useState } from "react";
import { sendOf, type ApprovalCardProps, type RequestState } from "../props/approval-props.ts";
import { useOwnSend } from "./use-own-send.ts";

const NO_REQUEST: RequestState = {};

/** The longest delay that a timer can hold. */
const MAX_DELAY_MS = 2 ** 31 - 1;

export function useHasPassed(time: number | undefined): boolean {
  const [passed, setPassed] = useState<number>();

  useEffect(() => {
    if (time === undefined || time - Date.now() > MAX_DELAY_MS) return undefined;
    const timer = setTimeout(() => setPassed(time), time - Date.now());
    return () => clearTimeout(timer);
  }, [time]);

  return time !== undefined && passed === time;
}

function outcomeOf({ decision, input, ...choice }: ApprovalChoice): RequestState {
  return {
    ...choice,
    status: STATUS_AFTER[decision],
    ...(decision === "respond" ? { response: input } : { input }),
  };
}

/** What a card shows of a request, given the answer that is on its way and the time. It is not masked. */
export function useCardState({
  request: givenRequest = NO_REQUEST,
  call: givenCall,
  onAnswer,
  send: controlled,
}: ApprovalCardProps) {
  // A host's card passes on masked props. The raw ones are needed to reveal a secret and to edit.
  const given = unmasked(givenRequest);
  const about = unmasked(givenCall);
  const isOpen = (given.status ?? "pending") === "pending";
  const subject = useMemo(() => (isOpen ? subjectOf(given, about) : ""), [isOpen, given, about]);

  const own = useOwnSend(subject, onAnswer);
  const send = controlled === undefined ? sendOf(own.decision) : (controlled ?? undefined);

  // Where the host gives a status, the card shows that. The exception is an Allow that may have
  // arrived: it shows as allowed whatever the host says, so that it cannot be sent twice.
  const isUnconfirmed = own.decision?.state === "unconfirmed";
  const isDecided = isUnconfirmed || (given.status === undefined && own.decision?.state === "sent");
  const decided = isDecided ? own.decision?.choice : undefined;
  const request = useMemo(
    () => (decided ? { ...given, ...outcomeOf(decided) } : given),
    [given, decided],
  );
  const call = useMemo((): ToolCall => {
    const asked = requestedCall(request, about);
    return isUnconfirmed && isOpenCall(asked.status) ? { ...asked, status: "interrupted" } : asked;
  }, [request, about, isUnconfirmed]);

  // Some agents reply to a Deny with a result, which marks the request as allowed. While the Deny is
  // still being sent, the card therefore stays pending.
  const isSending = !!send && send.error === undefined;
  const isContradicted =
    isSending && request.status === "allowed" && STATUS_AFTER[send.choice.decision] !== "allowed";
  const hasExpired = useHasPassed(isOpen && !isSending ? request.expiresAt : undefined);
  const known = isContradicted ? "pending" : (request.status ?? "pending");
  const status = known === "pending" && hasExpired ? "expired" : known;

  const answer = (choice: ApprovalChoice) =>
    void (controlled === undefined ? own.answer(choice) : onAnswer?.(choice));

  return { request, call, status, subject, send, answer };
}
