"use client";

import type { ApprovalChoice, ApprovalItem, ToolItem } from "@stepfold/core";
import { requestedCall, subjectOf } from "@stepfold/core/internal";
import {
  answerApproval,
  entriesOf,
  expireApproval,
  internalsOf,
  withEntry,
} from "@stepfold/store/internal";
import { memo, useEffect, useMemo, useRef } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { useScope, useStoreState } from "../../headless/provider/scope.ts";
import { Boundary } from "../../headless/rendering/boundary.tsx";
import { ApprovalBanner } from "./approval-banner.tsx";
import { ApprovalCard, useHasPassed } from "./approval-card.tsx";
import { sendOf } from "../../headless/props/approval-props.ts";
import { DraftContext, NO_DRAFT, type Draft } from "./draft.ts";
import { HostCard } from "./host-card.tsx";

type ConnectedApprovalProps = {
  item: ApprovalItem;
  call: ToolItem | undefined;
  waitsForOthers: boolean;
};

/** A card in a turn. The store sends its answer once, however many copies of it are mounted. */
export const ConnectedApproval = memo(function ConnectedApproval({
  item,
  call,
  waitsForOthers,
}: ConnectedApprovalProps) {
  const { slots } = useKit();
  const { store, sessionId, turnId, onApproval } = useScope();
  const frame = useRef<HTMLDivElement>(null);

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
      internalsOf(store).state.setState(({ drafts }) => ({
        drafts: withEntry(drafts, { sessionId, turnId }, item.id, { ...draft, subject }),
      }));
    return [kept && kept.subject === subject ? kept : NO_DRAFT, setDraft] as const;
  }, [store, sessionId, turnId, item.id, subject, kept]);

  const onAnswer =
    onApproval && ((choice: ApprovalChoice) => answerApproval(store, at, choice, onApproval));
  const props = { request: item, call, onAnswer, send, waitsForOthers };
  const Card = slots.some((table) => table.ApprovalCard) ? HostCard : ApprovalCard;

  return (
    <div ref={frame} data-pending={isPending || undefined}>
      <DraftContext.Provider value={drafting}>
        <Boundary subject={item} fallback={() => <ApprovalCard {...props} />}>
          <Card {...props} />
        </Boundary>
      </DraftContext.Provider>
      {isPending && <ApprovalBanner card={frame} request={item} call={requestedCall(item, call)} />}
    </div>
  );
});
