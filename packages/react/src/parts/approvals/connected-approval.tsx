"use client";

import type { ApprovalItem, ToolItem } from "@stepfold/core";
import { requestedCall } from "@stepfold/core/internal";
import { memo, useRef } from "react";
import type { Wait } from "../../headless/approvals/wait.ts";
import { useStoredAnswer } from "../../headless/approvals/use-stored-answer.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { Boundary } from "../../headless/rendering/boundary.tsx";
import { ApprovalBanner } from "./approval-banner.tsx";
import { ApprovalCard } from "./approval-card.tsx";
import { DraftContext } from "../../headless/approvals/draft.ts";
import { HostCard } from "./host-card.tsx";

type ConnectedApprovalProps = {
  item: ApprovalItem;
  call: ToolItem | undefined;
  wait: Wait | undefined;
};

/** A card in a turn. The store sends its answer once, however many copies of it are mounted. */
export const ConnectedApproval = memo(function ConnectedApproval({
  item,
  call,
  wait,
}: ConnectedApprovalProps) {
  const { slots } = useKit();
  const frame = useRef<HTMLDivElement>(null);

  const isPending = item.status === "pending";
  const { onAnswer, send, drafting } = useStoredAnswer(item, call);
  const props = {
    request: item,
    call,
    onAnswer,
    send,
    waitsForOthers: wait === "waitsForOthers",
    waitsForForm: wait === "waitsForForm",
  };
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
