"use client";

import type { ApprovalChoice } from "@stepfold/core";
import { messageOf } from "@stepfold/store/internal";
import { useRef, useState } from "react";
import type { ApprovalCardProps, ApprovalSend } from "./approval-props.ts";

type Progress = ApprovalSend & { readonly subject: string; readonly isDone?: boolean };

/** Follows an answer for a card that stands alone. In a turn, the store does this. */
export function useOwnSend(subject: string, onAnswer: ApprovalCardProps["onAnswer"]) {
  const [progress, setProgress] = useState<Progress>();
  const inFlight = useRef<string>(undefined);

  async function answer(choice: ApprovalChoice): Promise<void> {
    if (inFlight.current === subject) return;
    inFlight.current = subject;
    setProgress({ subject, choice });

    let outcome: Progress = { subject, choice, isDone: true };
    try {
      await onAnswer?.(choice);
    } catch (error) {
      outcome = { subject, choice, error: messageOf(error), cause: error };
    }

    if (inFlight.current !== subject) return;
    inFlight.current = undefined;
    setProgress(outcome);
  }

  const current = progress?.subject === subject ? progress : undefined;
  return {
    answer,
    send: current?.isDone ? undefined : current,
    decided: current?.isDone ? current.choice : undefined,
  };
}
