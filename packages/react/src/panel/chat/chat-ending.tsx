"use client";

import type { EndReason, UserItem } from "@stepfold/core";
import { approvalOf, mayHaveRun } from "@stepfold/core/internal";
import { createContext, useContext } from "react";
import type { SlotProps } from "../../headless/props/slot-props.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { useScope } from "../../headless/provider/scope.ts";
import { chatLabels } from "../../headless/labels/chat-labels.ts";
import { MessageHandlers, useRerun } from "./use-rerun.tsx";

export const LatestTurnId = createContext<string | undefined>(undefined);

/** The endings after which the same request may well succeed. */
const PASSING = new Set<EndReason | undefined>(["error", "rate-limited", "timeout", "interrupted"]);

function Retry({ message: { id: messageId, text } }: { message: UserItem }) {
  const { labels } = useKit();
  const { confirmRetry } = usePartLabels("chat", chatLabels);
  const { onRetry } = useContext(MessageHandlers);
  const { sessionId, turnId } = useScope();
  const rerun = useRerun({
    messageId,
    start: () => onRetry?.({ sessionId, turnId, messageId, text }),
    action: confirmRetry,
  });

  return (
    <div className="sf-notice-action">
      <button
        type="button"
        className="sf-button"
        title={rerun.obstacle}
        aria-disabled={!!rerun.obstacle}
        onClick={({ detail }) => detail < 2 && rerun.request()}
      >
        {labels.approval.retry}
      </button>
      {rerun.feedback}
    </div>
  );
}

/** The card that says why a turn ended. It offers Retry, unless that could run a call a second time. */
export function ChatEnding({ item, turn, Default }: SlotProps<"Notice">) {
  const { onRetry } = useContext(MessageHandlers);
  const latestId = useContext(LatestTurnId);
  if (!turn) return <Default item={item} />;

  const canRetry =
    onRetry &&
    latestId === turn.id &&
    PASSING.has(item.reason) &&
    !turn.items.some((each) => each.type === "tool" && mayHaveRun(each, approvalOf(each, turn)));
  const message = turn.items.find(
    (each): each is UserItem => each.type === "user" && each.parentId === undefined,
  );

  return (
    <Default item={item} turn={turn}>
      {canRetry && message && <Retry message={message} />}
    </Default>
  );
}
