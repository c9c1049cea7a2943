"use client";

import type { ApprovalChoice } from "@stepfold/core";
import type { Decision } from "@stepfold/core/internal";
import { afterFailure, afterPress, afterTaken } from "@stepfold/store/internal";
import { useRef, useState } from "react";
import type { ApprovalCardProps } from "../props/approval-props.ts";

const ALONE = { itemId: "", batch: [{ id: "", status: "pending" }] } as const;

/** Holds the answer of a card that stands alone. It takes the same steps as an answer in a store. */
export function useOwnSend(subject: string, onAnswer: ApprovalCardProps["onAnswer"]) {
  const [decision, setDecision] = useState<Decision>();
  const latest = useRef<Decision>(undefined);

  function move(entries: ReadonlyMap<string, Decision>): void {
    latest.current = entries.get(ALONE.itemId);
    setDecision(latest.current);
  }

  async function answer(choice: ApprovalChoice): Promise<void> {
    if (latest.current?.subject === subject && latest.current.state === "sending") return;
    const sending = afterPress(undefined, ALONE, { choice, subject });
    move(sending);

    let outcome: ReadonlyMap<string, Decision>;
    try {
      await onAnswer?.(choice);
      outcome = afterTaken(sending, ALONE);
    } catch (error) {
      outcome = afterFailure(sending, ALONE, error);
    }
    if (latest.current === sending.get(ALONE.itemId)) move(outcome);
  }

  return { answer, decision: decision?.subject === subject ? decision : undefined };
}
