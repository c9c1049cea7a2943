"use client";

import type { ApprovalChoice, ApprovalItem, ToolItem } from "@stepfold/core";
import { subjectOf } from "@stepfold/core/internal";
import { answerApproval, entriesOf, expireApproval, withEntry } from "@stepfold/store/internal";
import { useEffect, useMemo } from "react";
import { sendOf } from "../props/approval-props.ts";
import { useScope, useStoreState } from "../provider/scope.ts";
import { NO_DRAFT, type Draft } from "./draft.ts";
import { useHasPassed } from "./use-card-state.ts";

/** Joins a request in a turn to the store, which holds its draft and sends its answer once. */
export function useStoredAnswer(item: ApprovalItem, call: ToolItem | undefined) {
  const { store, sessionId, turnId, onApproval } = useScope();
  const isPending = item.status === "pending";
  const subject = isPending ? subjectOf(item, call) : undefined;
  const at = { sessionId, turnId, itemId: item.id, subject };

  const latest = useStoreState(store, (state) => entriesOf(state.decisions, at)?.get(item.id));
  const send = ((subject ?? latest?.subject) === latest?.subject && sendOf(latest)) || null;

  const hasExpired = useHasPassed(isPending && !send ? item.expiresAt : undefined);
  useEffect(() => {
    if (hasExpired) expireApproval(store, { sessionId, turnId, itemId: item.id });
  }, [hasExpired, store, sessionId, turnId, item.id]);

  const kept = useStoreState(store, (state) => entriesOf(state.drafts, at)?.get(item.id));
  const drafting = useMemo(() => {
    const setDraft = (draft: Draft) =>
      store.state.setState(({ drafts }) => ({
        drafts: withEntry(drafts, { sessionId, turnId }, item.id, { ...draft, subject }),
      }));
    return [kept && kept.subject === subject ? kept : NO_DRAFT, setDraft] as const;
  }, [store, sessionId, turnId, item.id, subject, kept]);

  const onAnswer =
    onApproval && ((choice: ApprovalChoice) => answerApproval(store, at, choice, onApproval));
  return { onAnswer, send, drafting };
}
